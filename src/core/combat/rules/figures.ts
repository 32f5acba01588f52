/** What is measured of one battle, as positions in one array, so that means and errors are sums over arrays. */
import type { BattleSetup } from '../setup/types'

export const WIN = 0
export const LOSS = 1
export const DRAW = 2
export const TURNS = 3
/** The turns if it was won, and else 0. */
export const WINNING_TURNS = 4
export const HEALTH_LEFT = 5
export const ALL_STANDING = 6
/** The figures before this one are in the same place in every battle. */
export const FIRST_FIGHTER = 7

/** Counted from a fighter's first figure. Its counters follow, and then its uses. */
export const DEALT = 0
export const TAKEN = 1
export const STANDS = 2
export const COUNTERS_LEFT = 3

export interface FigureLayout {
  /** For each of ours. `uses` are the ids of its skills and moves, each once. */
  readonly fighters: readonly {
    readonly at: number
    readonly usesAt: number
    readonly uses: readonly string[]
  }[]
  readonly suppliesAt: number
  readonly clearedAt: number
  /** How many figures there are. Theirs are not measured, and write to two spare ones past the end. */
  readonly count: number
}

export const SPARE_FIGURES = 2

export function figureLayoutOf({ rules, lineups, steps, isGauntlet }: BattleSetup): FigureLayout {
  const [[ours]] = lineups
  let next = FIRST_FIGHTER
  const take = (count: number): number => (next += count) - count
  const fighters = ours.fighters.map(({ moves }) => {
    const uses = [...new Set(moves.map(({ move }) => move.skill ?? move.id))]
    return { at: take(COUNTERS_LEFT + rules.counters.length), usesAt: take(uses.length), uses }
  })
  const suppliesAt = take(ours.supplies.size)
  const clearedAt = take(isGauntlet ? steps.filter(({ kind }) => kind === 'battle').length : 0)
  return { fighters, suppliesAt, clearedAt, count: next }
}
