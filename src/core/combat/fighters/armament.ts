import * as num from '../../formula/num'
import type { Num } from '../../formula/num'
import type {
  Ammo,
  Copied,
  Effect,
  Enemy,
  Move,
  Perk,
  Project,
  Rules,
  Tier,
  Weapon,
} from '../../project/resolved'
import { diceOf, type Dice } from '../shots/dice'
import type { Both } from '../variables'
import { inRunningOrder, type Outfit } from './outfit'
import { term, total, type Term } from './terms'

/** A weapon, its ammunition and an enemy, in one tier. With an outfit and a terrain it makes a `Fight`. */
export interface Pairing {
  readonly project: Project
  readonly rules: Rules
  readonly tier: Tier
  readonly weapon: Weapon
  readonly ammo: Ammo | null
  readonly enemy: Enemy
  readonly withoutPerks?: readonly string[]
}

export interface Attack {
  readonly accuracy: Num
  readonly accuracyTerms: readonly Term[]
  readonly dice: Dice
  readonly damageType: string
  readonly shots: number
  readonly minRange: number
  readonly optimalRange: number
}

export const USUAL_ATTACK = 0

export interface ActiveEffect {
  readonly effect: Effect
  /** The name of the perk or move that brings it. */
  readonly label: string
  /** For a move's effect, the position in `attacks` of that move. Null for an effect that always counts. */
  readonly during: number | null
}

/** How a fighter attacks, and what else it can do. */
export interface Armament {
  /** The usual attack, and then one for each move. */
  readonly attacks: readonly Attack[]
  readonly moves: readonly Move[]
  readonly perks: readonly Perk[]
  /** In running order. */
  readonly effects: readonly ActiveEffect[]
  readonly clip: number | null
  readonly maxRange: number
}

/** The rows of a pairing, which are all that the duel solver reads. */
export type PairedRows = Omit<Pairing, 'project'>

export function armamentsOf(pairing: PairedRows, outfit: Outfit): Both<Armament> {
  const player = playerArmament(pairing, outfit)
  return [player, enemyArmament(pairing, player)]
}

function playerArmament(pairing: PairedRows, outfit: Outfit): Armament {
  const { tier, weapon, ammo } = pairing
  const mastery = weapon.class === null ? undefined : tier.weaponClasses.get(weapon.class)
  const attackOf = (move?: Move): Attack => {
    const accuracyTerms = [
      term('tier', tier, tier.accuracy),
      move?.accuracy === undefined
        ? term('weapon', weapon, weapon.accuracy)
        : term('move', move, move.accuracy),
      ...(ammo ? [term('ammo', ammo, ammo.accuracy)] : []),
      ...(mastery ? [term('mastery', mastery, mastery.accuracy)] : []),
    ]
    return {
      accuracy: total(accuracyTerms),
      accuracyTerms,
      dice: diceOf(move?.damage ?? ammo?.damage ?? weapon.damage!, mastery?.minDamage, mastery?.maxDamage),
      damageType: move?.damageType ?? (ammo ?? weapon).damageType,
      shots: move?.shots ?? weapon.shots,
      minRange: move?.minRange ?? weapon.minRange,
      optimalRange: move?.optimalRange ?? weapon.optimalRange,
    }
  }
  const perks = activePerks(pairing, [...(mastery?.perks ?? []), ...weapon.perks, ...outfit.perks])
  const moves = [...outfit.moves, ...weapon.moves]
  return { ...abilities(pairing.rules, perks, moves, attackOf), clip: weapon.clip, maxRange: weapon.maxRange }
}

function enemyArmament(pairing: PairedRows, player: Armament): Armament {
  const { enemy } = pairing
  const perks = activePerks(pairing, enemy.perks)
  const copies = (what: Copied): boolean =>
    perks.some(({ effects }) =>
      effects.some((effect) => effect.kind === 'copy' && effect.copy.includes(what)),
    )
  const model = player.attacks[USUAL_ATTACK]
  const reach = copies('range') ? model : enemy
  const attackOf = (move?: Move): Attack => {
    const accuracyTerms = [
      move?.accuracy === undefined ? term('enemy', enemy, enemy.accuracy) : term('move', move, move.accuracy),
      term('penalty', enemy, num.negate(enemy.hitPenalty)),
    ]
    return {
      accuracy: total(accuracyTerms),
      accuracyTerms,
      dice: !move?.damage && copies('damage') ? model.dice : diceOf(move?.damage ?? enemy.damage),
      damageType: move?.damageType ?? (copies('damageType') ? model : enemy).damageType,
      shots: move?.shots ?? enemy.shots,
      minRange: move?.minRange ?? reach.minRange,
      optimalRange: move?.optimalRange ?? reach.optimalRange,
    }
  }
  const { maxRange } = copies('range') ? player : enemy
  return { ...abilities(pairing.rules, perks, enemy.moves, attackOf), clip: enemy.clip, maxRange }
}

function activePerks({ withoutPerks }: PairedRows, perks: readonly Perk[]): Perk[] {
  return inRunningOrder(perks).filter(({ id }) => !withoutPerks?.includes(id))
}

function abilities(
  rules: Rules,
  perks: readonly Perk[],
  moves: readonly Move[],
  attackOf: (move?: Move) => Attack,
): Omit<Armament, 'clip' | 'maxRange'> {
  const active = (effects: readonly Effect[], label: string, during: number | null): ActiveEffect[] =>
    effects.map((effect) => ({ effect, label, during }))
  const effects = [
    ...active(rules.effects, 'Rules', null),
    ...perks.flatMap((perk) => active(perk.effects, perk.name, null)),
    ...moves.flatMap((move, index) => active(move.effects, move.name, index + 1)),
  ]
  return { attacks: [attackOf(), ...moves.map(attackOf)], moves, perks, effects }
}
