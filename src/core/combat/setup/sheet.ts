/** Adds a fighter's row and gear up. */
import { evaluate } from '../../formula/evaluate'
import * as num from '../../formula/num'
import type { Num } from '../../formula/num'
import { memoize, Trie } from '../../memo'
import { InputError } from '../../problem'
import { faultOfMoveCount, LIMITS, withCommas } from '../../project/limits'
import type { Ammo, Cast, Copied, Enemy, Hero, Member, Move, Rules, Weapon } from '../../project/resolved'
import { UNTYPED } from '../../project/schema/traits'
import { counterLimits } from '../fighters/fighter'
import { inRunningOrder, Outfit } from '../fighters/outfit'
import { ratingAgainst } from '../fighters/terms'
import { diceOf } from '../shots/dice'
import { statsOf, summed } from './stats'
import type { Play, Sheet, Strike } from './types'

/** A member with its rows looked up, at its own level. */
export interface Recruit {
  readonly member: Member
  readonly cast: Cast
  readonly row: Hero | Enemy
  readonly weapon: Weapon | null
  readonly offhand: Weapon | null
  readonly outfit: Outfit
  readonly moves: readonly Move[]
  readonly basic: Move | null
}

/** What depends on whom it fights. */
export interface Circumstances {
  readonly ammo: Ammo | null
  readonly terrain: string | null
  /** What its copies take from. */
  readonly model: Strike | null
}

export function isHero(row: Hero | Enemy): row is Hero {
  return !('hexes' in row)
}

const recruits = new WeakMap<Cast, WeakMap<Member, Map<Play, Recruit>>>()
const basicMoves = new WeakMap<Hero | Enemy, Map<string, Move[]>>()
const sheets = new WeakMap<Recruit, Trie<Sheet>>()

/** A member is looked up once, however many battles it is in. */
export function recruit(rules: Rules, cast: Cast, member: Member, play: Play): Recruit {
  const members = memoize(recruits, cast, () => new WeakMap())
  const plays = memoize(members, member, () => new Map())
  return memoize(plays, play, () => lookUp(rules, cast, member, play))
}

function lookUp(rules: Rules, cast: Cast, member: Member, play: Play): Recruit {
  const { list, id, path } = member
  const row = cast.row(list, id)
  const weaponId = member.weapon ?? row.weapon
  const weapon = weaponId ? cast.row('weapons', weaponId) : null
  const offhand = isHero(row) && row.offhand ? cast.row('weapons', row.offhand) : null
  const worn = isHero(row) ? (member.armor ?? row.armor) : []
  const outfit = new Outfit(
    rules,
    cast.tier,
    worn.map((piece) => cast.row('armor', piece)),
  )
  const own = member.moves ? cast.moves(list, id, member.moves, [...path, 'moves']) : row.moves
  const isLearned = ({ level }: Move): boolean =>
    level === undefined || num.compare(level, cast.tier.level) <= 0
  const moves = [...own, ...outfit.moves, ...(weapon?.moves ?? []), ...(offhand?.moves ?? [])].filter(
    (move) => isLearned(move) && (play !== 'basic' || move.skill === undefined),
  )
  const skill = [rules, row, ...outfit.pieces, offhand, weapon].findLast(
    (part) => part?.basicSkill,
  )?.basicSkill
  const known = memoize(basicMoves, row, () => new Map())
  const basics =
    skill === undefined
      ? []
      : memoize(known, skill, () => cast.moves(list, id, [{ skill }], ['rules', 'basicSkill']))
  // Resolving has checked the gear that is written. A duel and a search put on gear and moves that are not.
  const fault = faultOfMoveCount(`With its gear, "${id}" has`, moves.length + basics.length)
  if (fault !== null) throw InputError.at(cast.placeOf(member, 'moves'), fault)
  return { member, cast, row, weapon, offhand, outfit, moves, basic: basics.find(isLearned) ?? null }
}

/** Battles share a sheet unless it copies from its foe. */
export function sheetOf(rules: Rules, recruited: Recruit, circumstances: Circumstances): Sheet {
  const { ammo, terrain, model } = circumstances
  const kept = memoize(sheets, recruited, () => new Trie())
    .at(ammo)
    .at(terrain)
  kept.value ??= addUp(rules, recruited, { ammo, terrain, model: null })
  const copies = model !== null && kept.value.effects.some(({ effect }) => effect.kind === 'copy')
  return copies ? addUp(rules, recruited, circumstances) : kept.value
}

