/** What the project's rules make of one throw of a shot's dice. They read the shot's numbers from the working cells. */
import { SHOT_MULTIPLIER, SHOT_OUTCOME } from './cells'
import { most, sum, within } from './doubles'
import { valueOf } from './formula'
import * as luck from './luck'
import { Assignment, Spread } from './shapes'
import { cells, state } from './state'

export function assign(assignments: StaticArray<Assignment>): void {
  for (let i = 0, count = assignments.length; i < count; i++) {
    const assignment = assignments[i]
    cells[assignment.at] = valueOf(assignment.value)
  }
}

/** Writes each outcome's chance, and then each one's multiplier. */
export function claim(into: StaticArray<f64>): void {
  const outcomes = state.battle.shotRules.outcomes
  assign(state.battle.shotRules.claimValues)
  let left: f64 = 1
  for (let i = 0; i < outcomes.length; i++) {
    const taken = left > 1e-15 ? within(0, valueOf(outcomes[i].chance), left) : 0
    into[outcomes.length + i] = taken > 0 ? valueOf(outcomes[i].multiplier) : 0
    left -= taken
    // The first chance says that the row is whole, so it waits until no formula can fail.
    state.weights[i] = taken
  }
  for (let i = 0; i < outcomes.length; i++) into[i] = state.weights[i]
}

/** Lets the damage formulas read how the latest shot came out. */
export function noteOutcome(rolled: f64, reroll: f64): void {
  const rules = state.battle.shotRules
  cells[rules.xAt] = sum(rolled, cells[rules.flatDamageAt])
  cells[rules.rerollAt] = reroll
  cells[rules.multiplierAt] = cells[SHOT_MULTIPLIER]
  for (let i = 0; i < rules.outcomes.length; i++) cells[rules.outcomes[i].at] = f64(cells[SHOT_OUTCOME] === i)
}

/** What the spread's dice make of the damage. They are thrown last, as their size depends on it. */
export function spreadOut(spread: Spread, base: f64): f64 {
  cells[spread.baseAt] = base
  const upTo = most(0, valueOf(spread.upTo))
  let total: f64 = 0
  for (let i = 0; i < spread.dice; i++) total += luck.below(upTo + 1)
  cells[spread.upToAt] = upTo
  cells[spread.rollAt] = total
  return most(0, valueOf(spread.damage))
}
