import type { Path } from '../core/problem'
import type { Change, Json, JsonObject, ProjectDocument } from '../core/project/document'
import { childOf, entriesOf, isJsonObject } from '../core/project/json'

function* inList(before: Json[], after: Json[], path: Path): Generator<Change> {
  const shorter = Math.min(before.length, after.length)
  let tail = 0
  while (tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  const paired = shorter - tail
  for (let index = 0; index < paired; index++) {
    if (before[index] !== after[index]) yield* between(before[index], after[index], [...path, index])
  }
  for (let index = before.length - tail - 1; index >= paired; index--)
    yield { op: 'remove', path: [...path, index] }
  for (let index = paired; index < after.length - tail; index++) {
    yield { op: 'insert', path: [...path, index], value: after[index] }
  }
}

/** Setting a key can only append it, and the order matters: a rule set's values are worked out in turn. */
function keepsOrder(before: JsonObject, after: JsonObject): boolean {
  const kept = entriesOf(before).filter(([key]) => childOf(after, key) !== undefined)
  const entries = entriesOf(after)
  return kept.every(([key], index) => entries[index][0] === key)
}

function* inObject(before: JsonObject, after: JsonObject, path: Path): Generator<Change> {
  for (const [key] of entriesOf(before)) {
    if (childOf(after, key) === undefined) yield { op: 'remove', path: [...path, key] }
  }
  for (const [key, value] of entriesOf(after)) yield* between(childOf(before, key), value, [...path, key])
}

function* between(before: Json | undefined, after: Json, path: Path): Generator<Change> {
  if (before === after) return
  if (Array.isArray(before) && Array.isArray(after)) yield* inList(before, after, path)
  else if (isJsonObject(before) && isJsonObject(after) && keepsOrder(before, after))
    yield* inObject(before, after, path)
  else yield { op: 'set', path, value: after }
}

/** Changes that turn one document into the other. Parts that the two share are not even visited. */
export function changesBetween(before: ProjectDocument, after: ProjectDocument): Change[] {
  return [...between(before, after, [])]
}
