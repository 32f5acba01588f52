import { toFloat } from '../../formula/num'
import { LIMITS } from '../../project/limits'
import { extraType } from '../../project/rates'
import type { Effect, StatusTrigger } from '../../project/resolved'
import { BUILT_IN_STATUSES, MODIFIER_STATS } from '../../project/schema/effects'
import { effectsOf } from '../setup/set-up'
import type { BattleSetup, Sheet } from '../setup/types'
import { diceOf, lowestResult, resultCount } from '../shots/dice'
import type { Schedule } from '../../../../assembly/battle/shapes'
import { COUNTERS, ORDER, STATUS_CELLS } from './cells'
import { BuiltIn } from './kinds'

/**
 * The cells that depend on the set-up. It is the same for all lineups, so ours keep their cells through a gauntlet.
 * A name that ends in `At` is the first of some cells, counted from a fighter's first unless it says otherwise.
 */
export interface Layout {
  readonly mostFighters: number
  /** Counted from the state's first cell. */
  readonly targetsAt: number
  /** Ours' supplies and then theirs', counted from the state's first cell. */
  readonly suppliesAt: number
  readonly supplies: readonly string[]
  /** Counted from the state's first cell. */
  readonly fightersAt: number
  readonly statusesAt: number
  readonly statuses: readonly string[]
  /** The stats that statuses change, as they are now. */
  readonly statsAt: number
  readonly changingStats: readonly string[]
  /** Only of the built-in statuses that something applies. */
  readonly schedules: readonly Schedule[]
  readonly picksAt: number
  readonly picks: number
  /** Cooldowns come last, as fighters differ in how many they have. */
  readonly timersAt: number
  /** What some modifier adds to. */
  readonly modified: readonly string[]
  /** Working cells: for each of those, the sum of the attacker's modifiers and of the target's. */
  readonly addedAt: number
}

/** The working cells below `lowestAt` are free. */
export function layoutOf({ rules, arena, lineups }: BattleSetup, lowestAt: number): Layout {
  const teams = lineups.flat()
  const sheets = [...new Set<Sheet>(teams.flatMap(({ fighters }) => fighters))]
  const effects = [...new Set<Effect>(sheets.flatMap(effectsOf))]
  const { statuses } = sheets[0]
  const mostFighters = Math.max(
    ...lineups.map(([ours, theirs]) => ours.fighters.length + theirs.fighters.length),
  )
  const supplies = [...new Set(teams.flatMap((team) => [...team.supplies.keys()]))]
  const changingStats = [
    ...new Set(
      statuses.flatMap(({ stats, boost, rates, extraTypes = [] }) => [
        ...stats.keys(),
        ...boost.keys(),
        ...(rates?.keys() ?? []),
        ...extraTypes.map(extraType),
      ]),
    ),
  ]
  const { expr: tempo } = rules.tempo
  const mostActions = Math.min(
    LIMITS.tempo,
    tempo.kind === 'number' ? Math.ceil(toFloat(tempo.value)) : Infinity,
  )
  const mostExtra =
    sheets.reduce((most, { extraActions }) => Math.max(most, extraActions.length), 0) +
    statuses.flatMap(({ extraActions = [] }) => extraActions).length
  const picks = rules.choose === 'turn' ? Math.max(1, Math.min(LIMITS.tempo, mostActions + mostExtra)) : 0

  let next = COUNTERS + rules.counters.length
  const take = (count: number): number => (next += count) - count
  const statusesAt = take(STATUS_CELLS * statuses.length)
  const statsAt = take(changingStats.length)
  const schedules = BUILT_IN_STATUSES.flatMap((status) => {
    const spans = effects.flatMap((effect) =>
      effect.kind === 'status' && effect.apply === status ? [longestSpan(effect, arena.maxTurns)] : [],
    )
    const length = 2 + spans.reduce((a, b) => Math.max(a, b), 0)
    const label = status[0].toUpperCase() + status.slice(1)
    return spans.length > 0 ? [{ status: BuiltIn[status], id: status, label, at: take(length), length }] : []
  })
  const modified = new Set(effects.flatMap((effect) => (effect.kind === 'modifier' ? [effect.stat] : [])))
  const targetsAt = ORDER + Math.ceil(mostFighters / 2)
  const suppliesAt = targetsAt + Math.ceil(mostFighters / 2)
  return {
    mostFighters,
    targetsAt,
    suppliesAt,
    supplies,
    fightersAt: suppliesAt + 2 * supplies.length,
    statusesAt,
    statuses: statuses.map(({ id }) => id),
    statsAt,
    changingStats,
    schedules,
    picksAt: take(picks),
    picks,
    timersAt: next,
    modified: [...modified],
    addedAt: lowestAt - 2 * modified.size,
  }
}

/** The most turns that must be counted down. A status that outlasts the battle needs none. */
function longestSpan({ apply, turns, rolledTurns }: StatusTrigger, maxTurns: number): number {
  const dice = rolledTurns && diceOf(rolledTurns)
  if (dice) return Math.min(maxTurns, lowestResult(dice) + resultCount(dice))
  if (!turns) return apply === 'bleed' ? 0 : 1
  if (turns.expr.kind !== 'number') return maxTurns
  const span = Math.floor(toFloat(turns.expr.value))
  return span >= maxTurns ? 0 : span
}

export function scheduleOf({ schedules }: Layout, status: string): Schedule | null {
  return schedules.find((schedule) => schedule.id === status) ?? null
}

/** Where the modifiers of a stat add up during a shot, or 0 where it has none. */
export function sumAt({ modified, addedAt }: Layout, stat: string, isOfTarget: boolean): number {
  const index = modified.indexOf(stat)
  const belongsToTarget = stat === 'defense' || stat === 'armor' || stat === 'resist'
  if (index < 0 || (MODIFIER_STATS.includes(stat) && belongsToTarget !== isOfTarget)) return 0
  return addedAt + 2 * index + Number(isOfTarget)
}
