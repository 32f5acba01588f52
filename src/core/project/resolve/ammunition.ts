import { groupBy } from '../../collections'
import { memoize } from '../../memo'
import { itemsOf, childOf } from '../json'
import type { Ammo } from '../resolved'
import type { WrittenRow } from '../schema'
import { DEFAULT_DAMAGE_TYPE } from '../schema/row-fields'
import { quoted } from '../spelling'
import type { Context } from './context'
import { NO_DAMAGE, requireDamage } from './fighters'
import { placeRows, type Stages } from './placing'
import type { Reader } from './reader'
import { resolveBasics } from './row'
import type { Stage } from './stages'

function resolveAmmo(row: Reader<WrittenRow<'ammo'>>, stage: Stage | undefined): Ammo {
  const { log } = row.context
  if (!row.word('caliber'))
    row.error('caliber', 'This is missing. Give the caliber of the weapons that fire it.')
  // Later tiers fire it too, and its numbers rest on its own tier's level.
  if (stage && row.data.tier !== 'all' && log.hasFailed('tiers', stage.index))
    log.leaveOut(row.pathTo('tier'), `tier ${stage.own.tier}`)
  requireDamage(row)
  return {
    ...resolveBasics(row),
    accuracy: row.number('accuracy') ?? 0,
    damage: row.damage('damage') ?? NO_DAMAGE,
    damageType: row.word('damageType') ?? DEFAULT_DAMAGE_TYPE,
  }
}

/** Gives the ammunition that a weapon accepts in a tier, and logs a weapon that accepts none. */
export function resolveAmmunition(
  context: Context,
  stages: Stages,
): (weapon: Reader<object>, caliber: string, stage: Stage) => readonly Ammo[] {
  const { log } = context
  const byCaliber = groupBy(placeRows(context, stages, 'ammo', resolveAmmo), ({ written }) => written.caliber)
  const inError = new Set(
    itemsOf(log.doc.ammo).flatMap((row, index) =>
      log.hasFailed('ammo', index) ? [childOf(row, 'caliber')] : [],
    ),
  )
  const calibers = [...byCaliber.keys()]
  const lists = new Map<string, Ammo[]>()

  const accepted = (caliber: string, stage: Stage): Ammo[] =>
    (byCaliber.get(caliber) ?? []).flatMap(({ versions }) => {
      const [[first, ammo]] = versions
      return first.own.tier <= stage.own.tier ? [versions.get(stage) ?? ammo] : []
    })

  return (weapon, caliber, stage) => {
    const ammo = memoize(lists, `${stage.index} ${caliber}`, () => accepted(caliber, stage))
    weapon.cells.dependsOnTier = true
    if (ammo.length > 0) return ammo
    if (inError.has(caliber))
      log.leaveOut(weapon.pathTo('caliber'), `ammunition of caliber ${quoted(caliber)}`)
    else {
      const otherwise = 'Add some, or remove the caliber and give the weapon its own damage.'
      const advice = byCaliber.has(caliber) ? otherwise : log.speller.advise(caliber, calibers, otherwise)
      log.error(
        weapon.pathTo('caliber'),
        `There is no ammunition of caliber ${quoted(caliber)} up to tier ${stage.own.tier}. ${advice}`,
      )
    }
    return ammo
  }
}
