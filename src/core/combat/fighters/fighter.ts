import { evaluate } from '../../formula/evaluate'
import { namesIn } from '../../formula/expr'
import * as num from '../../formula/num'
import type { Num } from '../../formula/num'
import { InputError } from '../../problem'
import { LIMITS } from '../../project/limits'
import type { Counter, Row, Rules, Terrain, Tier } from '../../project/resolved'
import { fieldOf, other, PLAYER, sideOf, type Both, type Side, type Variable } from '../variables'
import { USUAL_ATTACK, type Armament, type PairedRows } from './armament'
import type { Guard, Outfit } from './outfit'
import { ratingAgainst, statOf } from './terms'

type Gear = Pick<Row, 'stats'> & Partial<Pick<Row, 'tags'>>

/** A fighter's numbers before the duel. */
export interface Fighter {
  readonly armament: Armament
  readonly maxHealth: number
  readonly hitPenalty: Num
  readonly defense: Num
  readonly bonus: Num
  readonly flatDamage: Num
  /** One against each of the foe's attacks. */
  readonly guards: readonly Guard[]
  /** The rows whose custom stats add up to its own, and whose tags it has. */
  readonly gear: readonly Gear[]
  readonly worn: readonly Gear[]
}

export function playerOf(
  pairing: PairedRows,
  [armament, foe]: Both<Armament>,
  outfit: Outfit,
  terrain: Terrain | null,
): Fighter {
  const { tier, weapon, ammo } = pairing
  const gear = ammo ? [tier, weapon, ammo] : [tier, weapon]
  return {
    armament,
    maxHealth: plainHealths.get(tier) ?? playerHealth(pairing, [...gear, ...outfit.pieces]),
    hitPenalty: outfit.hitPenalty,
    defense: num.add(tier.defense, outfit.defense),
    bonus: (weapon.class === null ? undefined : terrain?.damageBonus.get(weapon.class)) ?? 0,
    flatDamage: tier.flatDamage,
    guards: foe.attacks.map(({ damageType }) => {
      const { armor, resist } = outfit.guardAgainst(damageType)
      return { armor: num.add(armor, terrain?.cover ?? 0), resist }
    }),
    gear,
    worn: outfit.pieces,
  }
}

export function enemyOf({ enemy }: PairedRows, [foe, armament]: Both<Armament>): Fighter {
  return {
    armament,
    maxHealth: enemy.health,
    hitPenalty: 0,
    defense: enemy.defense,
    bonus: 0,
    flatDamage: 0,
    guards: foe.attacks.map(({ damageType }) => ({
      armor: ratingAgainst(enemy, damageType),
      resist: enemy.resist.get(damageType) ?? 0,
    })),
    gear: [enemy],
    worn: [],
  }
}

/** The player's health, cached by tier where `rules.health` reads no stat. */
const plainHealths = new WeakMap<Tier, number>()

function playerHealth({ rules, tier, weapon }: PairedRows, rows: readonly Gear[]): number {
  let readsStats = false
  const read = (name: string): Num => {
    if (name === 'level') return tier.level
    readsStats = true
    return statOf(rows, name.slice('self.'.length))
  }
  const health = num.wholePart(evaluate(rules.health, read))
  if (health >= 1 && health <= LIMITS.health) {
    if (!readsStats) plainHealths.set(tier, health)
    return health
  }
  const found = `gives the player ${health} health with ${weapon.name} in ${tier.name}`
  throw InputError.at(rules.health.place, `${found}; it must be from 1 to 1,000,000,000`)
}

/** The value of a variable that cannot change during the duel. */
export function fixedValue(fighters: Both<Fighter>, level: Num, variable: Variable): Num {
  const side = sideOf(variable)
  if (side === null) return level
  const { maxHealth, guards, gear, worn } = fighters[side]
  const field = fieldOf(variable)
  if (field === 'maxHealth') return maxHealth
  if (field === 'armor') return guards[USUAL_ATTACK].armor
  const rows = [...gear, ...worn]
  if (!field.startsWith('tags.')) return statOf(rows, field)
  return Number(rows.some(({ tags }) => tags?.includes(field.slice('tags.'.length))))
}

/** Whether the player's weapon, armor or terrain can change the player's health, or any of these fixed values. */
export function variesWithGear(rules: Rules, variables: readonly Variable[]): boolean {
  const varies = (variable: Variable): boolean =>
    fieldOf(variable) === 'armor' || (sideOf(variable) === PLAYER && fieldOf(variable) !== 'maxHealth')
  return [...namesIn(rules.health.expr)].some((name) => name !== 'level') || variables.some(varies)
}

export function counterLimits(counter: Counter, read: (name: string) => Num): { start: number; max: number } {
  const max = Math.max(0, num.wholePart(evaluate(counter.max, read)))
  return { start: Math.min(max, Math.max(0, num.wholePart(evaluate(counter.start, read)))), max }
}

/** The numbers that the rules read by a bare name, before modifiers. */
export interface ShotNumbers extends Guard {
  readonly accuracy: Num
  readonly hitPenalty: Num
  readonly defense: Num
  readonly bonus: Num
  readonly flatDamage: Num
}

export const SHOT_NUMBERS = [
  'accuracy',
  'hitPenalty',
  'bonus',
  'flatDamage',
  'defense',
  'armor',
  'resist',
] as const

export function shotNumbers(fighters: Both<Fighter>, attacker: Side, attack: number): ShotNumbers {
  const { armament, hitPenalty, bonus, flatDamage } = fighters[attacker]
  const { defense, guards } = fighters[other(attacker)]
  const { armor, resist } = guards[attack]
  return {
    accuracy: armament.attacks[attack].accuracy,
    hitPenalty,
    bonus,
    flatDamage,
    defense,
    armor,
    resist,
  }
}
