/** A sweep's results as lines across levels. */
import { mean, meanOfKnown } from '../arithmetic'
import { boardOf, DEFAULT_BOARD } from '../boards/boards'
import type { BoardId, Cell, CellResult, Variant } from '../boards/cell'
import type { Measure } from '../measures'
import { isFalselyQuick, meanOver } from '../merit'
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

interface Fought {
  readonly value: number | null
  readonly error: number | null
  readonly win: number
}

/** Each value is the mean over a group's matchups in one tier. A length is left out where most of them are not won. */
export function winRatesByLevel(
  steps: readonly Step[],
  results: Iterable<CellResult>,
  grouping: Grouping,
): LevelLine[] {
  const board = boardOf(grouping.board ?? DEFAULT_BOARD)
  const { groups, groupOf, measure = 'win', variant = board.usualVariant } = grouping
  const positions = new Map(steps.map(({ tier }, index) => [tier, index]))
  const found = new Map<string | null, Fought[][]>(groups.map(({ id }) => [id, steps.map(() => [])]))
  for (const result of results) {
    const win = result.board === board.id && board.read(result, 'win', variant)
    if (!win) continue
    const { value = null, standardError: error = null } = board.read(result, measure, variant) ?? {}
    found.get(groupOf(result))?.[positions.get(result.tier) ?? -1]?.push({ value, error, win: win.value })
  }
  return groups.map(({ id, name }) => {
    const cells = found.get(id) ?? []
    return {
      id,
      name,
      values: cells.map((cell) =>
        isFalselyQuick(measure, mean(cell.map(({ win }) => win))) ? null : meanOver(measure, cell),
      ),
      // An upper bound: matchups share their dice, so their errors need not cancel.
      errors: cells.map((cell) => meanOfKnown(cell.map(({ error }) => error))),
    }
  })
}
