/** The stats that statuses change. They are read far more often than they change, so the cells hold them as they are now. */
import { AMOUNT, AMOUNT_READ, BORNE, COUNTERS, HEALTH, STACKS, STACKS_READ } from './cells'
import { floorOf, least, most, sum, within } from './doubles'
import { valueOf } from './formula'
import * as log from './log'
import { maxHealthOf } from './places'
import { Counter, Fighter } from './shapes'
import { isLogged, cells, CELLS_ADDRESS, room, state } from './state'

/** The bits of the statuses that it bears. */
export function borneBy(fighter: Fighter): i32 {
  return load<i32>(8 * fighter.at, CELLS_ADDRESS + 8 * BORNE)
}

export function setBorne(fighter: Fighter, bits: i32): void {
  store<i32>(8 * fighter.at, bits, CELLS_ADDRESS + 8 * BORNE)
}

export function maxOfCounter(counter: Counter): f64 {
  return counter.maxAt === 0 ? counter.max : most(0, floorOf(cells[counter.maxAt]))
}

/** Lets formulas read the `stacks` and `amount` of the status at `at`. False where it is not borne. */
export function readStatus(at: i32): bool {
  if (cells[at + STACKS] === 0) return false
  cells[STACKS_READ] = cells[at + STACKS]
  cells[AMOUNT_READ] = cells[at + AMOUNT]
  return true
}

export function workOutStats(bearer: Fighter): void {
  const baseStats = bearer.baseStats
  const first = bearer.at + state.battle.statsAt
  const top = state.top
  const factors = room<f64>(baseStats.length)
  for (let stat = 0; stat < baseStats.length; stat++) {
    cells[first + stat] = baseStats[stat].sum
    factors[stat] = baseStats[stat].rate
  }
  for (let i = 0; i < bearer.changing.length; i++) {
    if (!readStatus(bearer.changing[i].at)) continue
    const changes = bearer.changing[i].changes
    const stacks = cells[STACKS_READ]
    for (let c = 0; c < changes.length; c++) {
      const change = changes[c]
      cells[first + change.stat] = sum(cells[first + change.stat], stacks * valueOf(change.add))
      factors[change.stat] *= change.rate * most(0, sum(1, stacks * valueOf(change.boost)))
    }
  }
  for (let stat = 0; stat < baseStats.length; stat++) {
    const base = baseStats[stat]
    const value = within(base.min, cells[first + stat] * factors[stat], base.max)
    cells[first + stat] = base.isWhole ? copysign(floorOf(abs(value) + 0.5), value) + 0 : value
  }
  state.top = top
  for (let i = 0; i < bearer.counters.length; i++) {
    const at = bearer.at + COUNTERS + i
    if (bearer.counters[i].maxAt !== 0) cells[at] = least(cells[at], maxOfCounter(bearer.counters[i]))
  }
  if (bearer.maxHealthAt !== 0) trimHealth(bearer)
}

/** Health above a lowered maximum is lost, though to nobody's blow. */
function trimHealth(fighter: Fighter): void {
  const full = maxHealthOf(fighter)
  const by = full - cells[fighter.at + HEALTH]
  if (by >= 0) return
  cells[fighter.at + HEALTH] = full
  if (isLogged) log.trimmed(fighter.index, by, full)
}
