import { mean, ROUNDING } from '../../arithmetic'
import { memoize } from '../../memo'
import type { JudgedTier } from '../goals/outcome'

/** How one weapon or armor piece does across a tier. */
export interface Profile {
  readonly list: 'weapons' | 'armor'
  readonly id: string
  /** Its best win chance against each enemy, in the report's order. */
  readonly best: readonly number[]
  /** What it is compared on: a weapon's `best`, and a piece's best in each matchup. */
  readonly marks: readonly number[]
}

export interface Removal extends Pick<Profile, 'list' | 'id'> {
  /** The win chance that the best play loses without the item: the mean over enemies, and the most. */
  readonly meanLoss: number
  readonly mostLoss: number
  /** Where it loses most. Null where it loses nothing. */
  readonly enemy: string | null
}

/** Groups of items that stand in for each other: the weapons, and the pieces of each slot. */
export function rivalsIn(
  { report, pairs }: JudgedTier,
  slotOf: (piece: string) => string | null,
): Profile[][] {
  const column = new Map(report.enemies.map(({ id }, index) => [id, index]))
  const weapons = new Map(report.weapons.map(({ id }) => [id, report.enemies.map(() => 0)]))
  const pieces = new Map(
    report.pieces.map(({ id }) => [id, { best: report.enemies.map(() => 0), marks: [] as number[] }]),
  )
  for (const pair of pairs) {
    const [at, wins] = [column.get(pair.enemy), weapons.get(pair.weapon)]
    if (at === undefined || !wins) continue
    wins[at] = pair.best.value
    for (const { id, best } of pair.pieces) {
      const piece = pieces.get(id)
      piece?.marks.push(best)
      if (piece) piece.best[at] = Math.max(piece.best[at], best)
    }
  }
  const slots = new Map<string | null, Profile[]>()
  for (const [id, piece] of pieces) memoize(slots, slotOf(id), () => []).push({ list: 'armor', id, ...piece })
  return [
    [...weapons].map(([id, best]): Profile => ({ list: 'weapons', id, best, marks: best })),
    ...slots.values(),
  ]
}

/** Largest loss first. An item with no rival is left out: removing it would change the game, not the choice. */
export function removalsIn({ report }: JudgedTier, groups: readonly (readonly Profile[])[]): Removal[] {
  const removals = groups
    .filter(({ length }) => length > 1)
    .flatMap((rivals) => {
      const topTwo = report.enemies.map((_, at) => rivals.map(({ best }) => best[at]).sort((a, b) => b - a))
      return rivals.map(({ list, id, best }): Removal => {
        const losses = topTwo.map(([top, second], at) => (best[at] === top ? top - second : 0))
        const mostLoss = losses.reduce((most, loss) => Math.max(most, loss), 0)
        const enemy = mostLoss > ROUNDING ? report.enemies[losses.indexOf(mostLoss)].id : null
        return { list, id, meanLoss: mean(losses), mostLoss, enemy }
      })
    })
  return removals.sort((a, b) => b.meanLoss - a.meanLoss)
}
