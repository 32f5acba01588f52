import { mean, ROUNDING } from '../../arithmetic'
import type { Item } from '../../boards/board'
import { boardOf } from '../../boards/boards'
import { shown } from '../../boards/contest'
import { standingsOf, type Judged, type Verdicts } from '../../boards/verdicts'
import { groupBy } from '../../collections'
import { memoize } from '../../memo'

/** How one row, or one of the board's picks, does across a tier. */
export interface Profile extends Item {
  /** Its best figure against each column, in the verdicts' order. */
  readonly best: number[]
  /** The figures on which it is compared with a rival. A row has one for each column, and a pick one for each cell. */
  readonly marks: number[]
}

export interface Removal extends Item {
  /** What the best play loses without the item: the mean over columns, and the most. */
  readonly meanLoss: number
  readonly mostLoss: number
  /** Where it loses most. Null where it loses nothing. */
  readonly column: string | null
}

/** Groups of items that stand in for each other: first the rows, and then the picks of each slot. */
export function rivalsIn({ verdicts, results }: Judged, slotOf: (pick: Item) => string | null): Profile[][] {
  const { columns, measure } = verdicts
  const board = boardOf(verdicts.board)
  const positions = new Map(columns.map(({ id }, index) => [id, index]))
  const rows = new Map<string, Profile>()
  const picks = new Map<string, Profile>()
  for (const { list, id } of standingsOf(verdicts, board.rows)) {
    const best = columns.map(() => 0)
    rows.set(id, { list, id, best, marks: best })
  }
  for (const result of results) {
    const [at, row] = [positions.get(result.column), rows.get(result.row)]
    if (at === undefined || !row) continue
    row.best[at] = shown(result, measure).value
    for (const { id, value } of board.picks?.entries(result, measure) ?? []) {
      const pick = memoize(picks, id, () => ({
        list: board.picks!.list,
        id,
        best: columns.map(() => 0),
        marks: [],
      }))
      pick.marks.push(value)
      pick.best[at] = Math.max(pick.best[at], value)
    }
  }
  return [[...rows.values()], ...groupBy(picks.values(), slotOf).values()]
}

/** Largest loss first. An item with no rival is left out: removing it would change the game, not the choice. */
export function removalsIn({ columns }: Verdicts, groups: readonly (readonly Profile[])[]): Removal[] {
  const removals = groups
    .filter(({ length }) => length > 1)
    .flatMap((rivals) => {
      const topTwo = columns.map((_, at) => rivals.map(({ best }) => best[at]).sort((a, b) => b - a))
      return rivals.map(({ list, id, best }): Removal => {
        const losses = topTwo.map(([top, second], at) => (best[at] === top ? top - second : 0))
        const mostLoss = losses.reduce((most, loss) => Math.max(most, loss), 0)
        const column = mostLoss > ROUNDING ? columns[losses.indexOf(mostLoss)].id : null
        return { list, id, meanLoss: mean(losses), mostLoss, column }
      })
    })
  return removals.sort((a, b) => b.meanLoss - a.meanLoss)
}
