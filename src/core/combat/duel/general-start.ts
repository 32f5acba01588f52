/** A duel of the general rules as it starts, for the figures of a first shot. */
import * as num from '../../formula/num'
import type { Num } from '../../formula/num'
import { memoize } from '../../memo'
import type { Terrain } from '../../project/resolved'
import type { Pairing } from '../fighters/armament'
import type { Outfit } from '../fighters/outfit'
import { EveryLuck } from '../play/every-luck'
import type { Battle } from '../rules/battle'
import { compileBattle } from '../rules/compile/compile'
import { bindName, type Owner } from '../rules/compile/names'
import { bindShotName, shotWith } from '../rules/compile/shots'
import { varies, type Bound } from '../rules/compile/values'
import { machineFor, type Pose } from '../rules/machine'
import { heldWeapon, playerCast, setUpDuel } from '../setup/duel'
import type { Sheet, Strike } from '../setup/types'
import { addWeight, fromWeights } from '../shots/distribution'
import { shotOf, type Shot, type ShotInputs } from '../shots/shot'
import { MISS, ShotTable } from '../shots/shot-table'
import { both, PLAYER, type Both, type Side } from '../variables'

/** A shot with both fighters at full health. */
export interface BareShot {
  readonly health: Both<number>
  readonly inputs: ShotInputs
  readonly table: ShotTable
}

export interface Aiming {
  /** 0 for the usual attack, then one for each move. */
  readonly attack?: number
  /** Default: where the duel starts, or the attack's optimal range if that is nearer. */
  readonly distance?: number
}

const MOST_THROWS = 20_000_000

export class GeneralStart {
  readonly sheets: Both<Sheet>
  private readonly battle: Battle

  constructor(
    readonly pairing: Pairing,
    outfit: Outfit,
    readonly terrain: Terrain | null,
  ) {
    this.battle = compileBattle(setUpDuel(pairing, outfit.pieces, terrain))
    this.sheets = both((side) => this.battle.setup.lineups[0][side].fighters[0])
  }

  /** The usual attack is 0, and the moves follow. */
  strike(side: Side, attack: number): Strike {
    const { usual, moves } = this.sheets[side]
    return attack === 0 ? usual : moves[attack - 1].strike
  }

  /** The attack that it makes when it chooses no other: its basic skill, or else the usual one. */
  basicAttack(side: Side): number {
    return this.sheets[side].moves.findIndex(({ isBasic }) => isBasic) + 1
  }

  /** How far its usual attack can be fired at all. */
  maxRange(side: Side): number {
    const { project, tier, enemy } = this.pairing
    const copies = this.sheets[side].effects.some(
      ({ effect }) => effect.kind === 'copy' && effect.copy.includes('range'),
    )
    if (side === PLAYER || copies) return heldWeapon(this.pairing).maxRange
    return (enemy.weapon ? project.castAt(tier, tier.level).row('weapons', enemy.weapon) : enemy).maxRange
  }

  /** How the effect formulas of one side read their names. */
  readerFor(side: Side): (name: string) => Num {
    const pose = { attacker: side, distance: this.pairing.tier.arena.startDistance }
    return (name) => this.valueOf(bindName(this.owner(side), name), pose)
  }

  /** `shot` says which amount the table holds; by default the damage. */
  shot(
    attacker: Side,
    aiming: Aiming = {},
    shot: Shot = shotOf(this.pairing.rules),
  ): BareShot & { distance: number } {
    const { attack = 0 } = aiming
    const { rules, tier } = this.pairing
    const strike = this.strike(attacker, attack)
    const asked = aiming.distance ?? Math.min(tier.arena.startDistance, strike.optimalRange)
    // A move is never chosen from beyond its reach.
    const distance = attack === 0 ? asked : Math.min(asked, strike.optimalRange)
    const row = attack === 0 ? undefined : this.sheets[attacker].moves[attack - 1].move
    const pose = { attacker, move: attack, distance }
    const [flatDamage, ignoreArmor] = this.battle.fields[0].fighters[attacker].moves[attack].shot!.numbers
    const { tooFarPenalty } = (attacker === PLAYER ? playerCast(this.pairing).tier : tier).arena
    const read = (name: string): Num =>
      name === 'rangePenalty' && distance > strike.optimalRange
        ? tooFarPenalty
        : this.valueOf(bindShotName(this.owner(attacker), strike, row, name), pose)
    const inputs = {
      read,
      dice: strike.dice,
      flatDamage: this.valueOf(flatDamage, pose),
      ignoreArmor: Math.max(0, Math.min(1, num.toFloat(this.valueOf(ignoreArmor, pose)))),
    }
    const health = both((side) => this.sheets[side].maxHealth)
    if (attack === 0 && distance > this.maxRange(attacker))
      return { health, inputs, distance, table: new ShotTable([]) }
    const isSpread = rules.spread !== undefined && shot === shotOf(rules)
    return {
      health,
      inputs,
      distance,
      table: isSpread ? this.spreadTable(inputs, pose) : shot.table(inputs),
    }
  }

  /** Only the general rules know the spread's dice, so every throw of theirs is tried. */
  private spreadTable({ read, dice, flatDamage, ignoreArmor }: ShotInputs, pose: Pose): ShotTable {
    const shot = shotWith(this.pairing.rules, dice, flatDamage, num.nearestFraction(ignoreArmor), read)
    const throwWith = machineFor(this.battle).throwerIn(pose, shot)
    const luck = new EveryLuck({ ways: MOST_THROWS })
    const found = new Map<string, { outcome: number; multiplier: number; weights: Map<number, number> }>()
    do {
      const { outcome, multiplier, damage } = throwWith(luck)
      if (outcome === MISS) continue
      const impact = memoize(found, `${outcome},${multiplier}`, () => ({
        outcome,
        multiplier,
        weights: new Map<number, number>(),
      }))
      addWeight(impact.weights, damage, luck.chance)
    } while (luck.nextWay())
    return new ShotTable(
      [...found.values()].map(({ outcome, multiplier, weights }) => {
        const chance = [...weights.values()].reduce((a, b) => a + b)
        const key = `spread ${outcome},${multiplier}:${[...weights].join()}`
        const amounts = fromWeights(key, new Map([...weights].map(([dealt, own]) => [dealt, own / chance])))
        return {
          key,
          outcome,
          multiplier: num.nearestFraction(multiplier),
          chance,
          results: weights.size,
          amounts: () => amounts,
          draw(random): number {
            let spot = random.next()
            return amounts.values.at(amounts.chances.findIndex((share) => (spot -= share) < 0))!
          },
          wideRolls: null,
        }
      }),
    )
  }

  private valueOf(bound: Bound, pose: Pose): Num {
    return varies(bound) ? num.nearestFraction(machineFor(this.battle).valueIn(pose, bound)) : bound
  }

  private owner(side: Side): Owner {
    const { sheets } = this
    const { layout, fields } = this.battle
    const { at } = fields[0].fighters[side]
    const levels = sheets.map(({ level }) => level)
    return {
      rules: this.pairing.rules,
      layout,
      sheets,
      sheet: sheets[side],
      levels,
      index: side,
      side,
      at,
      cellsRead: new Set(),
    }
  }
}
