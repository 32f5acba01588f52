/** The schema as plain data, for editors, importers and comparisons. */
import type { FormulaScope } from '../formula/scope'
import type { Path } from '../problem'
import type { ProjectDocument } from './document'
import { valueAt } from './edits'
import { isListName, LIST_NAMES, LISTS, type ListName } from './lists'
import { projectSchema, SECTION_SCHEMAS, type SectionName } from './schema'
import { describeFields, type FieldDescriptor } from './schema/describe'

export { isListName, LIST_NAMES, LISTS, type FieldDescriptor, type ListName, type SectionName }
export type { FieldKind, Referent } from './schema/parts'

/** The fields whose value, or whose keys, may be a counter. */
export const COUNTER_FIELDS: readonly unknown[] = ['change', 'affects', 'cost', 'rest']

const TOP_FIELDS = describeFields(projectSchema)

const FIELDS = new Map<unknown, readonly FieldDescriptor[]>([
  ...LIST_NAMES.map((list) => [list, LISTS[list].fields] as const),
  ...Object.entries(SECTION_SCHEMAS).map(([section, schema]) => [section, describeFields(schema)] as const),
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
    found = found?.parts?.find(({ key }) => key === path[depth + 1]) ?? found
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
