/** What the gear board must know of armor where the general rules fight the duel. */
import type { Pairing } from '../../combat/fighters/armament'
import { setUpDuel } from '../../combat/setup/duel'
import { battleKey } from '../../combat/setup/key'
import type { BattleSetup, Sheet } from '../../combat/setup/types'
import { ENEMY, PLAYER } from '../../combat/variables'
import { extraType } from '../../project/rates'
import { mayWear } from '../../project/resolve/heroes'
import type { Hero, Piece, Project, Tier } from '../../project/resolved'
import type { ArmorReads } from './armor-reads'

/** Undefined where the player is no hero. */
export function heroOf({ hero }: Project, tier: Tier): Hero | undefined {
  return hero === undefined ? undefined : tier.heroes.find(({ id }) => id === hero)
}

/** The duel in no armor, and in each piece alone. Together they hold every move, effect and status of any outfit. */
function probes(pairing: Pairing): BattleSetup[] {
  const { project, tier } = pairing
  const classes = heroOf(project, tier)?.armorClasses
  const bringsAbilities = (piece: Piece): boolean =>
    piece.moves.length + piece.perks.length + (tier.armorClasses.get(piece.class ?? '')?.perks.length ?? 0) >
      0 || piece.basicSkill !== undefined
  const pieces = tier.armor.filter((piece) => mayWear(classes, piece.class) && bringsAbilities(piece))
  return [[], ...pieces.map((piece) => [piece])].map((worn) => setUpDuel(pairing, worn, null))
}

/** It changes with the rows that only the general rules read: the hero, skills, statuses, an enemy's weapon. */
export function generalKey(pairing: Pairing): string {
  const hero = heroOf(pairing.project, pairing.tier)
  return JSON.stringify([hero?.armorClasses, probes(pairing).map(battleKey)])
}

/** Every word and key that stands anywhere in a value, whole and between its dots. */
function gatherWords(value: unknown, found: Set<string>, seen: Set<object>): void {
  if (typeof value === 'string') for (const word of [value, ...value.split('.')]) found.add(word)
  if (typeof value !== 'object' || value === null || seen.has(value)) return
  seen.add(value)
  for (const inner of value instanceof Map ? [...value].flat() : Object.values(value))
    gatherWords(inner, found, seen)
}

/** A stat or tag counts as read if anything in the duel so much as names it. */
export function generalArmorReads(pairing: Pairing): ArmorReads {
  const { project, rules, tier } = pairing
  const hero = heroOf(project, tier)
  const lineups = probes(pairing).map(({ lineups: [teams] }) => teams.map(({ fighters }) => fighters[0]))
  const sheets = lineups.flat()
  const words = new Set<string>()
  const abilities = sheets.map(({ moves, effects, statuses, aim }) => [moves, effects, statuses, aim])
  gatherWords([rules, hero?.health, abilities], words, new Set())
  const named = (names: Iterable<string>): string[] =>
    [...new Set(names)]
      .filter((name) => [...words].some((word) => word === name || word.endsWith(`.${name}`)))
      .sort()

  const typesOf = ({ usual, moves }: Sheet): string[] =>
    [usual, ...moves.map(({ strike }) => strike)].map(({ damageType }) => damageType)
  const takesOtherTypes = ({ moves, statuses, stats }: Sheet): boolean =>
    statuses.some(({ confuses, extraTypes }) => confuses !== null || extraTypes !== undefined) ||
    moves.some(({ move }) => move.friendlyFire) ||
    [...stats.keys()].some((stat) => stat.startsWith(extraType('')))
  const isAnyType = rules.friendlyShots === true || sheets.some(takesOtherTypes)
  const types = lineups.flatMap((own) => [...typesOf(own[ENEMY]), ...(isAnyType ? typesOf(own[PLAYER]) : [])])
  const resisted = tier.armor.flatMap(({ resist }) => [...resist.keys()])
  return {
    hitPenalty: words.has('hitPenalty'),
    defense: words.has('defense'),
    armor: [...new Set(types)],
    resist: [...new Set([...types, ...(isAnyType ? resisted : named(resisted))])],
    stats: named(tier.armor.flatMap(({ stats }) => [...stats.keys()])),
    tags: named(tier.armor.flatMap(({ tags }) => tags)),
    traits: true,
    classes: hero?.armorClasses ?? undefined,
  }
}
