/** What a game's fights can reach. The rest, such as a price or a perk that nobody has, is never published. */
import type { Json, ProjectDocument } from '../project/document'
import { fieldAt, fieldsOf, isListName, type FieldDescriptor } from '../project/fields'
import { childOf, entriesOf, itemsOf, visitLeaves } from '../project/json'
import { hasRole, hasTrait, isTiered, LIST_NAMES, TAKINGS } from '../project/lists'
import { writtenTier } from '../project/placement'
import { effectiveRules } from '../project/presets'
import { idKeyOf, keyedRows, rowsOf, textAt } from '../project/rows'
import { DEFAULT_DAMAGE_TYPE } from '../project/schema/row-fields'

/** `kind` is a list's name, or `constants`, `counters`, `stats`, `tags`, `slots` or `damageTypes`. */
export type InPlay = (kind: string, name: string) => boolean

/** A tier is fought where it has a row of each. */
const SIDES = (['challenger', 'opponent'] as const).map((side) =>
  LIST_NAMES.filter((list) => hasTrait(list, side)),
)
const NAMES = /[\p{L}_][\p{L}\p{M}\p{N}_.]*/gu

export function inPlayIn(doc: ProjectDocument): InPlay {
  const reached = new Set<string>()
  const waiting = new Map<string, (() => void)[]>()
  const keyOf = (kind: string, name: string): string => `${kind}:${name}`
  const steps: (() => void)[] = []

  /** Marks a thing as in play, and queues the steps that were waiting for it. */
  function reach(kind: string, name: string): void {
    const key = keyOf(kind, name)
    if (reached.has(key)) return
    reached.add(key)
    for (const step of waiting.get(key) ?? []) steps.push(step)
  }

  /** Queues `step` as soon as the thing is in play, which may be never. */
  function once(kind: string, name: string, step: () => void): void {
    const key = keyOf(kind, name)
    if (reached.has(key)) steps.push(step)
    else if (!waiting.get(key)?.push(step)) waiting.set(key, [step])
  }

  function readFormulas(value: Json): void {
    visitLeaves(value, [], (leaf) => {
      for (const name of String(leaf).match(NAMES) ?? []) {
        const [first, member, tag] = name.split('.')
        if (member === undefined) for (const kind of ['constants', 'curves']) reach(kind, first)
        else if (member === 'tags') reach('tags', tag)
        else for (const kind of ['stats', 'counters']) reach(kind, member)
      }
    })
  }

  function read(object: Json | undefined, fields: readonly FieldDescriptor[]): void {
    for (const { key, kind, scope, refersTo, passive, fields: inner } of fields) {
      const value = childOf(object, key)
      if (value === undefined) continue
      if (key === 'stats' || key === 'constants') {
        for (const [name, entry] of entriesOf(value)) once(key, name, () => readFormulas(entry))
      } else if (key === 'counters') {
        for (const [name, counter] of entriesOf(value)) {
          if (childOf(counter, 'absorbs') === true) reach(key, name)
          once(key, name, () => read(counter, inner ?? []))
        }
      } else if (inner) for (const entry of itemsOf(value)) read(entry, inner)
      else if (key === 'change' || key === 'affects') reach('counters', String(value))
      else if (key === 'blocks') for (const tag of itemsOf(value)) reach('tags', String(tag))
      else if (scope !== undefined) readFormulas(value)
      if (key === 'cost') for (const [name] of entriesOf(value)) reach('counters', name)
      if (key === 'typeChart')
        for (const [type, byTag] of entriesOf(value))
          once('damageTypes', type, () => entriesOf(byTag).forEach(([tag]) => reach('tags', tag)))
      if (refersTo && !passive) {
        const names = kind === 'numberMap' ? entriesOf(value).map(([name]) => name) : [value].flat()
        for (const name of names) reach(refersTo, String(name))
      }
    }
  }

  const readRow = (list: string, id: string, row: Json): void => {
    reach(list, id)
    if (isListName(list)) read(row, fieldsOf(list))
  }
  const rows = (list: string): Map<string, Json> => keyedRows(childOf(doc, list), idKeyOf(list))
  const tiersOf = (list: string): string[] =>
    rowsOf(doc, list).map((row) => String((isTiered(list) && writtenTier(row, list)) || 'all'))
  const sides = SIDES.map((lists) => new Set(lists.flatMap(tiersOf)))

  reach('damageTypes', DEFAULT_DAMAGE_TYPE)
  read(effectiveRules(doc), fieldsOf('rules'))
  read(doc.progression, fieldsOf('progression'))
  for (const list of LIST_NAMES) {
    if (hasRole(list, 'implied')) continue
    for (const [id, row] of rows(list)) {
      if (hasRole(list, 'subject')) readRow(list, id, row)
      else once(list, id, () => readRow(list, id, row))
    }
  }
  for (const { list, by } of TAKINGS) {
    const kind = fieldAt([list, 0, by])?.refersTo ?? by
    for (const [id, row] of rows(list)) once(kind, textAt(row, by) ?? '', () => readRow(list, id, row))
  }
  for (const [id, row] of rows('tiers'))
    if (sides.every((tiers) => tiers.has(id) || tiers.has('all'))) readRow('tiers', id, row)
  for (const step of steps) step()
  return (kind, name) => reached.has(keyOf(kind, name))
}
