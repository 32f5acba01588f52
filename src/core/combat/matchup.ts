import { InputError } from '../problem'
import type { Piece, Project, Row, Terrain, Tier, Weapon } from '../project/resolved'
import { mayWear } from '../project/resolve/heroes'
import { Speller } from '../project/spelling'
import { tierIn } from '../project/tiers'
import type { Pairing } from './fighters/armament'
import { Outfit } from './fighters/outfit'
import type { Matchup } from './options'
import { duelAmmo } from './setup/duel'

/** A matchup with its ids looked up. */
export interface ResolvedMatchup {
  readonly pairing: Pairing
  readonly outfit: Outfit
  readonly terrain: Terrain | undefined
  readonly warnings: readonly string[]
}

function missing(kind: string, id: string, known: Iterable<string>): InputError {
  return new InputError(`There is no ${kind} "${id}". ${new Speller().advise(id, [...known], '')}`.trim())
}

export function resolveMatchup(project: Project, matchup: Matchup): ResolvedMatchup {
  const homesOf = (kind: string, id: string, rowsOf: (tier: Tier) => readonly Row[]): Tier[] => {
    const homes = project.tiers.filter((tier) => rowsOf(tier).some((row) => row.id === id))
    if (homes.length > 0) return homes
    throw missing(kind, id, new Set(project.tiers.flatMap(rowsOf).map((row) => row.id)))
  }
  const ownTiers = [
    homesOf('weapon', matchup.weapon, (t) => t.weapons),
    homesOf('enemy', matchup.enemy, (t) => t.enemies),
  ]
  const usual = ownTiers.find((homes) => homes.length === 1)?.[0] ?? project.tiers[0]
  const tier = matchup.tier === undefined ? usual : tierIn(project, matchup.tier)

  const warnings: string[] = []
  const find = <T extends Row>(kind: string, id: string, rowsOf: (tier: Tier) => readonly T[]): T => {
    const homes = homesOf(kind, id, rowsOf)
    const home = homes.includes(tier) ? tier : homes[0]
    if (home !== tier)
      warnings.push(
        `The ${kind} "${id}" belongs to tier ${home.tier}, but the player is of tier ${tier.tier}. It keeps its own numbers.`,
      )
    return rowsOf(home).find((row) => row.id === id)!
  }
  const weapon = find('weapon', matchup.weapon, (t) => t.weapons)
  const enemy = find('enemy', matchup.enemy, (t) => t.enemies)
  const pieces = matchup.armor.map((id) => find('armor piece', id, (t) => t.armor))
  checkOnePiecePerSlot(pieces)
  checkHeroMayWear(project, tier, weapon, pieces)

  const terrain = matchup.terrain === undefined ? undefined : tier.terrains.get(matchup.terrain)
  if (matchup.terrain !== undefined && !terrain)
    throw missing('terrain', matchup.terrain, tier.terrains.keys())
  const unloaded = { project, rules: project.rules, tier, weapon, enemy, withoutPerks: matchup.withoutPerks }
  const ammo =
    matchup.ammo === undefined ? duelAmmo(unloaded) : weapon.ammo.find(({ id }) => id === matchup.ammo)
  if (ammo === undefined)
    throw new InputError(`The weapon "${weapon.id}" does not accept the ammunition "${matchup.ammo}".`)
  return {
    pairing: { ...unloaded, ammo },
    outfit: new Outfit(project.rules, tier, pieces),
    terrain,
    warnings,
  }
}

/** The same game, with this hero as the player of its duels. */
export function withHero(project: Project, hero: string | undefined): Project {
  if (hero === undefined) return project
  const known = project.tiers[0]?.heroes.map(({ id }) => id) ?? []
  if (!known.includes(hero)) throw missing('hero', hero, known)
  return { ...project, hero }
}

function checkHeroMayWear(project: Project, tier: Tier, weapon: Weapon, pieces: readonly Piece[]): void {
  if (project.hero === undefined) return
  const hero = project.castAt(tier, tier.level).row('heroes', project.hero)
  for (const gear of [weapon, ...pieces]) {
    const key = gear === weapon ? 'weaponClasses' : 'armorClasses'
    if (!mayWear(hero[key], gear.class))
      throw new InputError(
        `The hero "${hero.id}" may not use "${gear.id}", which is of class "${gear.class}". Add that to its ${key}, or choose other gear.`,
      )
  }
}

function checkOnePiecePerSlot(pieces: readonly Piece[]): void {
  pieces.forEach(({ id, slot }, index) => {
    const earlier = pieces.slice(0, index).find((piece) => piece.slot === slot)
    if (earlier)
      throw new InputError(
        `The armor "${earlier.id}" and "${id}" both go in the slot "${slot}". Wear one piece a slot.`,
      )
  })
}
