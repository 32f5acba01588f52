import { add, multiply, subtract, type Num } from '../../formula/num'
import type { Ammo } from '../../project/resolved'
import { diceOf } from '../shots/dice'
import { shotOf } from '../shots/shot'
import { ENEMY, fieldOf, isFixed, PLAYER, sideOf, variableOf, type Both } from '../variables'
import { armamentsOf, type PairedRows } from './armament'
import { counterLimits, enemyOf, fixedValue, playerOf, type Fighter } from './fighter'
import { Outfit } from './outfit'
import { ratingAgainst, typeMultiplier } from './terms'

type Unloaded = Omit<PairedRows, 'ammo'>

/** What a name with a dot, such as `target.health`, reads before the first shot with this ammunition. */
type StartReader = (ammo: Ammo, name: string) => Num

export interface AmmoScore {
  readonly ammo: Ammo
  readonly score: number
}

/** In the project's order. */
export function ammoScores(pairing: Unloaded, atStart?: StartReader): AmmoScore[] {
  const { rules, tier, weapon, enemy } = pairing
  const inDuel: StartReader = (ammo, name) => atTheStart({ rules, tier, weapon, enemy, ammo }, ammo, name)
  return weapon.ammo.map((ammo) => ({ ammo, score: scoreOf(pairing, ammo, atStart ?? inDuel) }))
}

/** The highest score, and the first listed on a tie. */
export function bestAmmo(accepted: readonly Ammo[], scores: () => readonly AmmoScore[]): Ammo | null {
  if (accepted.length < 2) return accepted[0] ?? null
  const beats = (a: AmmoScore, b: AmmoScore): boolean =>
    a.score - b.score > 1e-12 * Math.max(1, Math.abs(b.score))
  return scores().reduce((best, entry) => (beats(entry, best) ? entry : best)).ammo
}

/** A bare shot at the start of a duel: no armor worn, mastery, perks, tier numbers, terrain or penalties. */
function scoreOf(pairing: Unloaded, ammo: Ammo, atStart: StartReader): number {
  const { rules, tier, weapon, enemy } = pairing
  const unresisted = subtract(1, enemy.resist.get(ammo.damageType) ?? 0)
  const bare: Partial<Record<string, Num>> = {
    armor: ratingAgainst(enemy, ammo.damageType),
    resist: subtract(1, multiply(unresisted, typeMultiplier(rules, ammo.damageType, enemy.tags))),
    accuracy: add(weapon.accuracy, ammo.accuracy),
    defense: enemy.defense,
    level: tier.level,
    turn: 1,
    distance: tier.arena.startDistance,
  }
  const read = (name: string): Num => (name.includes('.') ? atStart(ammo, name) : (bare[name] ?? 0))
  const shot = shotOf(rules, rules.ammoScore ?? rules.damage)
  return weapon.shots * shot.table({ read, dice: diceOf(ammo.damage), flatDamage: 0, ignoreArmor: 0 }).mean
}

/** What a name such as `target.health` reads before the first shot. */
function atTheStart(pairing: PairedRows, ammo: Ammo, name: string): Num {
  const { rules, tier, weapon } = pairing
  const naked = new Outfit(rules, tier, [])
  const armaments = armamentsOf(pairing, naked)
  const whole: Both<Fighter> = [playerOf(pairing, armaments, naked, null), enemyOf(pairing, armaments)]
  const variable = variableOf(name, PLAYER)
  if (isFixed(variable, rules.counters))
    return fixedValue([{ ...whole[PLAYER], gear: [weapon, ammo] }, whole[ENEMY]], tier.level, variable)
  const side = sideOf(variable)!
  if (fieldOf(variable) === 'health') return whole[side].maxHealth
  const counter = rules.counters.find((entry) => entry.name === fieldOf(variable))
  return counter
    ? counterLimits(counter, (own) => fixedValue(whole, tier.level, variableOf(own, side))).start
    : 0
}
