import { namesIn } from '../../formula/expr'
import type { Hero } from '../resolved'
import type { WrittenRow } from '../schema'
import { oneOf, quoted } from '../spelling'
import { resolveAbilities, resolveAttack } from './equipment'
import { HEALTH, NO_DAMAGE } from './fighters'
import { resolveAim } from './moves'
import { NOT_NEGATIVE, onlyWritten, type Reader } from './reader'
import { resolveBasics, type Perks } from './row'

/** Gear with no class suits everyone. */
export function mayWear(
  classes: readonly string[] | null | undefined,
  gearClass: string | null | undefined,
): boolean {
  return !classes || !gearClass?.trim() || classes.includes(gearClass)
}

/** Checks the gear that a hero's row, or a member, gives that hero. */
export function checkGear(
  holder: Reader<{ weapon?: string; offhand?: string; armor?: string[] }>,
  hero: WrittenRow<'heroes'>,
): void {
  const { log, ids, written } = holder.context
  const check = (list: 'weapons' | 'armor', id: string, ...keys: (string | number)[]): number | undefined => {
    const index = ids.positionOf(list, id)
    if (index === undefined) return undefined
    const key = list === 'weapons' ? 'weaponClasses' : 'armorClasses'
    const gearClass = written[list]![index].class
    ids.dependOn(list, id, holder.pathTo(...keys))
    if (mayWear(hero[key], gearClass)) return index
    const others = hero[key]!.length > 0 ? `, or choose gear of class ${oneOf(hero[key]!)}` : ''
    log.error(
      holder.pathTo(...keys),
      `The hero ${quoted(hero.id ?? '')} may not use ${quoted(id)}, which is of class ${quoted(gearClass!)}. Add that to its ${key}${others}.`,
    )
    return index
  }
  const { weapon, offhand, armor = [] } = holder.data
  if (weapon !== undefined) check('weapons', weapon, 'weapon')
  if (offhand !== undefined) check('weapons', offhand, 'offhand')
  const worn = new Map<string | undefined, string>()
  armor.forEach((id, position) => {
    const index = check('armor', id, 'armor', position)
    if (index === undefined) return
    const { slot } = written.armor![index]
    const earlier = worn.get(slot)
    if (earlier === undefined) worn.set(slot, id)
    else
      log.error(
        holder.pathTo('armor', position),
        `${quoted(earlier)} and ${quoted(id)} both go in the slot ${quoted(slot ?? '')}. Wear one piece a slot.`,
      )
  })
}

export function resolveHero(row: Reader<WrittenRow<'heroes'>>, perks: Perks): Hero {
  const { weapon = null, armor = [], weaponClasses = null, armorClasses = null } = row.data
  checkGear(row, row.data)
  const health = row.optionalFormula('health', 'row')
  // Health that reads stats depends on the gear, and is checked when a battle is set up.
  if (health && [...namesIn(health.expr)].every((name) => name === 'level')) row.whole('health', HEALTH)
  return Object.assign(resolveBasics(row), resolveAttack(row), resolveAbilities(row, perks), {
    health,
    damage: row.damage('damage') ?? NO_DAMAGE,
    defense: row.number('defense') ?? 0,
    flatDamage: row.number('flatDamage') ?? 0,
    resist: row.numbers('resist'),
    statusResist: row.numbers('statusResist'),
    weapon,
    armor,
    weaponClasses,
    armorClasses,
    ...onlyWritten({
      aim: resolveAim(row),
      offhand: row.data.offhand,
      level: row.whole('level', NOT_NEGATIVE),
      maxLevel: row.whole('maxLevel', NOT_NEGATIVE),
    }),
  })
}
