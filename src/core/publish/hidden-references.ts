/** Takes out of two versions the references that public rows gained to hidden ones, or lost. */
import { itemKey } from '../compare/diff'
import type { Json, JsonObject } from '../project/document'
import { fieldsOf, type ListName } from '../project/fields'
import { childOf, entriesOf, isJsonObject, itemsOf } from '../project/json'
import { textAt } from '../project/rows'
import type { LeftOut } from './left-out'

type Value = Json | undefined

/** A class names a perk within an entry that also has a level. */
const nameIn = (item: Json): string => textAt(item, 'perk') ?? String(item)

function namesIn(value: Value): string[] {
  if (isJsonObject(value)) return Object.keys(value)
  return value === undefined ? [] : itemsOf([value].flat()).map(nameIn)
}

export function withField(row: Value, key: string, value: Value): JsonObject {
  const others = entriesOf(row).filter(([other]) => other !== key)
  return Object.fromEntries(value === undefined ? others : [...others, [key, value]])
}

/**
 * `row` less each reference to a hidden row that `other`, the same row in the other version, does not share.
 * A field that holds one name takes the other version's, so that it does not seem to have been cleared.
 * `onShared` is told of the references that stay.
 */
export function withoutReferences(
  list: ListName,
  row: Json,
  other: Value,
  leftOut: LeftOut,
  onShared: (key: string) => void,
): Json {
  let result = row
  for (const field of fieldsOf(list)) {
    const target = field.refersTo ?? field.fields?.find(({ key }) => key === 'perk')?.refersTo
    const value = childOf(row, field.key)
    if (target === undefined || target === 'tiers' || value === undefined) continue
    const isHidden = (id: string): boolean => leftOut.has(itemKey({ list: target, id }))
    const hidden = namesIn(value).filter(isHidden)
    if (hidden.length === 0) continue
    const theirs = childOf(other, field.key)
    const shared = hidden.filter((id) => namesIn(theirs).includes(id))
    for (const id of shared) onShared(itemKey({ list: target, id }))
    const stays = (id: string): boolean => !isHidden(id) || shared.includes(id)
    let rest: Value
    if (Array.isArray(value)) rest = value.filter((item) => stays(nameIn(item)))
    else if (isJsonObject(value)) rest = Object.fromEntries(entriesOf(value).filter(([id]) => stays(id)))
    else rest = namesIn(theirs).every(stays) ? theirs : undefined
    result = withField(result, field.key, rest)
  }
  return result
}