function addUp(rules: Rules, recruited: Recruit, circumstances: Circumstances): Sheet {
  const { member, cast, row, weapon, offhand, outfit, moves, basic } = recruited
  const { tier } = cast
  const { ammo } = circumstances
  const hero = isHero(row) ? row : null
  const equipped = [row, ...outfit.pieces, ...[weapon, offhand].filter((held) => held !== null)]
  const gear = [...equipped, ...(ammo ? [ammo] : [])]
  const secondType = offhand && offhand.damageType !== UNTYPED ? [offhand.damageType] : []
  const sums = summed([hero ? tier.stats : undefined, ...gear.map((part) => part.stats)])
  const { stats, makeUps, maxHealth, read } = statsOf(
    rules,
    tier.level,
    sums,
    [...equipped, { extraTypes: secondType }],
    (stat) => (isHero(row) ? (member.health ?? heroHealth(rules, row, stat)) : row.health),
  )
  const mastery = hero && weapon?.class ? tier.weaponClasses.get(weapon.class) : undefined
  const perks = inRunningOrder([
    ...row.perks,
    ...outfit.perks,
    ...(weapon?.perks ?? []),
    ...(offhand?.perks ?? []),
    ...(mastery?.perks ?? []),
  ]).filter(({ id }) => !member.withoutPerks?.includes(id))
  const effects = [{ name: 'Rules', effects: rules.effects }, ...perks].flatMap((holder) =>
    holder.effects.map((effect) => ({ label: holder.name, effect })),
  )
  const copied = (what: Copied): Strike | null =>
    effects.some(({ effect }) => effect.kind === 'copy' && effect.copy.includes(what))
      ? circumstances.model
      : null

  const source = weapon ?? row
  // A move's accuracy replaces that of the weapon, or of an enemy with none.
  const replaceable = weapon || !hero ? source.accuracy : 0
  const lasting = num.sum([
    weapon || hero ? row.accuracy : 0,
    isHero(row) ? tier.accuracy : num.negate(row.hitPenalty),
    ammo?.accuracy ?? 0,
    mastery?.accuracy ?? 0,
  ])
  const strikeOf = (move?: Move): Strike => {
    const damage = move?.damage ?? (move?.power && ({ kind: 'range', min: 0, max: 0 } as const))
    const isAimedAtFoes = move?.targets === undefined || move.targets === 'foe' || move.targets === 'foes'
    return {
      accuracy: num.add(lasting, move?.accuracy ?? replaceable),
      dice:
        (damage ? undefined : copied('damage')?.dice) ??
        diceOf(damage ?? ammo?.damage ?? source.damage!, mastery?.minDamage, mastery?.maxDamage),
      damageType: move?.damageType ?? (copied('damageType') ?? ammo ?? source).damageType,
      isUsualType: move?.damageType === undefined,
      shots: isAimedAtFoes || rules.friendlyShots ? (move?.shots ?? source.shots) : 0,
      minRange: move?.minRange ?? (copied('range') ?? source).minRange,
      optimalRange: move?.optimalRange ?? (copied('range') ?? source).optimalRange,
    }
  }

  const terrain =
    hero && circumstances.terrain !== null ? tier.terrains.get(circumstances.terrain) : undefined
  const rated = isHero(row) ? outfit.pieces : [row]
  const armorAgainst = (type: string): Num =>
    isHero(row) ? num.add(outfit.guardAgainst(type).armor, terrain?.cover ?? 0) : ratingAgainst(row, type)
  const types = rated
    .flatMap(({ primeType, weakType }) => [primeType, weakType])
    .filter((type) => type !== null)
  return {
    list: member.list,
    id: row.id,
    name: row.name,
    level: tier.level,
    back: member.back,
    maxHealth,
    stats,
    makeUps,
    extraActions: equipped.flatMap(({ extraActions = [] }) => extraActions),
    tags: [...new Set([...(hero ? tier.tags : []), ...gear.flatMap((part) => part.tags)])],
    counters: rules.counters.map((counter) => counterLimits(counter, read)),
    hitPenalty: outfit.hitPenalty,
    tooClosePenalty: tier.arena.tooClosePenalty,
    bonus: (weapon?.class ? terrain?.damageBonus.get(weapon.class) : undefined) ?? 0,
    flatDamage: hero ? num.add(tier.flatDamage, hero.flatDamage) : 0,
    defense: hero ? num.sum([tier.defense, hero.defense, outfit.defense]) : row.defense,
    armor: armorAgainst(''),
    armorByType: new Map(types.map((type) => [type, armorAgainst(type)])),
    resist: summed([row, ...outfit.pieces].map((part) => part.resist)),
    statusResist: summed(equipped.map((part) => part.statusResist)),
    clip: source.clip,
    aim: member.aim ?? row.aim ?? rules.aim ?? { kind: 'nearest' },
    usual: strikeOf(),
    moves: [...moves, ...(basic ? [basic] : [])].map((move) => ({
      move,
      strike: strikeOf(move),
      isBasic: move === basic,
    })),
    perks,
    effects,
    statuses: [],
  }
}

function heroHealth(rules: Rules, hero: Hero, read: (name: string) => Num): number {
  const formula = hero.health ?? rules.health
  const health = num.wholePart(evaluate(formula, read))
  if (health >= 1 && health <= LIMITS.health) return health
  throw InputError.at(
    formula.place,
    `gives ${hero.name} ${health} health at level ${num.toFloat(read('level'))}; it must be from 1 to ${withCommas(LIMITS.health)}`,
  )
}

export function armorOf({ armor, armorByType }: Sheet, damageType: string): Num {
  return armorByType.get(damageType) ?? armor
}
