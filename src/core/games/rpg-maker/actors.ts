/** Actors as heroes, and their classes' parameters as curves. */
import { unlessEmpty, wholeAt, within } from '../origin'
import { BARE_HANDS_ELEMENT, TRAIT } from './codes'
import type { Context } from './context'
import { PARAM_NAMES, PARAMS, type Entry } from './database'
import { fighterFields, identityOf, type Row } from './fighter-fields'
import { namedBy, natureOf, wornGear } from './loadout'
import { actorId, armorId, curveId, weaponId } from './names'
import { tacticsOf } from './tactics'
import { Traits } from './traits'

export function curveRows({ id, name, params, spot }: Entry<'Classes'>): Row[] {
  return PARAMS.map((_, param) => ({
    id: curveId(id, param),
    name: `${name.trim() || `Class ${id}`}: ${PARAM_NAMES[param]}`,
    points: params[param]
      .slice(1)
      .map((value, index) => [index + 1, wholeAt(within(spot, 'params', param, index + 1), value)]),
  }))
}

export function heroRow(context: Context, actor: Entry<'Actors'>, perks: Row[]): Row {
  const { database, names } = context
  const identity = identityOf(actorId(actor.id), actor)
  const nature = natureOf(database, actor)
  const worn = wornGear(database, actor)
  // The actor's own traits come last, so that a tuned value changes this actor alone where it can.
  const traits = new Traits(context, nature.toReversed())
  // A battle takes the weapon's attack skill, then the armor's, then the hero's.
  const attacks = [...worn.map((gear) => [gear]), nature]
    .map((holders) => Math.max(0, ...namedBy(holders, TRAIT.attackSkill)))
    .filter((id) => id > 0)
  if (attacks.some((id) => id > attacks[0]))
    traits.unmodelled.push(
      "It attacks with its gear's skill, where the game takes the one with the highest number.",
    )
  const [weapon, offhand] = worn.filter((gear) => 'wtypeId' in gear).map(({ id }) => weaponId(id))
  const curve = (param: number): string => `${curveId(actor.classId, param)}(level)`
  const health = `${curve(0)} + self.mhp`
  const mayWear = (code: number): number[] => namedBy([...nature, ...worn], code)
  return {
    ...identity,
    level: wholeAt(within(actor.spot, 'initialLevel'), actor.initialLevel),
    maxLevel: wholeAt(within(actor.spot, 'maxLevel'), Math.max(actor.initialLevel, actor.maxLevel)),
    health: context.hasFrailGear ? `max(1, ${health})` : health,
    weapon,
    offhand,
    armor: unlessEmpty(worn.filter((gear) => 'atypeId' in gear).map(({ id }) => armorId(id))),
    weaponClasses: mayWear(TRAIT.equipWeapon).map((type) => names.weaponClass(type)),
    armorClasses: mayWear(TRAIT.equipArmor).map((type) => names.armorClass(type)),
    damageType: names.element(BARE_HANDS_ELEMENT),
    extraTypes: unlessEmpty(traits.elements),
    moves: unlessEmpty(tacticsOf(context, actor, worn)),
    aim: 'weakest',
    ...fighterFields(identity, traits, perks),
    stats: {
      ...Object.fromEntries(PARAMS.map((stat, param) => [stat, curve(param)]).slice(1)),
      ...traits.stats,
      actor: 1,
      level: 'level',
    },
  }
}
