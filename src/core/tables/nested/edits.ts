/** Changes to a tree's values, and the bytes that they come to. All other bytes stay as they are. */
import { memoize } from '../../memo'
import { InputError } from '../../problem'
import type { Json, JsonObject } from '../../project/document'
import { childOf, isJsonObject } from '../../project/json'
import { applySplices, type Splice } from '../table'
import type { Reached } from './path'
import type { MapNode, Origin, Span } from './tree'

export type TreeEdit =
  | { readonly span: Span; readonly text: string }
  | { readonly map: MapNode; readonly keys: readonly string[]; readonly value: Json }

const NO_PLACE = 'the file has no place for it. Add it in the game’s own editor first'

/** These throw an `InputError` that says why the value cannot go there. */
export function replacing(span: Span, value: Json): TreeEdit {
  if (!span.spell) throw new InputError('it cannot be changed from here. Change it in the game’s own editor')
  return { span, text: span.spell(value, span.origin.file.text.slice(span.start, span.end)) }
}

export function setting({ node, parent, rest }: Reached, value: Json): TreeEdit {
  if (node?.kind === 'link') throw new InputError('it is a reference. Change it in the game’s own editor')
  if (node?.kind === 'fault' && node.cause === 'broken') throw new InputError(`it ${node.message}`)
  if (node && node.kind !== 'fault') return replacing(node, value)
  const keys = rest.filter((step) => typeof step === 'string')
  if (keys.length < rest.length) throw new InputError(NO_PLACE)
  if (parent.kind === 'value' && parent.value === null) return replacing(parent, withNested({}, keys, value))
  if (parent.kind !== 'map' || !parent.add) throw new InputError(NO_PLACE)
  // Tried now, so that a refusal is about this one value.
  parent.add(withNested({}, keys, value), parent)
  return { map: parent, keys, value }
}

function withNested(object: JsonObject, [key, ...rest]: readonly string[], value: Json): JsonObject {
  const inner = childOf(object, key)
  return {
    ...object,
    [key]: rest.length === 0 ? value : withNested(isJsonObject(inner) ? inner : {}, rest, value),
  }
}

/** For each file, its splices. A value that several rows share is written once. */
export function splicesOf(edits: readonly TreeEdit[]): Map<Origin, Splice[]> {
  const replaced = new Map<Span, string>()
  const added = new Map<MapNode, JsonObject>()
  for (const edit of edits) {
    if ('span' in edit) replaced.set(edit.span, edit.text)
    else added.set(edit.map, withNested(added.get(edit.map) ?? {}, edit.keys, edit.value))
  }
  const splices = new Map<Origin, Splice[]>()
  const put = (origin: Origin, splice: Splice): number => memoize(splices, origin, () => []).push(splice)
  for (const [{ origin, start, end }, text] of replaced) put(origin, { start, end, text })
  for (const [map, entries] of added) if (map.add) put(map.origin, map.add(entries, map))
  for (const [origin, own] of [...splices]) {
    if (!origin.leftOutOf) continue
    const { origin: host, at, lead } = origin.leftOutOf
    put(host, { start: at, end: at, text: lead + applySplices(origin.file.text, own) })
    splices.delete(origin)
  }
  return splices
}

/** The new bytes of each file that the edits touch, by its path. */
export function editedFiles(edits: readonly TreeEdit[]): Map<string, Uint8Array> {
  return new Map([...splicesOf(edits)].map(([{ path, file }, splices]) => [path, file.splice(splices)]))
}
