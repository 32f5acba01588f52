import type { Num } from '../../formula/num'
import type { Ammo } from '../../project/resolved'
import { add } from '../../formula/num'
import { diceOf } from '../shots/dice'
import { meanOf } from '../shots/distribution'
import { shotOf } from '../shots/shot'
import { ENEMY, fieldOf, isFixed, PLAYER, sideOf, variableOf, type Both } from '../variables'
import { armamentsOf, USUAL_ATTACK, type Pairing } from './armament'
import { counterLimits, enemyOf, fixedValue, playerOf, type Fighter } from './fighter'
import { Outfit } from './outfit'

type Unloaded = Omit<Pairing, 'ammo'>

export interface AmmoScore {
  readonly ammo: Ammo
  readonly score: number
}

/** In the project's order. */
export function ammoScores(pairing: Unloaded): AmmoScore[] {
  const { rules, tier, weapon, enemy } = pairing
  const naked = new Outfit(rules, tier, [])
  return weapon.ammo.map((ammo) => ({
    ammo,
    score: scoreOf({ rules, tier, weapon, enemy, ammo }, ammo, naked),
  }))
}

/** The highest score, and the first listed on a tie. */
export function chooseAmmo(pairing: Unloaded): Ammo | null {
  if (pairing.weapon.ammo.length < 2) return pairing.weapon.ammo[0] ?? null
  const beats = (a: AmmoScore, b: AmmoScore): boolean =>
    a.score - b.score > 1e-12 * Math.max(1, Math.abs(b.score))
  return ammoScores(pairing).reduce((best, entry) => (beats(entry, best) ? entry : best)).ammo
}

/** A bare shot at the start of a duel: no armor worn, mastery, perks, tier numbers, terrain or penalties. */
function scoreOf(pairing: Pairing, ammo: Ammo, naked: Outfit): number {
  const { rules, tier, weapon, enemy } = pairing
  const armaments = armamentsOf(pairing, naked)
  const player = playerOf(pairing, armaments, naked, null)
  const fighters: Both<Fighter> = [{ ...player, statRows: [weapon, ammo] }, enemyOf(pairing, armaments)]
  const bare = new Map<string, Num>([
    ...Object.entries(fighters[ENEMY].guards[USUAL_ATTACK]),
    ['accuracy', add(weapon.accuracy, ammo.accuracy)],
    ['defense', enemy.defense],
    ['turn', 1],
    ['distance', tier.arena.startDistance],
  ])
  const read = (name: string): Num => {
    const variable = variableOf(name, PLAYER)
    if (isFixed(variable, rules.counters)) return fixedValue(fighters, tier.level, variable)
    const side = sideOf(variable)
    if (side === null) return bare.get(name) ?? 0
    if (fieldOf(variable) === 'health') return fighters[side].maxHealth
    const counter = rules.counters.find((entry) => entry.name === fieldOf(variable))
    const readOwn = (own: string): Num =>
      fixedValue([player, fighters[ENEMY]], tier.level, variableOf(own, side))
    return counter ? counterLimits(counter, readOwn).start : 0
  }
  const shot = shotOf(rules, rules.ammoScore ?? rules.damage)
  return (
    weapon.shots *
    meanOf(shot.table({ read, dice: diceOf(ammo.damage), flatDamage: 0, ignoreArmor: 0 }).amounts)
  )
}
