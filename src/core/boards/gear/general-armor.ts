/** What the gear board must know of armor where the general rules fight the duel. */
import { contentKey } from '../../combat/content-key'
import type { Pairing } from '../../combat/fighters/armament'
import { playerCast, setUpDuel } from '../../combat/setup/duel'
import { battleKey } from '../../combat/setup/key'
import type { BattleSetup, Sheet } from '../../combat/setup/types'
import { ENEMY, PLAYER } from '../../combat/variables'
import { namesIn, type Formula } from '../../formula/expr'
import { compare } from '../../formula/num'
import { memoize } from '../../memo'
import { extraType } from '../../project/rates'
import { mayWear } from '../../project/resolve/heroes'
import type { Hero, Piece, Project, Tier } from '../../project/resolved'
import type { ArmorReads } from './armor-reads'

/** Undefined where the player is no hero. */
export function heroOf({ hero }: Project, tier: Tier): Hero | undefined {
  return hero === undefined ? undefined : tier.heroes.find(({ id }) => id === hero)
}

const wornTiers = new WeakMap<Hero, Tier>()

/** The tier with its armor, classes and terrains at the hero's own level, if it has one. */
export function tierAsWorn(pairing: Pick<Pairing, 'project' | 'tier'>): Tier {
  const { project, tier } = pairing
  const cast = playerCast(pairing)
  if (project.hero === undefined || compare(cast.tier.level, tier.level) === 0) return tier
  const hero = cast.row('heroes', project.hero)
  return memoize(wornTiers, hero, () => ({
    ...cast.tier,
    armor: tier.armor.map((piece) =>
      mayWear(hero.armorClasses, piece.class) ? cast.row('armor', piece.id) : piece,
    ),
  }))
}

/** The duel in no armor, and in each piece alone. Together they hold every move, effect and status of any outfit. */
function probes(pairing: Pairing): BattleSetup[] {
  const tier = tierAsWorn(pairing)
  const classes = heroOf(pairing.project, tier)?.armorClasses
  const bringsAbilities = (piece: Piece): boolean =>
    piece.moves.length + piece.perks.length + (tier.armorClasses.get(piece.class ?? '')?.perks.length ?? 0) >
      0 || piece.basicSkill !== undefined
  const pieces = tier.armor.filter((piece) => mayWear(classes, piece.class) && bringsAbilities(piece))
  // So little armor may leave the player with no health.
  return [[], ...pieces.map((piece) => [piece])].map((worn) => setUpDuel(pairing, worn, null, 1))
}

function sheetsOf({ lineups: [teams] }: BattleSetup): Sheet[] {
  return teams.map(({ fighters }) => fighters[0])
}

function healthFormulaOf(pairing: Pairing): Formula {
  const { hero } = pairing.project
  return (hero === undefined ? null : playerCast(pairing).row('heroes', hero).health) ?? pairing.rules.health
}

/** It changes with the rows that only the general rules read: the hero, skills, statuses, an enemy's weapon. */
export function generalKey(pairing: Pairing): string {
  const hero = heroOf(pairing.project, pairing.tier)
  const { armor, armorClasses, terrains } = tierAsWorn(pairing)
  const ground = pairing.enemy.hexes.map(({ terrain }) => terrains.get(terrain))
  const setups = probes(pairing)
  // A battle's key leaves out which status is which, but that decides what one piece does with another's.
  const abilities = setups
    .flatMap(sheetsOf)
    .flatMap(({ moves, statuses }) => [
      ...moves.map(({ move }) => move),
      ...statuses,
      ...statuses.map(({ id }) => id),
    ])
  const parts = [healthFormulaOf(pairing), armor, armorClasses, ...ground, ...new Set(abilities)]
  // Content keys sort a map, but its order bears on the seed of a fight's samples.
  const orders = armor.flatMap(({ stats, resist, rates }) => [
    ...stats.keys(),
    ...resist.keys(),
    ...(rates?.keys() ?? []),
  ])
  return JSON.stringify([hero?.armorClasses, orders, setups.map(battleKey), parts.map(contentKey)])
}

/** The names that any formula within a value reads. */
function gatherNames(value: unknown, found: Set<string>, seen: Set<object>): void {
  if (typeof value !== 'object' || value === null || seen.has(value)) return
  seen.add(value)
  if ('expr' in value) namesIn((value as Formula).expr, found)
  else
    for (const inner of value instanceof Map ? value.values() : Object.values(value))
      gatherNames(inner, found, seen)
}

/** A stat, tag or resist counts as read if any formula in the duel reads it, of either fighter. */
export function generalArmorReads(pairing: Pairing): ArmorReads {
  const { project, rules, tier } = pairing
  const hero = heroOf(project, tier)
  const lineups = probes(pairing).map(sheetsOf)
  const sheets = lineups.flat()
  const names = new Set<string>()
  const abilities = sheets.map(({ moves, effects, statuses, aim }) => [moves, effects, statuses, aim])
  gatherNames([rules, healthFormulaOf(pairing), abilities], names, new Set())
  const fields = new Set([
    ...[...names].flatMap((name) => (name.includes('.') ? name.slice(name.indexOf('.') + 1) : [])),
    ...rules.counters.flatMap(({ follows }) => follows ?? []),
    ...[...(rules.typeChart?.values() ?? [])].flatMap((byTag) =>
      [...byTag.keys()].map((tag) => `tags.${tag}`),
    ),
  ])
  const read = (prefix: string, keys: readonly string[]): string[] =>
    [...new Set(keys)].filter((key) => fields.has(prefix + key)).sort()

  const typesOf = ({ usual, moves }: Sheet): string[] =>
    [usual, ...moves.map(({ strike }) => strike)].map(({ damageType }) => damageType)
  const takesOtherTypes = ({ moves, statuses, stats }: Sheet): boolean =>
    statuses.some(({ confuses, extraTypes }) => confuses !== null || extraTypes !== undefined) ||
    moves.some(({ move }) => move.friendlyFire) ||
    [...stats.keys()].some((stat) => stat.startsWith(extraType('')))
  const isAnyType = rules.friendlyShots === true || sheets.some(takesOtherTypes)
  const types = lineups.flatMap((own) => [...typesOf(own[ENEMY]), ...(isAnyType ? typesOf(own[PLAYER]) : [])])
  const resisted = tier.armor.flatMap(({ resist }) => [...resist.keys()])
  // A fighter that is its own target reads its armor against its own type of damage.
  const ownTypes = names.has('target.armor') ? [sheets[PLAYER].usual.damageType] : []
  return {
    hitPenalty: names.has('hitPenalty'),
    defense: names.has('defense'),
    armor: [...new Set([...types, ...ownTypes])],
    resist: [...new Set([...types, ...(isAnyType ? resisted : read('resist.', resisted))])],
    stats: read(
      '',
      tier.armor.flatMap(({ stats }) => [...stats.keys()]),
    ),
    tags: read(
      'tags.',
      tier.armor.flatMap(({ tags }) => tags),
    ),
    traits: true,
    classes: hero?.armorClasses ?? undefined,
  }
}
