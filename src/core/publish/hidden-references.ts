/** Takes out of two versions the references that public rows gained to hidden ones, or lost. */
import { itemKey } from '../compare/diff'
import { memoize } from '../memo'
import type { Change, Json, JsonObject } from '../project/document'
import { applyChanges, valueAt } from '../project/edits'
import { samePath } from '../project/identity'
import { entriesOf } from '../project/json'
import { isListName, type ListName } from '../project/lists'
import { mentionsIn, removalsOf, type Mention } from '../project/mentions'
import { listsOf, type LeftOut } from './left-out'

type Value = Json | undefined

const keyOf = ({ referent, name }: Mention): string => itemKey({ list: referent, id: name })

const listsByLeftOut = new WeakMap<LeftOut, ListName[]>()

/** The lists that have a hidden row. A hidden tier is dealt with by moving or dropping its rows. */
function hiddenLists(leftOut: LeftOut): ListName[] {
  return memoize(listsByLeftOut, leftOut, () =>
    listsOf(leftOut)
      .filter(isListName)
      .filter((list) => list !== 'tiers'),
  )
}

function hiddenMentions(owner: ListName | 'rules', row: Value, leftOut: LeftOut): Mention[] {
  return hiddenLists(leftOut)
    .flatMap((list) => mentionsIn(owner, row, list))
    .filter((mention) => leftOut.has(keyOf(mention)))
}

/** The keys of the hidden rows that a row's formulas name. Nothing can be taken out of a formula. */
export function namedInFormulas(owner: ListName | 'rules', row: Value, leftOut: LeftOut): string[] {
  return hiddenMentions(owner, row, leftOut)
    .filter(({ form }) => form === 'formula')
    .map(keyOf)
}

/** `row` less its hidden members, steps, moves, perks and the like. A field that holds one name keeps it. */
export function withoutEntries(owner: ListName, row: Json, leftOut: LeftOut): Json {
  const entries = hiddenMentions(owner, row, leftOut).filter(
    ({ form, path, holder }) => form !== 'value' || !samePath(holder ?? null, path),
  )
  return entries.length === 0 ? row : applyChanges(row as JsonObject, removalsOf(entries))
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
  owner: ListName | 'rules',
  row: Json,
  other: Value,
  leftOut: LeftOut,
  onShared: (key: string) => void,
): Json {
  const hidden = hiddenMentions(owner, row, leftOut)
  if (hidden.length === 0) return row
  const theirs = hiddenMentions(owner, other, leftOut)
  const isShared = (mention: Mention): boolean =>
    theirs.some((their) => keyOf(their) === keyOf(mention) && their.path[0] === mention.path[0])
  for (const mention of hidden.filter(isShared)) onShared(keyOf(mention))
  const replacements: Change[] = []
  const removed = hidden.filter((mention) => {
    if (isShared(mention)) return false
    const { form, path, holder } = mention
    const value =
      form === 'value' && samePath(holder ?? null, path) ? valueAt(other as JsonObject, path) : undefined
    if (value === undefined || theirs.some((their) => samePath(their.path, path))) return true
    replacements.push({ op: 'set', path, value })
    return false
  })
  return applyChanges(row as JsonObject, [...replacements, ...removalsOf(removed)])
}
