/** A duel of the general rules as it starts, for the figures of a first shot. */
import * as num from '../../formula/num'
import type { Num } from '../../formula/num'
import { memoize } from '../../memo'
import type { Terrain } from '../../project/resolved'
import type { Pairing } from '../fighters/armament'
import type { Outfit } from '../fighters/outfit'
import { EveryLuck } from '../play/every-luck'
import { newState } from '../rules/advance'
import type { Battle, BattleState } from '../rules/battle'
import { PLACE, TURN } from '../rules/cells'
import { compileBattle } from '../rules/compile/compile'
import { bindName, type Bound, type Owner } from '../rules/compile/names'
import { bindShotName } from '../rules/compile/shots'
import { dieOf } from '../rules/luck'
import { addUpModifiers } from '../rules/shot'
import { FIRST_INPUT, FLAT_DAMAGE, IGNORE_ARMOR, ShotTable as ThrownShot } from '../rules/shot-table'
import { setUpDuel } from '../setup/duel'
import type { Sheet, Strike } from '../setup/types'
import { addWeight, fromWeights } from '../shots/distribution'
import { shotOf, type Shot, type ShotInputs } from '../shots/shot'
import { MISS, ShotTable } from '../shots/shot-table'
import { both, ENEMY, other, PLAYER, type Both, type Side } from '../variables'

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
    this.sheets = both((side) => this.battle.fields[0].fighters[side].sheet)
  }

  /** The usual attack is 0, and the moves follow. */
  strike(side: Side, attack: number): Strike {
    const { usual, moves } = this.sheets[side]
    return attack === 0 ? usual : moves[attack - 1].strike
  }

  /** How far its usual attack can be fired at all. */
  maxRange(side: Side): number {
    const { project, tier, weapon, enemy } = this.pairing
    const copies = this.sheets[side].effects.some(
      ({ effect }) => effect.kind === 'copy' && effect.copy.includes('range'),
    )
    if (side === PLAYER || copies) return weapon.maxRange
    return (enemy.weapon ? project.castAt(tier, tier.level).row('weapons', enemy.weapon) : enemy).maxRange
  }

  /** How the effect formulas of one side read their names. */
  readerFor(side: Side): (name: string) => Num {
    const state = this.stateAt(side, this.pairing.tier.arena.startDistance)
    return (name) => valueOf(bindName(this.owner(side), name), state)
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
    const state = this.stateAt(attacker, distance)
    const [move, target] = [state.field.fighters[attacker].moves[attack], state.other!]
    addUpModifiers(state, state.field.fighters[attacker], move, target)
    const { numbers } = move.tableFor(state)
    const read = (name: string): Num =>
      name === 'rangePenalty' && distance > strike.optimalRange
        ? tier.arena.tooFarPenalty
        : valueOf(bindShotName(this.owner(attacker), strike, row, name), state)
    const inputs = {
      read,
      dice: strike.dice,
      flatDamage: num.nearestFraction(numbers[FLAT_DAMAGE]),
      ignoreArmor: Math.max(0, Math.min(1, numbers[IGNORE_ARMOR])),
    }
    const health = both((side) => this.sheets[side].maxHealth)
    if (attack === 0 && distance > this.maxRange(attacker))
      return { health, inputs, distance, table: new ShotTable([]) }
    const isSpread = rules.spread !== undefined && shot === shotOf(rules)
    return {
      health,
      inputs,
      distance,
      table: isSpread ? this.spreadTable(inputs, numbers) : shot.table(inputs),
    }
  }

  /** Only the general rules know the spread's dice, so every throw of theirs is tried. */
  private spreadTable({ read, dice }: ShotInputs, numbers: readonly number[]): ShotTable {
    const { shotRules } = this.battle
    const own = [...numbers.slice(0, FIRST_INPUT), ...shotRules.inputs.map((name) => num.toFloat(read(name)))]
    const thrown = new ThrownShot(shotRules, own, dieOf(dice))
    const luck = new EveryLuck({ ways: MOST_THROWS })
    const found = new Map<string, { outcome: number; multiplier: number; weights: Map<number, number> }>()
    do {
      const { outcome, multiplier, damage } = thrown.throw(luck, NaN)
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

  private stateAt(side: Side, distance: number): BattleState {
    const state = newState(this.battle, new EveryLuck({ ways: 1 }))
    const { fighters } = state.field
    state.cells[TURN] = 1
    state.cells[fighters[ENEMY].at + PLACE] = distance
    state.field = { ...state.field, isMelee: false }
    state.other = fighters[other(side)]
    return state
  }

  private owner(side: Side): Owner {
    const { sheets } = this
    const { layout, fields } = this.battle
    const { sheet, at } = fields[0].fighters[side]
    const levels = sheets.map(({ level }) => level)
    return {
      rules: this.pairing.rules,
      layout,
      sheets,
      sheet,
      levels,
      index: side,
      side,
      at,
      cellsRead: new Set(),
    }
  }
}

function valueOf(bound: Bound, state: BattleState): Num {
  return typeof bound === 'function' ? num.nearestFraction(bound(state)) : bound
}
