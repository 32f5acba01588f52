/** Paths into a row: `params[0]`, `stats.hp`, `traits[code=22,dataId=0].value`. */
import {
  broken,
  followed,
  plainValue,
  type DataNode,
  type FaultNode,
  type SolidNode,
  type Span,
} from './tree'

/** What an item must have: a key with this value, or with any value. */
export type Condition = readonly [key: string, value?: string]

/** A key, a position from 0, or the first item of a list that meets the conditions. */
export type Step = string | number | readonly Condition[]

const STEP = /\.?([^.[\]]+)|\[(\d+)\]|\[("(?:[^"\\\p{Cc}]|\\["\\])*")\]|\[([^[\]"]+)\]/guy

/** Undefined where the text is no path. */
export function parsePath(text: string): Step[] | undefined {
  const matches = [...text.matchAll(STEP)]
  if (matches.length === 0 || matches.map(([whole]) => whole).join('') !== text) return undefined
  return matches.map(([, key, position, quoted, conditions]: (string | undefined)[]): Step => {
    if (quoted) return JSON.parse(quoted) as string
    if (conditions) return conditions.split(',').map(parseCondition)
    return key === undefined || /^(?:0|[1-9]\d*)$/.test(key) ? Number(key ?? position) : key
  })
}

function parseCondition(text: string): Condition {
  const [key, ...value] = text.split('=')
  return value.length > 0 ? [key.trim(), value.join('=').trim()] : [key.trim()]
}

export function pathText(steps: readonly Step[]): string {
  const parts = steps.map((step) => {
    if (typeof step === 'number') return `[${step}]`
    if (typeof step === 'string') return /^[^.[\]]+$/.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`
    return `[${step.map((condition) => condition.join('=')).join(',')}]`
  })
  return parts.join('').replace(/^\./, '')
}

export interface Reached {
  /** Undefined where the row has nothing there. */
  readonly node: DataNode | undefined
  /** The last node on the way, and the steps from it to `node`. */
  readonly parent: SolidNode
  readonly rest: readonly Step[]
}

/** Follows references on the way, but not one at the end. A broken one, or a cycle, is reached as a fault. */
export function reach(row: DataNode, steps: readonly Step[]): Reached {
  let parent = followed(row)
  const passed = [parent]
  for (let index = 0; index < steps.length; index++) {
    const node = parent.kind === 'fault' ? parent : childAt(parent, steps[index])
    if (!node || node.kind === 'fault' || index === steps.length - 1)
      return { node, parent, rest: steps.slice(index) }
    const next = followed(node)
    if (next.kind === 'map' && passed.includes(next)) return { node: cycleTo(next, parent), parent, rest: [] }
    passed.push((parent = next))
  }
  return { node: parent, parent, rest: [] }
}

export function cycleTo(start: Span, from: SolidNode): FaultNode {
  const last = from.kind === 'fault' ? start : from
  const way =
    last.origin === start.origin
      ? `within ${start.origin.path}`
      : `from ${last.origin.path} back to ${start.origin.path}`
  return broken(`is a cycle of references, ${way}`)
}

function childAt(parent: SolidNode, step: Step): DataNode | undefined {
  if (typeof step === 'object') {
    const items = parent.kind === 'list' ? parent.items : [parent]
    // An item that cannot be read might have been the one.
    return items.find((item) => followed(item).kind === 'fault' || meets(followed(item), step))
  }
  if (parent.kind === 'map') return parent.entries.get(String(step))
  return parent.kind === 'list' && typeof step === 'number' ? parent.items[step] : undefined
}

function meets(item: SolidNode, conditions: readonly Condition[]): boolean {
  return conditions.every(([key, value]) => {
    const node = item.kind === 'map' ? item.entries.get(key) : undefined
    return value === undefined ? holdsSomething(node) : node?.kind === 'value' && String(node.value) === value
  })
}

export function holdsSomething(node: DataNode | undefined): boolean {
  if (node?.kind === 'list') return node.items.length > 0
  return node !== undefined && (node.kind !== 'value' || plainValue(node) !== null)
}
