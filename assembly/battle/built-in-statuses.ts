/** Stun, bleed and fear, which start in the turn after they are applied and never stack. */
import { most } from './doubles'
import { BuiltIn } from './kinds'
import * as log from './log'
import { Fighter, Schedule } from './shapes'
import { isLogged, cells, state } from './state'

/** An empty cell is 0, so this stands for a status that is active with an amount of 0. */
const NO_AMOUNT = 1e-300

export function usualTurns(schedule: Schedule): f64 {
  return schedule.status === BuiltIn.bleed ? Infinity : 1
}

/** `given` is what the trigger gave, or NaN. */
export function amountFor(schedule: Schedule, given: f64, victim: Fighter): f64 {
  if (schedule.status === BuiltIn.bleed) return most(1, isNaN(given) ? floor(victim.maxHealth / 20) : given)
  return schedule.status === BuiltIn.fear ? most(0, isNaN(given) ? 2 : given) : 0
}

export function suffers(fighter: Fighter, schedule: Schedule | null): bool {
  return schedule !== null && cells[fighter.at + schedule.at] > 0
}

/** The amount in force, from the first cell of a fighter's schedule. */
export function amountIn(at: i32): f64 {
  return cells[at] === NO_AMOUNT ? 0 : cells[at]
}

export function afflict(source: Fighter, victim: Fighter, schedule: Schedule, turns: f64, amount: f64): void {
  const isForGood = turns >= state.battle.maxTurns
  const first = victim.at + schedule.at
  for (let cell = first + (isForGood ? schedule.length - 1 : <i32>turns); cell > first; cell--)
    cells[cell] = most(cells[cell], most(amount, NO_AMOUNT))
  if (isLogged) log.status(victim.index, source.index, schedule.id, 1, isForGood ? Infinity : turns, amount)
}

/** Ends it, whether active or waiting. False where there was none. */
export function cure(fighter: Fighter, schedule: Schedule): bool {
  const first = fighter.at + schedule.at
  if (cells[first] === 0 && cells[first + 1] === 0) return false
  for (let i = 0; i < schedule.length; i++) cells[first + i] = 0
  if (isLogged) log.statusLost(fighter.index, schedule.id, 0)
  return true
}

/** Moves a schedule on to a new turn, for everyone. */
export function advanceSchedule(schedule: Schedule): void {
  const fighters = state.field.fighters
  for (let i = 0; i < fighters.length; i++) {
    const first = fighters[i].at + schedule.at
    if (cells[first + 1] === 0) cure(fighters[i], schedule)
    const last = first + schedule.length - 1
    for (let cell = first; cell < last && (cell === first || cells[cell] > 0); cell++)
      cells[cell] = cells[cell + 1]
  }
}
