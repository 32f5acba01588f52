/** A new row for a table of nested data, in the shape that its other rows have. */
import { memoize } from '../../memo'
import { InputError, unlessFaulty } from '../../problem'
import type { Json, JsonObject } from '../../project/document'
import { childOf, isJsonObject, itemsOf } from '../../project/json'
import type { NewCell } from '../table'
import { reach, type Step } from './path'
import { plainValue, type DataNode } from './tree'
import type { TreeTable } from './tree-table'
import { endsOf, isPair } from './values'

/** Gives the row for each new row's cells. Throws an `InputError` for a value that the other rows' shape cannot hold. */
export function rowMaker(
  table: TreeTable,
  keys: readonly string[],
): (cells: ReadonlyMap<number, NewCell>) => Json {
  const holders = new Map<number, ReturnType<TreeTable['holdersOf']>>()
  return (cells) => {
    let made: Json = {}
    for (const [column, { value, text }] of cells) {
      const others = memoize(holders, column, () => table.holdersOf(keys[column]))
      if (others.length === 0) continue
      const takesPair =
        !Array.isArray(value) && others.every(({ row, steps }) => isPair(reach(row, steps).node))
      const fitted = takesPair ? unlessFaulty(() => endsOf(value)) : value
      if (fitted === null)
        throw new InputError(
          `A new row has ${text} for "${keys[column]}", where the other rows have a pair of numbers. Give it a range, such as 2-12.`,
        )
      made = withValue(made, others[0].row, others[0].steps, fitted)
    }
    return made
  }
}

/** `model` is the same place in another row. Positions of a list that no column fills are null. */
function withValue(own: Json | undefined, model: DataNode, steps: readonly Step[], value: Json): Json {
  if (steps.length === 0) return value
  const [step, ...rest] = steps
  const inner = reach(model, [step]).node ?? model
  const object = (json: Json | undefined): JsonObject => (isJsonObject(json) ? json : {})
  const items = itemsOf(own)
  const withItem = (at: number, item: Json | undefined): Json =>
    Array.from({ length: Math.max(items.length, at + 1) }, (_, index) =>
      index === at ? withValue(item, inner, rest, value) : (items[index] ?? null),
    )
  if (typeof step !== 'object') {
    if (model.kind === 'list') return withItem(Number(step), items[Number(step)])
    return { ...object(own), [step]: withValue(childOf(own, String(step)), inner, rest, value) }
  }
  const marks = step.flatMap(([key, wanted]) =>
    wanted === undefined ? [] : [[key, plainValue(reach(inner, [key]).node)] as const],
  )
  const marked = (item: Json | undefined): JsonObject => ({ ...Object.fromEntries(marks), ...object(item) })
  if (model.kind !== 'list') return withValue(marked(own), inner, rest, value)
  const at = items.findIndex((item) => marks.every(([key, mark]) => childOf(item, key) === mark))
  return withItem(at < 0 ? items.length : at, marked(items[at]))
}
