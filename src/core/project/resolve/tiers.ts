import { itemsOf, childOf } from '../json'
import { LIMITS, withCommas } from '../limits'
import { isTiered, LIST_NAMES } from '../lists'
import type { Row, Rules, Tier } from '../resolved'
import { resolveAmmunition } from './ammunition'
import { resolveArmorClass, resolveTerrain, resolveWeaponClass } from './classes'
import type { Context } from './context'
import { busiestArmor, checkEffectLimit } from './effect-limit'
import { resolveEnemy, resolvePiece, resolveWeapon } from './fighters'
import { resolveHero } from './heroes'
import { resolveGauntlet, resolveParty } from './parties'
import { byStage, placeRows, type Placed, type Stages } from './placing'
import type { Perks } from './row'
import type { Stage } from './stages'

function perStage<Value>(stages: Stages, work: (stage: Stage) => Value): (stage: Stage) => Value {
  const values = new Map([...stages.values()].map((stage) => [stage, work(stage)]))
  return (stage) => values.get(stage) as Value
}

function byId<Value extends Row>(
  stages: Stages,
  placed: readonly Placed<unknown, Value>[],
): (stage: Stage) => Map<string, Value> {
  const rowsIn = byStage(placed)
  return perStage(stages, (stage) => new Map(rowsIn(stage).map((row) => [row.id, row])))
}

function isTooLarge({ log }: Context, stages: Stages): boolean {
  const { doc } = log
  const inAll = LIST_NAMES.filter(isTiered)
    .flatMap((list) => itemsOf(doc[list]))
    .filter((row) => childOf(row, 'tier') === 'all')
  const repeated =
    inAll.length + [doc.weaponClasses, doc.armorClasses, doc.terrains, doc.heroes].flatMap(itemsOf).length
  if (repeated * stages.size <= LIMITS.rowsAcrossTiers) return false
  log.error(
    ['tiers'],
    `${withCommas(stages.size)} tiers, each with ${withCommas(repeated)} classes, terrains and rows of tier "all", pass the limit of ${withCommas(LIMITS.rowsAcrossTiers)}. Keep every fifth or tenth level as a tier.`,
  )
  return true
}

/** Lists are resolved after those that they refer to, so that a row can be left out with what it needs. */
export function resolveTiers(context: Context, rules: Rules, stages: Stages, perks: Perks): Tier[] {
  if (isTooLarge(context, stages)) return []
  const { written, log } = context
  const terrains = byId(stages, placeRows(context, stages, 'terrains', written.terrains, resolveTerrain))
  const weaponClasses = byId(
    stages,
    placeRows(context, stages, 'weaponClasses', written.weaponClasses, (row, stage) =>
      resolveWeaponClass(row, stage, perks),
    ),
  )
  const armorClasses = byId(
    stages,
    placeRows(context, stages, 'armorClasses', written.armorClasses, (row, stage) =>
      resolveArmorClass(row, stage, perks),
    ),
  )
  const ammoFor = resolveAmmunition(context, stages)

  const armor = byStage(
    placeRows(context, stages, 'armor', written.armor, (row) => {
      const piece = resolvePiece(row, perks, rules.slots)
      checkEffectLimit(row, rules, [piece])
      return piece
    }),
  )
  const outfit = perStage(stages, (stage) => busiestArmor(armor(stage), armorClasses(stage), rules.slots))
  const weapons = byStage(
    placeRows(
      context,
      stages,
      'weapons',
      written.weapons,
      (row, stage) => resolveWeapon(row, perks, (caliber) => (stage ? ammoFor(row, caliber, stage) : [])),
      (row, stage, weapon) => {
        const weaponClass = weaponClasses(stage).get(weapon.class ?? '')
        checkEffectLimit(row, rules, [weapon, ...(weaponClass ? [weaponClass] : []), ...outfit(stage)])
      },
    ),
  )
  const enemies = byStage(
    placeRows(context, stages, 'enemies', written.enemies, (row) => {
      const enemy = resolveEnemy(row, perks)
      checkEffectLimit(row, rules, [enemy])
      return enemy
    }),
  )
  const heroes = byStage(
    placeRows(context, stages, 'heroes', written.heroes, (row) => {
      const hero = resolveHero(row, perks)
      checkEffectLimit(row, rules, [hero])
      return hero
    }),
  )
  const parties = byStage(placeRows(context, stages, 'parties', written.parties, resolveParty))
  const encounters = byStage(placeRows(context, stages, 'encounters', written.encounters, resolveParty))
  const gauntlets = byStage(placeRows(context, stages, 'gauntlets', written.gauntlets, resolveGauntlet))
  const hasBattles = [written.heroes, written.parties, written.encounters].some((rows) => rows?.length)

  return [...stages.values()].flatMap((stage) => {
    if (log.hasFailed('tiers', stage.index)) return []
    const tier: Tier = {
      ...stage.own,
      weapons: weapons(stage),
      armor: armor(stage),
      enemies: enemies(stage),
      heroes: heroes(stage),
      parties: parties(stage),
      encounters: encounters(stage),
      gauntlets: gauntlets(stage),
      weaponClasses: weaponClasses(stage),
      armorClasses: armorClasses(stage),
      terrains: terrains(stage),
    }
    // Where rows were left out, their own problems say why, and "add some" would mislead.
    const missing = (['weapons', 'enemies'] as const).filter(
      (list) => tier[list].length === 0 && !log.hasFailedAnywhereIn(list),
    )
    if (missing.length > 0 && !hasBattles) {
      const path = written.tiers?.length ? ['tiers', stage.index] : [missing[0]]
      log.warn(
        path,
        `${tier.name} has no ${missing.join(' and no ')}, so it has no results yet. Add some with "tier": ${tier.tier}.`,
      )
    }
    return [tier]
  })
}
