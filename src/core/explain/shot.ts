import { USUAL_ATTACK } from '../combat/fighters/armament'
import type { Matchup } from '../combat/options'
import { woundsFoe } from '../combat/setup/wounds'
import { meanOf } from '../combat/shots/distribution'
import { shotOf } from '../combat/shots/shot'
import { MISS, outcomeSet, type ShotTable } from '../combat/shots/shot-table'
import { damageInputs } from '../combat/shots/spread'
import type { Aiming, GeneralStart } from '../combat/duel/general-start'
import { ENEMY, other, type Side } from '../combat/variables'
import { toFloat } from '../formula/num'
import type { Project } from '../project/resolved'
import { wholeBins } from './bins'
import { DuelStart, startOf } from './duel-start'
import { sumIn, type Sum } from './sums'
import { workThrow, type WorkedThrow } from './throw'

export interface ShotQuestion {
  readonly matchup: Matchup
  /** 0 for the player, 1 for the enemy. */
  readonly attacker: Side
  /** One of `attacks`. Default: the basic skill, or else the usual attack. */
  readonly attack?: number
  /** Default: where the duel starts, or the attack's optimal range if that is nearer. */
  readonly distance?: number
  /** Default: the first throw that connects. */
  readonly seed?: number
}

export interface OutcomeFigures {
  readonly name: string
  readonly chance: number
  /** Given that it happens. */
  readonly meanDamage: number
  /** The chance of this outcome with a damage in each of `damageLabels`. */
  readonly byDamage: readonly number[]
}

export interface WorkedShot {
  readonly attacker: string
  readonly target: string
  readonly attack: number
  /** The usual attack, and each move that fires. */
  readonly attacks: readonly { readonly attack: number; readonly name: string }[]
  readonly distance: number
  readonly terrain: string | null
  /** What the rules read from the two fighters. */
  readonly inputs: readonly Sum[]
  /** Null beyond the attacker's reach. */
  readonly thrown: WorkedThrow | null
  /** The rules' spread then varies the damage of `thrown`. The odds count it. */
  readonly isSpread: boolean
  readonly outcomes: readonly OutcomeFigures[]
  readonly miss: number
  /** A miss counts 0. */
  readonly meanDamage: number
  readonly damageLabels: readonly string[]
  readonly extras: readonly { readonly name: string; readonly mean: number }[]
}

const MAX_BARS = 40
const USUAL = 'Usual attack'

function spreadOf(table: ShotTable, names: readonly string[]): Pick<WorkedShot, 'outcomes' | 'damageLabels'> {
  const blends = names.map((_, index) => table.blend(outcomeSet([index])))
  const ends = blends.flatMap(({ chance, damage }) =>
    chance > 0 ? [damage.values[0], damage.values.at(-1)!] : [],
  )
  const bins =
    ends.length > 0 ? wholeBins(Math.min(...ends), Math.max(...ends), MAX_BARS) : wholeBins(0, 0, 1)
  return {
    damageLabels: bins.labels,
    outcomes: blends.map(({ chance, damage }, index) => ({
      name: names[index],
      chance: table.chanceOf(index),
      meanDamage: meanOf(damage),
      byDamage: bins.gather(chance > 0 ? damage.values : [], damage.chances).map((share) => share * chance),
    })),
  }
}

interface Attacker {
  readonly name: string
  readonly maxRange: number
  /** The usual attack, and then each move. */
  readonly attacks: readonly { readonly name: string; readonly shots: number }[]
  /** The one that it makes when it chooses no other. */
  readonly basic: number
}

function attackerOf(start: DuelStart | GeneralStart, side: Side): Attacker {
  if (start instanceof DuelStart) {
    const { moves, attacks, maxRange } = start.builder.armaments[side]
    return {
      name: side === ENEMY ? start.pairing.enemy.name : 'Player',
      maxRange,
      basic: USUAL_ATTACK,
      attacks: attacks.map(({ shots }, index) => ({ name: moves[index - 1]?.name ?? USUAL, shots })),
    }
  }
  const { name, usual, moves } = start.sheets[side]
  // The panel speaks of shots that wound the foe.
  const wounding = moves.map(({ move, strike }) => ({
    name: move.name,
    shots: woundsFoe(move, strike) ? strike.shots : 0,
  }))
  return {
    name,
    maxRange: start.maxRange(side),
    basic: start.basicAttack(side),
    attacks: [{ name: USUAL, shots: usual.shots }, ...wounding],
  }
}

function sumsOf(start: DuelStart | GeneralStart, attacker: Side, aiming: Aiming): Sum[] {
  const inputs = damageInputs(start.pairing.rules)
  if (!(start instanceof DuelStart)) {
    const { read } = start.shot(attacker, aiming).inputs
    return inputs.map((name) => ({ name, total: toFloat(read(name)), parts: [] }))
  }
  const opening = start.shot(attacker, aiming)
  const hidden = ['flatDamage', 'ignoreArmor'].map((name) => sumIn(start, opening, name))
  return [
    ...inputs.map((name) => sumIn(start, opening, name)),
    ...hidden.filter(({ parts }) => parts.length > 0),
  ]
}

/** One fighter's first shot: what it reads, one throw worked through, and the odds over all throws. */
export function workShot(project: Project, question: ShotQuestion): WorkedShot {
  const { rules } = project
  const { attacker, seed } = question
  const duelStart = startOf(project, question.matchup)
  const { name, attacks, basic, maxRange } = attackerOf(duelStart, attacker)
  const firing = attacks
    .map((own, attack) => ({ attack, name: own.name }))
    .filter(({ attack }) => attack === USUAL_ATTACK || attacks[attack].shots > 0)
  const attack =
    [question.attack, basic].find((wanted) => firing.some((entry) => entry.attack === wanted)) ?? USUAL_ATTACK
  const aiming = { attack, distance: question.distance }
  const { table, inputs, distance } = duelStart.shot(attacker, aiming)
  const shot = shotOf(rules)
  return {
    attacker: name,
    target: attackerOf(duelStart, other(attacker)).name,
    attack,
    attacks: firing,
    distance,
    terrain: duelStart.terrain?.name ?? null,
    inputs: sumsOf(duelStart, attacker, aiming),
    isSpread: rules.spread !== undefined,
    thrown: attack === USUAL_ATTACK && distance > maxRange ? null : workThrow(shot, inputs, seed),
    ...spreadOf(
      table,
      rules.outcomes.map(({ name }) => name),
    ),
    miss: table.chanceOf(MISS),
    meanDamage: meanOf(table.amounts),
    extras: rules.extras.map(({ name, formula }) => ({
      name,
      mean: meanOf(duelStart.shot(attacker, aiming, shotOf(rules, formula)).table.amounts),
    })),
  }
}
