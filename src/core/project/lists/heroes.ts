import { z } from 'zod'
import { aim } from '../schema/effects'
import { formula, names, number, rolled, text } from '../schema/parts'
import { abilities, attack, DAMAGE_HELP, defense, extras, identity, ratings } from '../schema/row-fields'
import type { ListDefinition } from './definition'

export const heroes = {
  label: 'Heroes',
  singular: 'hero',
  plural: 'heroes',
  help: 'The characters that make up a party.',
  role: 'subject',
  traits: ['carried', 'challenger'],
  schema: z.strictObject({
    ...identity,
    level: number('Level', 'Its own level, where a battle is not asked for at another.', { whole: true }),
    maxLevel: number('Highest level', 'It is never above this level.', { whole: true }),
    health: formula(
      'Health',
      "A number, or a formula of its level and its stats with gear. Left out, it is the rules' health.",
      {
        whole: true,
        scope: 'row',
      },
    ),
    defense,
    flatDamage: number('Flat damage', 'Added to each of its damage rolls.', { default: 0 }),
    weapon: text('Weapon', "The weapon's id. With none, it uses its own attack fields.", {
      refersTo: 'weapons',
    }),
    offhand: text('Second weapon', 'Of its attack fields, only its damage type counts.', {
      refersTo: 'weapons',
    }),
    armor: names('Armor', 'The ids of the pieces that it wears.', { refersTo: 'armor' }),
    weaponClasses: names('Weapon classes', 'The classes that it may wield. All, if left out.', {
      refersTo: 'weaponClasses',
      countsEmpty: true,
      passive: true,
    }),
    armorClasses: names('Armor classes', 'The classes that it may wear. All, if left out.', {
      refersTo: 'armorClasses',
      countsEmpty: true,
      passive: true,
    }),
    ...attack,
    damage: rolled('Damage', `${DAMAGE_HELP} It counts only without a weapon.`),
    resist: ratings.resist,
    statusResist: ratings.statusResist,
    ...abilities,
    aim,
    ...extras,
  }),
  suspects: ['health', 'damage'],
  grid: {
    group: 'Fighters and gear',
    tab: 5,
    usual: ['health', 'damage', 'accuracy', 'defense', 'moves'],
    starter: { health: 30, damage: '4-8' },
    advice: 'Add your heroes first. Then give them skills, and put them in a party.',
  },
  aliases: 'hero characters actors',
  fieldAliases: { name: 'hero character actor' },
} satisfies ListDefinition
