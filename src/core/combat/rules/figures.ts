/** What is measured of one battle, as positions in one array, so that means and errors are sums over arrays. */
import { COUNTERS_LEFT, FIRST_FIGHTER } from '../../../../assembly/battle/figures'
import type { BattleSetup } from '../setup/types'

export * from '../../../../assembly/battle/figures'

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
