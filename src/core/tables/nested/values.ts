/** Between a tree's nodes and the values of cells, in both directions. */
import { InputError } from '../../problem'
import type { Json } from '../../project/document'
import { childOf, isJsonObject } from '../../project/json'
import { rangeOfPair } from '../cells/read-roll'
import type { Cell } from '../table'
import { replacing, setting, type TreeEdit } from './edits'
import { cycleTo, reach, type Reached } from './path'
import { followed, MAX_DEPTH, plainValue, type DataNode, type FaultNode, type LinkNode } from './tree'

/** Aliases and references can repeat a value without end, so reading is paid for: this much a value, and 1 a character. */
const VALUE_COST = 40
const TABLE_BUDGET = 5_000_000 * VALUE_COST

export const NAME_KEY = /^_?(?:(?:display|item|move|skill|ability|attack|spell)_?)?(?:name|title)$/i

export type CellReader = (node: DataNode) => Cell | undefined

/** One reader for each table, as they share a limit. */
export function cellReader(): CellReader {
  let budget = TABLE_BUDGET
  let fault: FaultNode | undefined
  let refers = false

  // An alias is paid for each time but read once, so that a file of nested aliases reaches the limit at once.
  const known = new Map<DataNode, { value: Json; cost: number }>()

  function valueOf(node: DataNode, around: readonly DataNode[], key?: string): Json {
    const earlier = known.get(node)
    const before = budget
    const value = earlier ? earlier.value : readValue(node, around)
    budget -= earlier?.cost ?? 0
    if (budget < 0) throw new InputError('The table is over the limit of 5,000,000 values.')
    if (typeof value === 'object') known.set(node, { value, cost: before - budget })
    return (key === 'damage' && Array.isArray(value) ? rangeOfPair(value) : undefined) ?? value
  }

  function readValue(node: DataNode, around: readonly DataNode[]): Json {
    const value = plainValue(node)
    budget -= VALUE_COST + (typeof value === 'string' ? value.length : 0)
    if (node.kind === 'value') return value
    const solid = followed(node)
    refers ||= node.kind === 'link' && solid.kind !== 'value'
    if (solid.kind === 'fault') fault ??= solid
    else if (node.kind === 'link' && node.label !== undefined) return nameOf(node)
    else if (solid.kind === 'value') return solid.value
    else if (around.includes(solid) || around.length > MAX_DEPTH) fault ??= cycleTo(solid, solid)
    else if (solid.kind === 'map')
      return Object.fromEntries(
        [...solid.entries].map(([key, inner]) => [key, valueOf(inner, [...around, solid], key)]),
      )
    else {
      const inside = [...around, solid]
      return solid.items.map((item) => valueOf(item, inside))
    }
    return null
  }

  return (node) => {
    fault = undefined
    refers = false
    if (known.size > 0) known.clear()
    const value = valueOf(node, [])
    return cellOf(value, fault, refers)
  }
}

function cellOf(value: Json, fault: FaultNode | undefined, refers: boolean): Cell | undefined {
  if (fault) return { type: 'error', text: '', fault, refers }
  if (value === null) return undefined
  if (typeof value === 'object') return { type: 'json', text: JSON.stringify(value), refers }
  return { type: typeof value === 'number' ? 'number' : 'text', text: String(value), refers }
}

/** What the row behind a reference goes by. */
export function nameOf(link: LinkNode): string {
  const target = followed(link)
  if (target.kind !== 'map') return link.label ?? ''
  const own = [...target.entries]
    .filter(([key]) => key === 'id' || NAME_KEY.test(key))
    .map(([, node]) => plainValue(node))
  return (
    own.find((name): name is string => typeof name === 'string' && name !== '') ??
    (target.label || link.label) ??
    ''
  )
}

/** The fewest edits that make a place hold `value`. Throws an `InputError` that says why none can. */
export function assigning(place: Reached, value: Json): TreeEdit[] {
  const node =
    place.node?.kind === 'link' && place.node.label === undefined ? followed(place.node) : place.node
  if (node?.kind === 'link' && nameOf(node) === value) return []
  if (node?.kind === 'value' && node.value === value) return []
  if (typeof value === 'boolean' && typeof plainValue(node) === 'string')
    return assigning(place, String(value))
  if (node?.kind === 'list') {
    const items = isPair(node) && value !== null && !Array.isArray(value) ? endsOf(value) : value
    if (Array.isArray(items) && items.length === node.items.length)
      return items.flatMap((item, index) => assigning(reach(node, [index]), item))
    return [replacing(node, items === null && !isPair(node) ? [] : items)]
  }
  if (node?.kind === 'map' && isJsonObject(value) && [...node.entries.keys()].every((key) => key in value))
    return Object.keys(value).flatMap((key) => assigning(reach(node, [key]), childOf(value, key) ?? null))
  return [setting({ ...place, node }, value)]
}

export function isPair(node: DataNode | undefined): boolean {
  return node?.kind === 'list' && rangeOfPair(node.items.map(plainValue)) !== undefined
}

export function endsOf(damage: Json): number[] {
  if (typeof damage === 'number') return [damage, damage]
  const ends = typeof damage === 'string' ? /^(\d+)-(\d+)$/.exec(damage) : null
  if (!ends) throw new InputError('only a range fits into a pair of numbers')
  return ends.slice(1).map(Number)
}
