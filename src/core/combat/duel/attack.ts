import type { Project, Terrain } from '../../project/resolved'
import { FightBuilder } from './fight'
import { USUAL_ATTACK } from '../fighters/armament'
import type { Outfit } from '../fighters/outfit'
import { resolveMatchup } from '../matchup'
import type { AttackReport, Matchup } from '../options'
import { situationOf } from './automaton/action'
import { openingStates, stateValue } from './automaton/state'
import { meanOf } from '../shots/distribution'
import type { Offense, Situation } from '../shots/offense'
import { planOffense } from '../shots/offense-plan'
import { MAX_RESULTS, shotOf, type Shot, type ShotInputs } from '../shots/shot'
import { MISS, ShotTable } from '../shots/shot-table'
import { both, fieldOf, PLAYER, type Both, type Side } from '../variables'

/** A fighter's first shot of the usual attack, with both at full health. */
export interface FirstShot {
  readonly offense: Offense
  readonly situation: Situation
  readonly health: Both<number>
  readonly inputs: ShotInputs
  readonly table: ShotTable
}

export interface ShotSetting {
  readonly builder: FightBuilder
  readonly outfit: Outfit
  readonly terrain: Terrain | null
  readonly attacker: Side
  /** Default: the attacker's optimal range. */
  readonly distance?: number
}

/** `shot` says which amount the table holds; by default the damage. */
export function firstShot(
  setting: ShotSetting,
  shot: Shot = shotOf(setting.builder.pairing.rules),
): FirstShot {
  const { builder, outfit, terrain, attacker } = setting
  const { attacks, maxRange } = builder.armaments[attacker]
  const { optimalRange } = attacks[USUAL_ATTACK]
  const distance = setting.distance ?? optimalRange
  const fighters = builder.fighters(outfit, terrain)
  const script = builder.script(fighters)
  const state = { ...openingStates(script)[0], distance }
  const plan = planOffense(shot, builder.armaments, attacker)
  const known = plan.changing.filter((variable) => fieldOf(variable) !== 'health')
  const usual = situationOf(script, state, attacker)
  const situation: Situation = {
    ...usual,
    range: distance > optimalRange ? 'tooFar' : usual.range,
    values: new Map(known.map((variable) => [variable, stateValue(script, state, variable)])),
  }
  const offense = builder.offense(fighters, plan)
  const health = both((side) => fighters[side].maxHealth)
  const inputs = offense.inputs(situation, health)
  return {
    offense,
    situation,
    health,
    inputs,
    table: distance > maxRange ? new ShotTable([]) : shot.table(inputs),
  }
}

/** The player's first shot, without moves or triggers, on the terrain given or on none. */
export function attackReport(project: Project, matchup: Matchup, distance?: number): AttackReport {
  const { pairing, outfit, terrain, warnings } = resolveMatchup(project, matchup)
  const { rules, weapon } = pairing
  const setting = {
    builder: new FightBuilder(pairing, outfit),
    outfit,
    terrain: terrain ?? null,
    attacker: PLAYER,
    distance,
  } as const
  const { table } = firstShot(setting)
  const { values, chances } = table.amounts
  const notes = [...warnings]
  if ((distance ?? 0) > weapon.maxRange)
    notes.push(`"${weapon.id}" cannot fire beyond a distance of ${weapon.maxRange}.`)
  if (table.results > MAX_RESULTS)
    notes.push(
      `The damage roll has too many results to list, so ${MAX_RESULTS} evenly spread ones stand in for them.`,
    )
  return {
    tier: pairing.tier.tier,
    distance: distance ?? weapon.optimalRange,
    outcomes: Object.fromEntries([
      ...rules.outcomes.map(({ name }, i) => [name, table.chanceOf(i)]),
      ['miss', table.chanceOf(MISS)],
    ]),
    meanDamage: meanOf(table.amounts),
    extras: Object.fromEntries(
      rules.extras.map(({ name, formula }) => [
        name,
        meanOf(firstShot(setting, shotOf(rules, formula)).table.amounts),
      ]),
    ),
    damage: values.map((damage, i) => ({ damage, chance: chances[i] })),
    ammo: pairing.ammo?.id ?? null,
    warnings: notes,
  }
}
