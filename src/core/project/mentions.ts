/** The one walk over a project's references. Renaming, deleting, checking and hiding are all built on it. */
import type { Path } from '../problem'
import type { Change, Json, ProjectDocument } from './document'
import { fieldsOf, type FieldDescriptor, type Referent, type SectionName } from './fields'
import { entriesOf, isJsonObject, itemsOf, visitLeaves } from './json'
import { isListName, LIST_NAMES, LISTS, type ListName } from './lists'

type FieldFilter = (field: FieldDescriptor) => boolean
type FieldVisitor = (field: FieldDescriptor, value: Json, path: Path) => void

/** One spot that names something. */
export interface Mention {
  readonly referent: Referent
  readonly name: string
  readonly path: Path
  /** The name is a field's whole value, an item of its list, a key of its map, or a word in its formula. */
  readonly form: 'value' | 'item' | 'key' | 'formula'
  /** What to remove so that it is no longer named. A formula has nothing that could be. */
  readonly holder?: Path
}

const SECTIONS: readonly SectionName[] = ['rules', 'verdicts', 'progression']

function only(fields: readonly FieldDescriptor[], wanted: FieldFilter): FieldDescriptor[] {
  return fields.flatMap((field) => {
    if (!field.fields) return wanted(field) ? [field] : []
    const inner = only(field.fields, wanted)
    return inner.length > 0 ? [{ ...field, fields: inner }] : []
  })
}

function walk(
  object: Json | undefined,
  fields: readonly FieldDescriptor[],
  path: Path,
  visit: FieldVisitor,
): void {
  if (!isJsonObject(object)) return
  for (const field of fields) {
    const value = object[field.key]
    if (value === undefined) continue
    if (!field.fields) visit(field, value, [...path, field.key])
    else {
      const entries = Array.isArray(value) ? value.entries() : entriesOf(value)
      for (const [key, entry] of entries) walk(entry, field.fields, [...path, field.key, key], visit)
    }
  }
}

/** Visits every value of the wanted fields, in the rules and in every row, however deep. Any document will do. */
export function visitFields(doc: ProjectDocument, wanted: FieldFilter, visit: FieldVisitor): void {
  for (const section of SECTIONS) walk(doc[section], only(fieldsOf(section), wanted), [section], visit)
  for (const list of LIST_NAMES) {
    const fields = only(fieldsOf(list), wanted)
    if (fields.length > 0) itemsOf(doc[list]).forEach((row, index) => walk(row, fields, [list, index], visit))
  }
}

/** The pattern that finds names of this kind in formulas, if formulas can hold any. */
export function formulaPattern(referent: Referent): RegExp | undefined {
  return isListName(referent) ? LISTS[referent].inFormulas : undefined
}

function collector(
  referent: Referent,
  mentions: Mention[],
  inFormulas: boolean,
): [FieldFilter, FieldVisitor] {
  const pattern = inFormulas ? formulaPattern(referent) : undefined
  const add = (name: Json, form: Mention['form'], path: Path, holder?: Path): void => {
    if (typeof name === 'string' || typeof name === 'number')
      mentions.push({ referent, name: String(name), form, path, holder })
  }
  const visit: FieldVisitor = ({ refersTo, scope, definesEntry }, value, path) => {
    if (pattern && scope)
      visitLeaves(value, path, (leaf, at) =>
        new Set(String(leaf).match(pattern)).forEach((name) => add(name, 'formula', at)),
      )
    if (refersTo !== referent) return
    add(value, 'value', path, definesEntry ? path.slice(0, -1) : path)
    itemsOf(value).forEach((item, index) => add(item, 'item', [...path, index], [...path, index]))
    for (const [name] of entriesOf(value)) add(name, 'key', [...path, name], [...path, name])
  }
  return [({ refersTo, scope }) => refersTo === referent || Boolean(pattern && scope), visit]
}

/** Every spot in the rules and the rows that names a thing of one kind, such as a perk or a damage type. */
export function mentionsOf(doc: ProjectDocument, referent: Referent, inFormulas: boolean = true): Mention[] {
  const mentions: Mention[] = []
  visitFields(doc, ...collector(referent, mentions, inFormulas))
  return mentions
}

/** The same within one row or section, with paths that start from it. */
export function mentionsIn(
  owner: ListName | SectionName,
  row: Json | undefined,
  referent: Referent,
): Mention[] {
  const mentions: Mention[] = []
  const [wanted, visit] = collector(referent, mentions, true)
  walk(row, only(fieldsOf(owner), wanted), [], visit)
  return mentions
}

function laterFirst(a: Path, b: Path): number {
  const depth = a.findIndex((key, at) => key !== b[at])
  if (depth < 0 || depth >= b.length) return b.length - a.length
  return a[depth] < b[depth] ? 1 : -1
}

/** Takes the mentions out, the last first so that positions hold. Those in formulas stay. */
export function removalsOf(mentions: readonly Mention[]): Change[] {
  const holders = new Map(
    mentions.flatMap(({ holder }) => (holder ? [[JSON.stringify(holder), holder]] : [])),
  )
  return [...holders.values()].sort(laterFirst).map((path) => ({ op: 'remove', path }))
}
