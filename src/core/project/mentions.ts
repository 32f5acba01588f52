import type { Path } from '../problem'
import type { Json, ProjectDocument } from './document'
import { fieldsOf, LIST_NAMES, type FieldDescriptor, type Referent } from './fields'
import { entriesOf, isJsonObject, itemsOf } from './json'

export type FieldVisitor = (field: FieldDescriptor, value: Json, path: Path) => void

/** One spot where a field names something: as its value, as an item of its list, or as a key of its map. */
export interface Mention {
  readonly name: string
  readonly path: Path
  readonly asKey: boolean
}

function only(
  fields: readonly FieldDescriptor[],
  wanted: (field: FieldDescriptor) => boolean,
): FieldDescriptor[] {
  return fields.flatMap((field) => {
    if (!field.fields) return wanted(field) ? [field] : []
    const inner = only(field.fields, wanted)
    return inner.length > 0 ? [{ ...field, fields: inner }] : []
  })
}

/** Visits every value of the wanted fields, in the rules and in every row, however deep. Any document will do. */
export function visitFields(
  doc: ProjectDocument,
  wanted: (field: FieldDescriptor) => boolean,
  visit: FieldVisitor,
): void {
  const walk = (object: Json | undefined, fields: readonly FieldDescriptor[], path: Path): void => {
    if (!isJsonObject(object)) return
    for (const field of fields) {
      const value = object[field.key]
      if (value === undefined) continue
      if (!field.fields) visit(field, value, [...path, field.key])
      else {
        const entries = Array.isArray(value) ? value.entries() : entriesOf(value)
        for (const [key, entry] of entries) walk(entry, field.fields, [...path, field.key, key])
      }
    }
  }
  for (const section of ['rules', 'verdicts', 'progression'] as const) {
    walk(doc[section], only(fieldsOf(section), wanted), [section])
  }
  for (const list of LIST_NAMES) {
    const fields = only(fieldsOf(list), wanted)
    if (fields.length > 0) itemsOf(doc[list]).forEach((row, index) => walk(row, fields, [list, index]))
  }
}

/** Every spot that names a thing of one kind, such as a perk or a damage type. */
export function mentionsOf(doc: ProjectDocument, referent: Referent): Mention[] {
  const mentions: Mention[] = []
  const note = (value: Json, path: Path): void => {
    if (typeof value === 'string' || typeof value === 'number')
      mentions.push({ name: String(value), path, asKey: false })
  }
  visitFields(
    doc,
    ({ refersTo }) => refersTo === referent,
    (_, value, path) => {
      note(value, path)
      itemsOf(value).forEach((item, index) => note(item, [...path, index]))
      for (const [name] of entriesOf(value)) mentions.push({ name, path: [...path, name], asKey: true })
    },
  )
  return mentions
}
