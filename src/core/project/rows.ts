/** Finding and naming the rows of a document. Any document will do, sound or not. */
import { memoize } from '../memo'
import type { Json, ProjectDocument } from './document'
import { childOf, itemsOf } from './json'
import { isListName, LISTS } from './lists'

/** As much of a row as it takes to show it and to find it again. */
export interface Labelled {
  readonly id: string
  readonly name: string
}

/** Gives a row's name. For an id with no row, such as a class that needs none, it gives the id. */
export type NameOf = (list: string, id: string | number) => string

/** The field that tells a list's rows apart. */
export function idKeyOf(list: string): 'id' | 'tier' {
  return isListName(list) ? LISTS[list].idKey : 'id'
}

export function rowsOf(doc: ProjectDocument, list: string): readonly Json[] {
  return itemsOf(childOf(doc, list))
}

/** A field as text. Null where it is empty, or neither text nor a number. */
export function textAt(row: Json | undefined, key: string): string | null {
  const value = childOf(row, key)
  return (typeof value === 'string' && value !== '') || typeof value === 'number' ? String(value) : null
}

/** Empty where it has none. */
export function rowId(row: Json | undefined, list: string): string {
  return textAt(row, idKeyOf(list)) ?? ''
}

/** Newest first. */
export function formerIdsOf(row: Json | undefined): string[] {
  return itemsOf(childOf(row, 'formerIds')).map(String).reverse()
}

export function rowName(row: Json | undefined, list: string): string {
  return textAt(row, 'name') ?? unnamed(list, rowId(row, list))
}

function unnamed(list: string, id: string): string {
  return list === 'tiers' ? `Tier ${id}` : id
}

/** In the list's order. Rows with no id are passed over, and of two with one id the first counts. */
export function keyedRows(list: Json | undefined, idKey: string): Map<string, Json> {
  const rows = new Map<string, Json>()
  for (const row of itemsOf(list)) {
    const id = textAt(row, idKey)
    if (id !== null && !rows.has(id)) rows.set(id, row)
  }
  return rows
}

/** Looks up a row by its id, in the first of the documents that has it. */
export function rowFinder(
  ...documents: readonly ProjectDocument[]
): (list: string, id: string) => Json | undefined {
  const lists = new Map<string, Map<string, Json>[]>()
  return (list, id) =>
    memoize(lists, list, () => documents.map((doc) => keyedRows(childOf(doc, list), idKeyOf(list))))
      .find((rows) => rows.has(id))
      ?.get(id)
}

/** Names rows as the first of the documents that has them does. */
export function namesOf(...documents: readonly ProjectDocument[]): NameOf {
  const find = rowFinder(...documents)
  return (list, id) => textAt(find(list, String(id)), 'name') ?? unnamed(list, String(id))
}
