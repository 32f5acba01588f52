/** The paths that a table's rows have, for the user to pick from. */
import { memoize } from '../../memo'
import { isEmpty, type PathOffer } from '../table'
import { cycleTo, holdsSomething, pathText, reach, type Step } from './path'
import { followed, plainValue, type DataNode, type ListNode, type MapNode } from './tree'
import { cellReader } from './values'

const SAMPLE_ROWS = 60
const SAMPLE_VALUES = 4
const MAX_OFFERS = 500
const MAX_STEPS = 6
const MAX_VISITS = 100_000
const OFFERED_ITEMS = 12
export const AMOUNT_KEY = /^_?(?:value|amount|base|base_?value)$/i

export interface Survey {
  /** The nearest first. */
  readonly offers: readonly PathOffer[]
  /** For each path, the first reference that leads nowhere, and why. */
  readonly faults: readonly string[]
}

interface Visit {
  readonly node: DataNode
  readonly steps: readonly Step[]
  readonly around: readonly DataNode[]
}

export function surveyPaths(all: readonly DataNode[]): Survey {
  const rows = spread(all)
  const found = new Map<string, readonly Step[]>()
  const faults = new Map<string, string>()
  // Breadth first, so that the limits cut off only the far paths.
  const queue = rows.map((node): Visit => ({ node, steps: [], around: [] }))
  for (const { node, steps, around } of queue) {
    const target = followed(node)
    const solid =
      target.kind === 'map' && around.includes(target)
        ? cycleTo(target, followed(around[around.length - 1]))
        : target
    if (solid.kind === 'fault') {
      if (solid.cause === 'broken') memoize(faults, pathText(steps) || 'a row', () => solid.message)
      continue
    }
    if (steps.length > 0 && solid.kind !== 'map' && holdsSomething(solid) && found.size < MAX_OFFERS)
      found.set(pathText(steps), steps)
    if (solid.kind === 'value' || steps.length >= MAX_STEPS || queue.length > MAX_VISITS) continue
    const inside = [...around, solid]
    for (const [more, child] of solid.kind === 'map' ? keysOf(solid) : itemsOf(solid))
      queue.push({ node: child, steps: [...steps, ...more], around: inside })
  }

  const read = cellReader()
  const offers = [...found].map(([path, steps]): PathOffer => {
    const cells = rows.flatMap((row) => {
      const { node } = reach(row, steps)
      const cell = holdsSomething(node) && node ? read(node) : undefined
      return cell && !isEmpty(cell) ? cell : []
    })
    return { path, samples: cells.slice(0, SAMPLE_VALUES), share: cells.length / rows.length }
  })
  return { offers, faults: [...faults].map((fault) => fault.join(' ')) }
}

/** Rows from all over the table, and one of each script. */
function spread(rows: readonly DataNode[]): DataNode[] {
  const every = Math.ceil(rows.length / SAMPLE_ROWS)
  const types = new Set<string | undefined>()
  return rows.filter((row, index) => {
    const type = row.kind === 'map' ? row.type : undefined
    const isNew = !types.has(type) && types.size < SAMPLE_ROWS
    types.add(type)
    return isNew || index % every === 0
  })
}

type Child = readonly [steps: readonly Step[], node: DataNode]

function keysOf({ entries }: MapNode): Child[] {
  return [...entries].map(([key, node]) => [[key], node])
}

/** Values by their positions. Of objects: the first, the first to have each further key, and amounts by their labels. */
function itemsOf({ items }: ListNode): Child[] {
  const seen = new Set<string>()
  return items.slice(0, OFFERED_ITEMS).flatMap((item, index): Child[] => {
    const map = followed(item)
    if (map.kind !== 'map') return [[[index], item]]
    const fresh = [...map.entries].filter(
      ([key, node]) => !seen.has(key) && holdsSomething(node) && seen.add(key),
    )
    const firsts = fresh.map(([key, node]): Child => [[[[key]], key], node])
    return [...(index === 0 ? [[[0], item] as const] : firsts), ...(items.length > 1 ? labelled(map) : [])]
  })
}

/** `{ code: 22, dataId: 0, value: 0.95 }` is `[code=22,dataId=0].value`. */
function labelled({ entries }: MapNode): Child[] {
  const amount = [...entries].find(([key]) => AMOUNT_KEY.test(key))
  const labels = [...entries].flatMap(([key, node]) =>
    key === amount?.[0] ? [] : [[key, String(plainValue(node) ?? '')] as const],
  )
  const isPlain =
    labels.length > 0 && labels.length <= 2 && labels.flat().every((word) => /^[\p{L}\p{N}_-]+$/u.test(word))
  return amount && isPlain ? [[[labels, amount[0]], amount[1]]] : []
}
