/** The schema as plain data, for editors, importers and comparisons. */
import { z } from 'zod'
import type { FormulaScope } from '../formula/scope'
import type { Path } from '../problem'
import type { ProjectDocument } from './document'
import { valueAt } from './edits'
import { idKeyOf } from './rows'
import { projectSchema, ROW_SCHEMAS, SECTION_SCHEMAS, type ListName, type SectionName } from './schema'
import { fieldInfo, type FieldInfo } from './schema/parts'

export type { ListName, SectionName }
export type { FieldKind, Referent } from './schema/parts'

export interface FieldDescriptor extends FieldInfo {
  readonly key: string
  /** The fields of each entry, for the kinds `rows` and `rowMap`. */
  readonly fields?: readonly FieldDescriptor[]
}

export interface ListDescriptor {
  readonly label: string
  /** One row, in lower case: "armor piece". */
  readonly singular: string
  readonly help: string
  /** The field that tells its rows apart. */
  readonly idKey: 'id' | 'tier'
  readonly fields: readonly FieldDescriptor[]
}

function entryOf(schema: z.core.$ZodType): z.ZodObject | undefined {
  if (schema instanceof z.ZodOptional) return entryOf(schema.unwrap())
  if (schema instanceof z.ZodArray) return entryOf(schema.element)
  if (schema instanceof z.ZodRecord) return entryOf(schema.valueType)
  return schema instanceof z.ZodObject ? schema : undefined
}

function describe(object: z.ZodObject): FieldDescriptor[] {
  return Object.entries<z.ZodType>(object.shape).flatMap(([key, schema]) => {
    const info = fieldInfo.get(schema)
    const entry = entryOf(schema)
    return info ? [{ key, ...info, ...(entry && { fields: describe(entry) }) }] : []
  })
}

const TOP_FIELDS = describe(projectSchema)

const SINGULARS: Record<ListName, string> = {
  tiers: 'tier',
  weaponClasses: 'weapon class',
  armorClasses: 'armor class',
  weapons: 'weapon',
  ammo: 'ammunition',
  armor: 'armor piece',
  enemies: 'enemy',
  terrains: 'terrain',
  perks: 'perk',
  curves: 'curve',
}

/** In the order of the file. */
export const LIST_NAMES = Object.keys(ROW_SCHEMAS) as readonly ListName[]

export function isListName(key: unknown): key is ListName {
  return typeof key === 'string' && Object.hasOwn(ROW_SCHEMAS, key)
}

export const LISTS = Object.fromEntries(
  TOP_FIELDS.flatMap(({ key, label, help, fields }) =>
    isListName(key) ? [[key, { label, singular: SINGULARS[key], help, idKey: idKeyOf(key), fields }]] : [],
  ),
) as Readonly<Record<ListName, ListDescriptor>>

const FIELDS = new Map<unknown, readonly FieldDescriptor[]>([
  ...LIST_NAMES.map((list) => [list, LISTS[list].fields] as const),
  ...Object.entries(SECTION_SCHEMAS).map(([section, schema]) => [section, describe(schema)] as const),
])

/** The fields of a list's rows, or of `rules`, `verdicts` or `progression`, in their usual order. */
export function fieldsOf(key: ListName | SectionName): readonly FieldDescriptor[] {
  return FIELDS.get(key) ?? []
}

/** The innermost field that a path leads into: `stats` for `['weapons', 0, 'stats', 'speed']`. */
export function fieldAt(path: Path): FieldDescriptor | undefined {
  const inSection = FIELDS.has(path[0]) && !isListName(path[0])
  let fields: readonly FieldDescriptor[] | undefined = inSection ? FIELDS.get(path[0]) : TOP_FIELDS
  let found: FieldDescriptor | undefined
  // Between a field and the next lies the position or name of one entry.
  for (let depth = inSection ? 1 : 0; fields && depth < path.length; depth += 2) {
    found = fields.find(({ key }) => key === path[depth])
    fields = found?.fields
  }
  return found
}

/** What a formula at this path can read. Undefined where no formula goes. */
export function scopeAt(doc: ProjectDocument, path: Path): FormulaScope | undefined {
  const scope = fieldAt(path)?.scope
  if (scope !== 'effect') return scope
  const event = valueAt(doc, [...path.slice(0, -1), 'on'])
  return event === 'hit' || event === 'hitTaken' ? 'hitEffect' : scope
}
