/** A sweep's results as lines across levels. */
import { meanOfKnown } from '../arithmetic'
import { boardOf, DEFAULT_BOARD } from '../boards/boards'
import type { BoardId, Cell, CellResult, Variant } from '../boards/cell'
import type { Estimate, Measure } from '../measures'
import type { Labelled } from '../project/rows'
import type { LevelLine, Step } from './lines'

export interface Grouping {
  readonly groups: readonly Labelled[]
  readonly board?: BoardId
  /** These two must be ones that the board reads off a result. Default: the win rate, in the usual variant. */
  readonly measure?: Measure
  readonly variant?: Variant
  /** The id of the line that a result counts towards, if any. */
  groupOf(cell: Cell): string | null
}

/** Each value is the mean over a group's matchups in one tier. */
export function winRatesByLevel(
  steps: readonly Step[],
  results: Iterable<CellResult>,
  grouping: Grouping,
): LevelLine[] {
  const board = boardOf(grouping.board ?? DEFAULT_BOARD)
  const { groups, groupOf, measure = 'win', variant = board.usualVariant } = grouping
  const positions = new Map(steps.map(({ tier }, index) => [tier, index]))
  const found = new Map<string | null, Estimate[][]>(groups.map(({ id }) => [id, steps.map(() => [])]))
  for (const result of results) {
    const reading = result.board === board.id && board.read(result, measure, variant)
    if (reading) found.get(groupOf(result))?.[positions.get(result.tier) ?? -1]?.push(reading)
  }
  return groups.map(({ id, name }) => {
    const cells = found.get(id) ?? []
    return {
      id,
      name,
      values: cells.map((cell) => meanOfKnown(cell.map(({ value }) => value))),
      // An upper bound: matchups share their dice, so their errors need not cancel.
      errors: cells.map((cell) => meanOfKnown(cell.map(({ standardError }) => standardError))),
    }
  })
}
