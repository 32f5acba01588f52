import { unlessEmpty } from '../origin'
import type { Context } from './context'
import type { Entry } from './database'
import { attackTypes, fighterFields, identityOf, paramsOf, type Row } from './fighter-fields'
import { armorId, weaponId } from './names'
import { Traits } from './traits'

export function weaponRow(context: Context, weapon: Entry<'Weapons'>, perks: Row[]): Row {
  const identity = identityOf(weaponId(weapon.id), weapon)
  const traits = new Traits(context, [weapon])
  return {
    ...identity,
    tier: 'all',
    class: context.names.weaponClass(weapon.wtypeId),
    ...attackTypes(traits),
    ...fighterFields(identity, traits, perks, [context.names.weaponType(weapon.wtypeId)]),
    stats: { ...paramsOf(weapon, 0), ...traits.stats },
  }
}

export function armorRow(context: Context, armor: Entry<'Armors'>, perks: Row[]): Row {
  const identity = identityOf(armorId(armor.id), armor)
  const traits = new Traits(context, [armor])
  return {
    ...identity,
    tier: 'all',
    class: context.names.armorClass(armor.atypeId),
    slot: context.names.slots.get(armor.etypeId),
    extraTypes: unlessEmpty(traits.elements),
    ...fighterFields(identity, traits, perks),
    stats: { ...paramsOf(armor, 0), ...traits.stats },
  }
}
