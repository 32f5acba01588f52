/** A game's own list of attacks, seen as our moves. The values are the game's nodes, so they can be written back. */
import type { Json } from '../../project/document'
import { childOf, itemsOf } from '../../project/json'
import { moveSchema } from '../../project/schema/effects'
import { slug } from '../../project/slug'
import { rangeOfPair } from '../cells/read-roll'
import { fullName } from '../import/aliases'
import { followed, plainValue, type DataNode, type ListNode, type MapNode } from './tree'
import { NAME_KEY } from './values'

/** A chance to hit is left aside: only the rules could say what accuracy it comes to. */
const FIELDS: Readonly<Record<string, RegExp>> = {
  cooldown: /^cooldown(?:turns)?$/,
  accuracy: /^(?:tohit|(?:attack|hit|accuracy)bonus)$/,
  damage: /^(?:base)?(?:damage|dmg|power)(?:dice|range|roll|amount)?$/,
  damageType: /^(?:damagetype|element)$/,
  shots: /^(?:shots|hits|hitcount)$/,
}

/** Each of our moves has an id of its own, or names a skill. */
const MOVE_NAMES = ['id', 'skill']

/** False for the other lists of objects that a row has, such as effects, members and steps. */
export function areMoves(value: Json): boolean {
  return itemsOf(value).some((item) => MOVE_NAMES.some((key) => childOf(item, key) !== undefined))
}

export function asMoves(node: DataNode): DataNode {
  if (node.kind !== 'list' || node.items.every(isOurMove)) return node
  const used = new Set<string>()
  const items = node.items.flatMap((item, index): DataNode[] => {
    const move = followed(item)
    if (move.kind !== 'map') return move.kind === 'value' && move.value === null ? [] : [move]
    const own =
      plainValue([...move.entries].find(([key]) => NAME_KEY.test(key))?.[1]) ??
      plainValue(move.entries.get('id'))
    const name =
      String(own ?? '') || move.label || (item.kind === 'link' && item.label) || `Move ${index + 1}`
    const stem = slug(name) || 'move'
    const id = used.has(stem) ? `${stem}-${index + 1}` : stem
    used.add(id)
    const { origin, start } = move
    const fixed = (value: string): DataNode => ({ kind: 'value', origin, start, end: start, value })
    const entries = new Map([['id', fixed(id)], ['name', fixed(name)], ...fieldsOf(move)])
    if (move.unknown && !entries.has('damage'))
      return [
        {
          kind: 'fault',
          cause: 'unknown',
          message: `is unknown: ${name} gives no damage, and ${move.unknown}`,
        },
      ]
    return [{ kind: 'map', origin, start, end: start, entries }]
  })
  return { ...node, spell: undefined, items }
}

function isOurMove(node: DataNode): boolean {
  if (node.kind !== 'map') return node.kind === 'value' && node.value !== null
  return (
    MOVE_NAMES.some((key) => typeof plainValue(node.entries.get(key)) === 'string') &&
    [...node.entries.keys()].every((key) => key in moveSchema.shape)
  )
}

function fieldsOf(move: MapNode): [string, DataNode][] {
  const named = (pattern: RegExp): DataNode | undefined =>
    [...move.entries].find(([key]) => pattern.test(fullName(key)))?.[1]
  const ends = [
    /^(?:min(?:damage|dmg)|(?:damage|dmg)min)$/,
    /^(?:max(?:damage|dmg)|(?:damage|dmg)max)$/,
  ].flatMap((pattern) => named(pattern) ?? [])
  const pair: ListNode = {
    kind: 'list',
    origin: move.origin,
    start: move.start,
    end: move.start,
    items: ends,
  }
  return Object.entries(FIELDS).flatMap(([field, pattern]): [string, DataNode][] => {
    const node = field === 'damage' && ends.length === 2 ? pair : named(pattern)
    return node && suits(field, node) ? [[field, node]] : []
  })
}

function suits(field: string, node: DataNode): boolean {
  const value = plainValue(node)
  if (node.kind === 'fault') return true
  if (field === 'damageType') return typeof value === 'string' && value !== ''
  if (field !== 'damage') return Number.isInteger(value)
  if (node.kind === 'list') return rangeOfPair(node.items.map(plainValue)) !== undefined
  return typeof value === 'number' || (typeof value === 'string' && value !== '')
}
