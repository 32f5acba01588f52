import { compare, sum, wholePart, type Num } from '../../formula/num'
import type { ArmorClass, Perk, Terrain, WeaponClass } from '../resolved'
import type { Numeric, WrittenRow } from '../schema'
import type { Reader } from './reader'
import { perkAt, resolveBasics, type Perks } from './row'
import type { Stage } from './stages'

function isReached(entry: Reader<{ level?: Numeric }>, level: Num): boolean {
  entry.require('level', 'Say from which level it counts.')
  entry.cells.dependsOnTier = true
  return compare(entry.number('level') ?? 0, level) <= 0
}

/** Gives the sum of one column over the mastery rows reached. Rows not yet reached are checked too. */
function masterySums<Entry extends { level?: Numeric }>(
  entries: readonly Reader<Entry>[],
  level: Num = 1,
): (key: keyof Entry & string) => Num {
  const reached = entries.map((entry) => isReached(entry, level))
  return (key) => sum(entries.map((entry) => entry.number(key) ?? 0).filter((_, index) => reached[index]))
}

function unlockedPerks(
  row: Reader<Pick<WrittenRow<'weaponClasses'>, 'perks'>>,
  stage: Stage | undefined,
  perks: Perks,
): Perk[] {
  const unlocked = row.each('perks').flatMap((entry) => {
    const { context, data } = entry
    if (context.log.hasFailedAnywhereIn('progression'))
      context.log.leaveOut(row.pathTo('perks'), 'the progression')
    entry.require('perk', "Give the perk's id.")
    const perk = data.perk === undefined ? [] : perkAt(context, perks, data.perk, entry.pathTo('perk'))
    return isReached(entry, stage?.specialisation ?? 0) ? perk : []
  })
  return [...new Set(unlocked)]
}

export function resolveWeaponClass(
  row: Reader<WrittenRow<'weaponClasses'>>,
  stage: Stage | undefined,
  perks: Perks,
): WeaponClass {
  const total = masterySums(row.each('mastery'), row.cells.level)
  return {
    ...resolveBasics(row),
    accuracy: total('accuracy'),
    minDamage: wholePart(total('minDamage')),
    maxDamage: wholePart(total('maxDamage')),
    perks: unlockedPerks(row, stage, perks),
  }
}

export function resolveArmorClass(
  row: Reader<WrittenRow<'armorClasses'>>,
  stage: Stage | undefined,
  perks: Perks,
): ArmorClass {
  const total = masterySums(row.each('mastery'), row.cells.level)
  return {
    ...resolveBasics(row),
    armor: total('armor'),
    primeArmor: total('primeArmor'),
    defense: total('defense'),
    perks: unlockedPerks(row, stage, perks),
  }
}

export function resolveTerrain(row: Reader<WrittenRow<'terrains'>>): Terrain {
  return { ...resolveBasics(row), cover: row.number('cover') ?? 0, damageBonus: row.numbers('damageBonus') }
}
