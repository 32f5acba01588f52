import { firstShot, type FirstShot } from '../combat/duel/attack'
import { DuelSolver } from '../combat/duel/duel-solver'
import { FightBuilder } from '../combat/duel/fight'
import { GeneralStart, type Aiming } from '../combat/duel/general-start'
import { USUAL_ATTACK, type Pairing } from '../combat/fighters/armament'
import { fixedValue, type Fighter } from '../combat/fighters/fighter'
import type { Outfit } from '../combat/fighters/outfit'
import { resolveMatchup } from '../combat/matchup'
import { DEFAULT_SOLVE_OPTIONS, type Matchup } from '../combat/options'
import { situationOf } from '../combat/duel/automaton/action'
import type { Script } from '../combat/duel/automaton/script'
import { openingStates, stateValue } from '../combat/duel/automaton/state'
import { shotOf, type Shot } from '../combat/shots/shot'
import { fieldOf, isFixed, sideOf, variableOf, type Both, type Side } from '../combat/variables'
import type { Perk, Project, Terrain } from '../project/resolved'
import type { Reader } from './worked-formula'

/** A first shot of any attack, and where it is fired from. */
export interface OpeningShot extends FirstShot {
  readonly attacker: Side
  readonly distance: number
}

/** A matchup as its duel starts, on the terrain asked for or else the enemy's most common one. */
export function startOf(project: Project, matchup: Matchup): DuelStart | GeneralStart {
  const { pairing, outfit, terrain } = resolveMatchup(project, matchup)
  const solver = new DuelSolver(pairing, DEFAULT_SOLVE_OPTIONS, terrain)
  const ground = solver.terrains[solver.weights.indexOf(Math.max(...solver.weights))]
  return solver.isPlainIn(outfit)
    ? new DuelStart(pairing, outfit, ground)
    : new GeneralStart(pairing, outfit, ground)
}

export function perksOf(start: DuelStart | GeneralStart, side: Side): readonly Perk[] {
  return (start instanceof DuelStart ? start.builder.armaments : start.sheets)[side].perks
}

/** The start of a plain duel, whose every number can be traced to its rows. */
export class DuelStart {
  readonly builder: FightBuilder
  readonly fighters: Both<Fighter>
  readonly script: Script

  constructor(
    readonly pairing: Pairing,
    readonly outfit: Outfit,
    readonly terrain: Terrain | null,
  ) {
    this.builder = new FightBuilder(pairing, outfit)
    this.fighters = this.builder.fighters(outfit, this.terrain)
    this.script = this.builder.script(this.fighters)
  }

  /** `shot` says which amount the table holds; by default the damage. */
  shot(attacker: Side, aiming: Aiming = {}, shot: Shot = shotOf(this.pairing.rules)): OpeningShot {
    const { builder, outfit, terrain, script } = this
    const { attack = USUAL_ATTACK } = aiming
    const { optimalRange } = builder.armaments[attacker].attacks[attack]
    const asked = aiming.distance ?? Math.min(script.startDistance, optimalRange)
    // A move is never chosen from beyond its reach.
    const distance = attack === USUAL_ATTACK ? asked : Math.min(asked, optimalRange)
    const usual = firstShot({ builder, outfit, terrain, attacker, distance }, shot)
    if (attack === USUAL_ATTACK) return { ...usual, attacker, distance }

    const situation = {
      ...situationOf(script, { ...openingStates(script)[0], attack, distance }, attacker),
      values: usual.situation.values,
    }
    const inputs = usual.offense.inputs(situation, usual.health)
    return { ...usual, attacker, distance, situation, inputs, table: shot.table(inputs) }
  }

  /** How the effect formulas of `owner` read their names as the duel starts. */
  readerFor(owner: Side, distance: number = this.script.startDistance): Reader {
    const { fighters, pairing, script } = this
    const state = { ...openingStates(script)[0], distance }
    return (name) => {
      const variable = variableOf(name, owner)
      if (isFixed(variable, pairing.rules.counters)) return fixedValue(fighters, pairing.tier.level, variable)
      const side = sideOf(variable)
      const isHealth = side !== null && fieldOf(variable) === 'health'
      return isHealth ? fighters[side].maxHealth : stateValue(script, state, variable)
    }
  }
}
