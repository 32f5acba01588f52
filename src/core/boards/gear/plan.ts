import { contentKey, hashText } from '../../combat/content-key'
import type { Pairing } from '../../combat/fighters/armament'
import { piecesBySlot } from '../../combat/fighters/outfit'
import { ENGINE_VERSION, type SolveOptions } from '../../combat/options'
import { isPlainInAnyArmor } from '../../combat/plain-duel'
import { duelAmmo } from '../../combat/setup/duel'
import { memoize } from '../../memo'
import { InputError, unlessItFails } from '../../problem'
import type { Enemy, Project, Row, Tier, Weapon } from '../../project/resolved'
import { tierIn } from '../../project/tiers'
import { armorReadsOf } from './armor-reads'
import type { Cell } from '../cell'
import { generalArmorReads, generalKey, tierAsWorn } from './general-armor'
import { tooManyFights, wardrobeOf, type Wardrobe } from './wardrobe'

const MAX_FIGHTS = 20_000_000

const indexes = new WeakMap<readonly Row[], Map<string, Row>>()

function rowOf<T extends Row>(rows: readonly T[], id: string, tier: Tier): T {
  const row = memoize(indexes, rows, () => new Map(rows.map((entry) => [entry.id, entry]))).get(id)
  if (!row) throw new InputError(`${tier.name} has no "${id}".`)
  return row as T
}

function rowsOf(project: Project, cell: Cell): { tier: Tier; weapon: Weapon; enemy: Enemy } {
  const tier = tierIn(project, cell.tier)
  return {
    tier,
    weapon: rowOf(tier.weapons, cell.row, tier),
    enemy: rowOf(tier.enemies, cell.column, tier),
  }
}

export function pairingOf(project: Project, cell: Cell): Pairing {
  const unloaded = { project, rules: project.rules, ...rowsOf(project, cell) }
  return { ...unloaded, ammo: duelAmmo(unloaded) }
}

export function wardrobeFor(pairing: Pairing): Wardrobe {
  return isPlainInAnyArmor(pairing)
    ? wardrobeOf(pairing.rules, pairing.tier, armorReadsOf(pairing))
    : wardrobeOf(pairing.rules, tierAsWorn(pairing), generalArmorReads(pairing))
}

const tierKeys = new WeakMap<Tier, string>()

export function cellKey(project: Project, cell: Cell, { method, error, seed }: SolveOptions): string {
  const { tier, weapon, enemy } = rowsOf(project, cell)
  const ids = (rows: readonly Row[]): string[] => rows.map(({ id }) => id)
  const common = memoize(tierKeys, tier, () => {
    const { level, accuracy, defense, flatDamage, stats, tags, arena, armor, armorClasses } = tier
    return contentKey([
      ENGINE_VERSION,
      project.rules,
      level,
      accuracy,
      defense,
      flatDamage,
      stats,
      tags,
      arena,
      armor,
      ids(armor),
      armorClasses,
    ])
  })
  const ground = enemy.hexes.map(({ terrain }) => {
    const { cover, damageBonus } = tier.terrains.get(terrain)!
    return [cover, weapon.class === null ? 0 : damageBonus.get(weapon.class)].map(contentKey).join()
  })
  const mastery = weapon.class === null ? null : tier.weaponClasses.get(weapon.class)
  const labels = JSON.stringify(ids(method === 'published' ? [weapon, enemy, ...weapon.ammo] : weapon.ammo))
  const sampling = method === 'exact' ? '' : `${error},${seed}`
  // A duel that cannot be set up fails when it is solved.
  const general = isPlainInAnyArmor({ project, rules: project.rules, tier, weapon, enemy })
    ? ''
    : (unlessItFails(() => generalKey(pairingOf(project, cell))) ?? 'faulty')
  return hashText(
    [
      method,
      sampling,
      common,
      contentKey(weapon),
      contentKey(mastery),
      contentKey(enemy),
      labels,
      general,
      ...ground,
    ].join(),
  )
}

/** Refuses a tier with more distinct fights than the limit. */
export function checkTierSize(project: Project, tier: Tier): void {
  const { rules } = project
  const refuse = (count: number): void => {
    if (count > MAX_FIGHTS) throw tooManyFights(tier, 'too many distinct fights')
  }
  const fightsOf = (enemy: Enemy): number => tier.weapons.length * Math.max(1, enemy.hexes.length)
  const inOneOutfit = tier.enemies.reduce((count, enemy) => count + fightsOf(enemy), 0)
  const combinations = piecesBySlot(rules, tier).reduce((product, pieces) => product * pieces.length, 1)
  if (inOneOutfit === 0 || (combinations <= 100_000 && inOneOutfit * combinations <= MAX_FIGHTS)) return
  refuse(inOneOutfit)

  // The first weapon stands for all: only a copied damage type or a weapon's own perk can change the count.
  const [weapon] = tier.weapons
  let count = 0
  for (const enemy of tier.enemies) {
    count +=
      fightsOf(enemy) *
      wardrobeFor({ project, rules, tier, weapon, enemy, ammo: weapon.ammo[0] ?? null }).profiles.length
    refuse(count)
  }
}
