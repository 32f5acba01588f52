/**
 * Throws a shot's real dice, and fills in its table with what each throw gives as it comes up.
 * So the same luck gives the same shot, however full the table is.
 */
import { MISS, SHOT_DAMAGE, SHOT_MULTIPLIER, SHOT_OUTCOME } from './cells'
import { most } from './doubles'
import { valueOf } from './formula'
import * as luck from './luck'
import { assign, claim, noteOutcome, spreadOut } from './shot-rules'
import { loadNumbers, ShotTable } from './shot-tables'
import { cells, isLogged, state } from './state'

/** The damage dice of the latest throw, while it is logged. */
export let rolledDamage: f64 = 0

/** Leaves the result in the shot's cells. `rolled` is the damage where it has been rolled already, and else NaN. */
export function throwShot(table: ShotTable, rolled: f64): void {
  const rules = state.battle.shotRules
  const outcomes = rules.outcomes.length
  const rolls = rules.rolls
  let claimThrow = 0
  let damageThrow = 0
  for (let i = 0, count = rolls.length; i < count; i++) {
    const roll = rolls[i]
    const above = luck.aboveLowest(roll.die)
    cells[roll.at] = roll.die.lowest + <f64>above
    claimThrow += <i32>above * roll.claimStride
    damageThrow += <i32>above * roll.damageStride
  }
  const hasRows = table.claims !== null
  const claims = changetype<StaticArray<f64>>(
    hasRows ? changetype<usize>(table.claims) + 16 * outcomes * claimThrow : state.top,
  )
  if (!hasRows || isUnknown(claims[0])) workOutClaims(table, claims)
  const outcome = luck.pick(claims, outcomes, 1)
  if (outcome === outcomes) {
    cells[SHOT_OUTCOME] = MISS
    cells[SHOT_MULTIPLIER] = cells[SHOT_DAMAGE] = 0
    if (isLogged) rolledDamage = 0
    return
  }
  cells[SHOT_OUTCOME] = outcome
  cells[SHOT_MULTIPLIER] = claims[outcomes + outcome]

  const die = table.damage
  const reroll = table.reroll
  const first = isUnknown(rolled) ? luck.aboveLowest(die) : <i64>(rolled - die.lowest)
  const second = reroll === null ? 0 : luck.aboveLowest(reroll)
  const ignoresArmor = luck.happens(table.ignoreArmor)
  let cell = (damageThrow * outcomes + outcome) * table.ways + <i32>first
  if (reroll !== null) cell += <i32>die.results * <i32>second
  if (ignoresArmor) cell += table.ways >> 1
  if (isLogged) rolledDamage = die.lowest + <f64>first
  const known = hasRows ? table.damages[cell] : NaN
  if (!isUnknown(known) && rules.spread === null) cells[SHOT_DAMAGE] = known
  else {
    loadNumbers(table)
    noteOutcome(die.lowest + <f64>first, reroll === null ? 0 : reroll.lowest + <f64>second)
    cells[SHOT_DAMAGE] = workOutDamage(table, cell, known, ignoresArmor)
  }
}

/** As `isNaN`, but in one comparison. */
function isUnknown(value: f64): bool {
  return !(value >= -Infinity)
}

function workOutClaims(table: ShotTable, into: StaticArray<f64>): void {
  loadNumbers(table)
  claim(into)
}

function workOutDamage(table: ShotTable, cell: i32, known: f64, ignoresArmor: bool): f64 {
  const rules = state.battle.shotRules
  const spread = rules.spread
  let damage = known
  if (isUnknown(damage) || spread!.readsValues) assign(rules.damageValues)
  // The rules' values come before the armor is ignored, and so have read all of it.
  if (ignoresArmor && rules.armorAt !== 0) cells[rules.armorAt] = 0
  if (isUnknown(damage)) {
    damage = most(0, valueOf(rules.damage))
    if (table.claims !== null) table.damages[cell] = damage
  }
  return spread === null ? damage : spreadOut(spread, damage)
}
