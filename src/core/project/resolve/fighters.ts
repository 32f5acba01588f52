/** Weapons, armor pieces and enemies. Their parts are joined with `Object.assign`, as several spreads in one object are slow. */
import { toFloat } from '../../formula/num'
import { LIMITS } from '../limits'
import type { Ammo, Enemy, Piece, Roll, Weapon } from '../resolved'
import type { WrittenRoll, WrittenRow } from '../schema'
import { oneOf, quoted } from '../spelling'
import { resolveAbilities, resolveAttack, resolveRatings } from './equipment'
import { resolveAim } from './moves'
import { onlyWritten, type Reader } from './reader'
import { resolveBasics, type Perks } from './row'

/** Stands in for a missing or faulty roll, in a row that is then left out. */
export const NO_DAMAGE: Roll = { kind: 'range', min: 0, max: 0 }

export const HEALTH = { min: 1, max: LIMITS.health, advice: 'Scale health and damage down together.' }

export function requireDamage(row: Reader<{ damage?: WrittenRoll }>): void {
  row.require('damage', 'Give a number, a range such as "4-9", or dice such as "2d6+3".')
}

function classOf(row: Reader<{ class?: string }>, list: 'weaponClasses' | 'armorClasses'): string | null {
  const id = row.word('class')
  if (id !== undefined) row.context.ids.dependOn(list, id, row.pathTo('class'))
  return id ?? null
}

export function resolveWeapon(
  row: Reader<WrittenRow<'weapons'>>,
  perks: Perks,
  ammoFor: (caliber: string) => readonly Ammo[],
): Weapon {
  const caliber = row.word('caliber')
  if (!caliber && row.context.rules.basicSkill === undefined) requireDamage(row)
  if (caliber && row.data.damage !== undefined) {
    row.warn(
      'damage',
      "A weapon with a caliber deals its ammunition's damage, so this has no effect. Remove one of the two.",
    )
  }
  return Object.assign(resolveBasics(row), resolveAttack(row), resolveAbilities(row, perks), {
    class: classOf(row, 'weaponClasses'),
    damage: row.damage('damage') ?? (caliber ? null : NO_DAMAGE),
    ammo: caliber ? ammoFor(caliber) : [],
    ...(row.data.statusResist && { statusResist: row.numbers('statusResist') }),
  })
}

export function resolvePiece(
  row: Reader<WrittenRow<'armor'>>,
  perks: Perks,
  slots: readonly string[],
): Piece {
  const { slot = '' } = row.data
  if (!slots.includes(slot) && !row.context.log.hasFailed('rules', 'slots')) {
    const otherwise =
      slots.length > 0 ? `Use ${oneOf(slots)}, or add a slot to the rules.` : 'Add a slot to the rules.'
    const fault = slot ? `There is no slot ${quoted(slot)}.` : 'This is missing.'
    row.error('slot', `${fault} ${row.context.log.speller.advise(slot, slots, otherwise)}`)
  }
  return Object.assign(resolveBasics(row), resolveRatings(row), resolveAbilities(row, perks), {
    class: classOf(row, 'armorClasses'),
    slot,
    defense: row.number('defense') ?? 0,
    hitPenalty: row.number('hitPenalty') ?? 0,
  })
}

function resolveHexes(row: Reader<WrittenRow<'enemies'>>): Enemy['hexes'] {
  const { log, ids } = row.context
  const hexes = [...row.numbers('hexes')].map(([terrain, count]) => ({ terrain, count: toFloat(count) }))
  for (const { terrain, count } of hexes) {
    const path = row.pathTo('hexes', terrain)
    ids.dependOn('terrains', terrain, path)
    if (count < 0) log.error(path, 'A count of hexes cannot be negative. Write 0 or more.')
  }
  if (hexes.length > 0 && hexes.every(({ count }) => count === 0)) {
    row.error(
      'hexes',
      'Every count is 0, so it is met nowhere. Raise one, or remove them all to fight it with no terrain.',
    )
  }
  return hexes.filter(({ count }) => count > 0)
}

export function resolveEnemy(row: Reader<WrittenRow<'enemies'>>, perks: Perks): Enemy {
  row.require('health', 'Give the enemy its health, such as 50.')
  const { weapon } = row.data
  if (weapon !== undefined) row.context.ids.dependOn('weapons', weapon, row.pathTo('weapon'))
  else if (row.context.rules.basicSkill === undefined) requireDamage(row)
  const fighter = Object.assign(resolveBasics(row), resolveAttack(row), resolveRatings(row))
  return Object.assign(fighter, resolveAbilities(row, perks), {
    health: row.whole('health', HEALTH) ?? 1,
    damage: row.damage('damage') ?? NO_DAMAGE,
    defense: row.number('defense') ?? 0,
    hitPenalty: row.number('hitPenalty') ?? 0,
    hexes: resolveHexes(row),
    ...onlyWritten({ aim: resolveAim(row), weapon }),
  })
}
