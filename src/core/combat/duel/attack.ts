import type { Project, Terrain } from '../../project/resolved'
import { FightBuilder } from './fight'
import { GeneralStart, type BareShot } from './general-start'
import { isPlainDuel } from '../plain-duel'
import { heldWeapon, setUpDuel } from '../setup/duel'
import { woundsFoe } from '../setup/wounds'
import { USUAL_ATTACK, type Pairing } from '../fighters/armament'
import type { Outfit } from '../fighters/outfit'
import { resolveMatchup, type ResolvedMatchup } from '../matchup'
import type { AttackReport, Matchup } from '../options'
import { situationOf } from './automaton/action'
import { openingStates, stateValue } from './automaton/state'
import { meanOf } from '../shots/distribution'
import type { Offense, Situation } from '../shots/offense'
import { planOffense } from '../shots/offense-plan'
import { MAX_RESULTS, shotOf, type Shot } from '../shots/shot'
import { MISS, ShotTable } from '../shots/shot-table'
import { both, fieldOf, PLAYER, type Side } from '../variables'

/** A fighter's first shot of the usual attack, with both at full health. */
export interface FirstShot extends BareShot {
  readonly offense: Offense
  readonly situation: Situation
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

/** The usual attack's first shot in any duel, plain or not. By default it is fired from the optimal range. */
export function usualShot(
  { pairing, outfit, terrain }: Omit<ResolvedMatchup, 'warnings'>,
  attacker: Side,
  distance?: number,
  shot?: Shot,
): BareShot {
  if (isPlainDuel(pairing, outfit)) {
    const builder = new FightBuilder(pairing, outfit)
    return firstShot({ builder, outfit, terrain: terrain ?? null, attacker, distance }, shot)
  }
  const start = new GeneralStart(pairing, outfit, terrain ?? null)
  return start.shot(attacker, { distance: distance ?? start.sheets[attacker].usual.optimalRange }, shot)
}

/** The same of the player's basic skill, where one takes the usual attack's place. Null if that wounds nobody. */
export function basicShot(resolved: ResolvedMatchup): BareShot | null {
  const { pairing, outfit, terrain } = resolved
  if (basicSkillOf(pairing, outfit) === undefined) return usualShot(resolved, PLAYER)
  const start = new GeneralStart(pairing, outfit, terrain ?? null)
  const attack = start.basicAttack(PLAYER)
  const { move, strike } = start.sheets[PLAYER].moves[attack - 1]
  return woundsFoe(move, strike) ? start.shot(PLAYER, { attack, distance: strike.optimalRange }) : null
}

/** The player's, which may come from the rules, the hero or its gear. */
function basicSkillOf(pairing: Pairing, outfit: Outfit): string | undefined {
  if (isPlainDuel(pairing, outfit)) return undefined
  const [player] = setUpDuel(pairing, outfit.pieces, null).lineups[0][PLAYER].fighters
  return player.moves.find(({ isBasic }) => isBasic)?.move.skill
}

/** The player's first shot, without moves or triggers, on the terrain given or on none. */
export function attackReport(project: Project, matchup: Matchup, distance?: number): AttackReport {
  const resolved = resolveMatchup(project, matchup)
  const { pairing, outfit, warnings } = resolved
  const { rules } = pairing
  const weapon = heldWeapon(pairing)
  const { table } = usualShot(resolved, PLAYER, distance)
  const { values, chances } = table.amounts
  const notes = [...warnings]
  if ((distance ?? 0) > weapon.maxRange)
    notes.push(`"${weapon.id}" cannot fire beyond a distance of ${weapon.maxRange}.`)
  const basicSkill = basicSkillOf(pairing, outfit)
  if (basicSkill !== undefined)
    notes.push(`This is the usual attack. In a duel the skill "${basicSkill}" takes its place.`)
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
        meanOf(usualShot(resolved, PLAYER, distance, shotOf(rules, formula)).table.amounts),
      ]),
    ),
    damage: values.map((damage, i) => ({ damage, chance: chances[i] })),
    ammo: pairing.ammo?.id ?? null,
    warnings: notes,
  }
}
