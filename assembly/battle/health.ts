/** Health, counters and the end of a battle. What a fall sets off is in `triggers.ts`. */
import { ACTIONS, COUNTERS, HEALTH, HITS_TAKEN, NO_TURN, OWN_TURN, TURNS_FIRING } from './cells'
import { most, within } from './doubles'
import { TAKEN } from './figures'
import * as log from './log'
import { listStanding, maxHealthOf } from './places'
import { Fighter, Handle } from './shapes'
import { isLogged, cells, now, Result, state } from './state'
import { maxOfCounter } from './stats'
import { dropPicks, endAllStatuses, endStatusesFrom } from './statuses'

/** The one place where health changes during a battle. True if this brought it to 0. */
export function shiftHealth(source: Fighter, fighter: Fighter, by: f64, label: Handle): bool {
  const before = cells[fighter.at + HEALTH]
  const after = within(most(state.leastHealth, fighter.leastHealth), before + by, maxHealthOf(fighter))
  if (after === before) return false
  cells[fighter.at + HEALTH] = after
  if (after < before) state.figures[fighter.figuresAt + TAKEN] += before - after
  if (before === 0 || after === 0) listStanding()
  if (isLogged) {
    log.health(fighter.index, source.index, label, after - before, after)
    if (before === 0) log.raised(fighter.index)
  }
  return after === 0
}

export function shiftCounter(fighter: Fighter, position: i32, by: f64, label: Handle): void {
  const counter = fighter.counters[position]
  const at = fighter.at + COUNTERS + position
  const before = cells[at]
  const after = within(0, before + by, maxOfCounter(counter))
  cells[at] = after
  if (isLogged && after !== before) log.counter(fighter.index, counter.name, label, after - before, after)
}

/** It keeps its place, clip, counters and cooldowns. */
export function knockOut(fighter: Fighter): void {
  if (isLogged) log.fall(fighter.index)
  cells[fighter.at + ACTIONS] = 0
  cells[fighter.at + HITS_TAKEN] = 0
  cells[fighter.at + TURNS_FIRING] = 0
  now.ownTurns -= i32(cells[fighter.at + OWN_TURN] > NO_TURN)
  cells[fighter.at + OWN_TURN] = NO_TURN
  dropPicks(fighter)
  endAllStatuses(fighter)
  endStatusesFrom(fighter)
}

export function testForEnd(): void {
  if (state.oursStanding === 0) now.result = state.theirsStanding === 0 ? Result.Drawn : Result.Lost
  else if (state.theirsStanding === 0) now.result = Result.Won
}
