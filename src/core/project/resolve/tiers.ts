import { memoize } from '../../memo'
import { itemsOf, childOf } from '../json'
import { LIMITS, withCommas } from '../limits'
import { isTiered, LIST_NAMES } from '../lists'
import type { Row, Rules, Tier } from '../resolved'
import { resolveAmmunition } from './ammunition'
import { resolveArmorClass, resolveTerrain, resolveWeaponClass } from './classes'
import type { Context } from './context'
import { busiestArmor, checkEffectLimit } from './effect-limit'
import { resolveEnemy, resolvePiece, resolveWeapon } from './fighters'
import { GearLimits } from './gear-limits'
import { resolveHero } from './heroes'
import type { IdList } from './ids'
import { resolveGauntlet, resolveParty } from './parties'
import { placeRows, type Build, type Stages, type TierCheck } from './placing'
import type { Perks } from './row'
import type { Stage } from './stages'

function perStage<Value>(stages: Stages, work: (stage: Stage) => Value): (stage: Stage) => Value {
  const values = new Map([...stages.values()].map((stage) => [stage, work(stage)]))
  return (stage) => values.get(stage) as Value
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

  /** Gives a tier's rows, in the project's order. */
  function placed<List extends IdList, Value>(
    list: List,
    build: Build<List, Value>,
    check?: TierCheck<Value>,
  ): (stage: Stage) => Value[] {
    const lists = new Map<Stage, Value[]>()
    for (const { versions } of placeRows(context, stages, list, build, check))
      for (const [stage, value] of versions) memoize(lists, stage, () => []).push(value)
    return (stage) => lists.get(stage) ?? []
  }
  const byId = <Value extends Row>(
    rowsIn: (stage: Stage) => Value[],
  ): ((stage: Stage) => Map<string, Value>) =>
    perStage(stages, (stage) => new Map(rowsIn(stage).map((row) => [row.id, row])))

  const terrains = byId(placed('terrains', resolveTerrain))
  const weaponClasses = byId(placed('weaponClasses', (row, stage) => resolveWeaponClass(row, stage, perks)))
  const armorClasses = byId(placed('armorClasses', (row, stage) => resolveArmorClass(row, stage, perks)))
  const ammoFor = resolveAmmunition(context, stages)
  const armor = placed('armor', (row) => {
    const piece = resolvePiece(row, perks, rules.slots)
    checkEffectLimit(row, rules, [piece])
    return piece
  })
  const outfit = perStage(stages, (stage) => busiestArmor(armor(stage), armorClasses(stage), rules.slots))
  const weapons = placed(
    'weapons',
    (row, stage) => resolveWeapon(row, perks, (caliber) => (stage ? ammoFor(row, caliber, stage) : [])),
    (row, weapon, stage) => {
      const weaponClass = weaponClasses(stage).get(weapon.class ?? '')
      checkEffectLimit(row, rules, [weapon, ...(weaponClass ? [weaponClass] : []), ...outfit(stage)])
    },
  )
  const everywhere = <Value>(rowsIn: (stage: Stage) => Value[]): Value[] =>
    [...stages.values()].flatMap(rowsIn)
  const limits = new GearLimits(rules, everywhere(weapons), everywhere(armor))
  const enemies = placed('enemies', (row) => limits.fighter(row, resolveEnemy(row, perks)))
  const heroes = placed('heroes', (row) => limits.fighter(row, resolveHero(row, perks)))
  const parties = placed('parties', (row, stage) => limits.party(row, resolveParty(row, stage)))
  const encounters = placed('encounters', (row, stage) => limits.party(row, resolveParty(row, stage)))
  const gauntlets = placed('gauntlets', resolveGauntlet)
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
        `${tier.name} has no ${missing.join(' and no ')}, so it has no results yet. Add some to tier ${tier.tier}.`,
      )
    }
    return [tier]
  })
}
