/** The stats that statuses change. They are read far more often than they change, so the state holds them as they are now. */
import { floorOf } from '../../formula/doubles'
import type { BattleState, Fighter } from './battle'
import { AMOUNT, COUNTERS, HEALTH, STACKS } from './cells'

export function maxHealthOf({ cells }: BattleState, fighter: Fighter): number {
  return fighter.maxHealthAt === 0 ? fighter.maxHealth : cells[fighter.maxHealthAt]
}

export function counterMaxOf({ cells }: BattleState, fighter: Fighter, counter: number): number {
  const at = fighter.counterMaxesAt[counter]
  return at === 0 ? fighter.sheet.counters[counter].max : Math.max(0, floorOf(cells[at]))
}

export function workOutStats(state: BattleState, bearer: Fighter): void {
  const { cells, factors } = state
  const { baseStats, statuses, counterMaxesAt } = bearer
  const first = bearer.at + state.battle.layout.statsAt
  for (let stat = 0; stat < baseStats.length; stat++) {
    cells[first + stat] = baseStats[stat].sum
    factors[stat] = baseStats[stat].rate
  }
  for (const { at, changes } of statuses) {
    if (cells[at + STACKS] === 0) continue
    const stacks = (state.stacks = cells[at + STACKS])
    state.amount = cells[at + AMOUNT]
    for (const { stat, add, boost, rate } of changes) {
      cells[first + stat] += stacks * add.in(state)
      factors[stat] *= rate * Math.max(0, 1 + stacks * boost.in(state))
    }
  }
  for (let stat = 0; stat < baseStats.length; stat++) {
    const { min, max, isWhole } = baseStats[stat]
    const value = Math.max(min, Math.min(max, cells[first + stat] * factors[stat]))
    cells[first + stat] = isWhole ? Math.sign(value) * floorOf(Math.abs(value) + 0.5) + 0 : value
  }
  for (let i = 0; i < counterMaxesAt.length; i++) {
    const at = bearer.at + COUNTERS + i
    if (counterMaxesAt[i] !== 0) cells[at] = Math.min(cells[at], counterMaxOf(state, bearer, i))
  }
  if (bearer.maxHealthAt !== 0) trimHealth(state, bearer)
}

/** Health above a lowered maximum is lost, though to nobody's blow. */
function trimHealth(state: BattleState, fighter: Fighter): void {
  const now = maxHealthOf(state, fighter)
  const by = now - state.cells[fighter.at + HEALTH]
  if (by >= 0) return
  state.cells[fighter.at + HEALTH] = now
  state.log?.({
    kind: 'health',
    fighter: fighter.index,
    source: fighter.index,
    label: 'Maximum health',
    by,
    now,
  })
}
