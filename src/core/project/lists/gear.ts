import { z } from 'zod'
import { rolled, text } from '../schema/parts'
import {
  abilities,
  accuracy,
  attack,
  caliber,
  damage,
  DAMAGE_HELP,
  damageType,
  defense,
  extras,
  hitPenalty,
  identity,
  origin,
  ratings,
  tier,
} from '../schema/row-fields'
import type { ListDefinition } from './definition'

export const weapons = {
  label: 'Weapons',
  singular: 'weapon',
  plural: 'weapons',
  help: 'What the player fights with.',
  role: 'subject',
  traits: ['carried', 'challenger', 'winner'],
  schema: z.strictObject({
    ...identity,
    tier,
    origin,
    class: text('Class', 'Gives mastery, perks and terrain bonuses.', { refersTo: 'weaponClasses' }),
    caliber,
    ...attack,
    damage: rolled('Damage', `${DAMAGE_HELP} Not needed with a caliber.`),
    statusResist: ratings.statusResist,
    ...abilities,
    ...extras,
  }),
  takes: { list: 'ammo', by: 'caliber', gives: 'damage' },
  suspects: ['damage', 'accuracy'],
  grid: {
    group: 'Fighters and gear',
    tab: 10,
    usual: ['tier', 'damage', 'accuracy', 'shots', 'class', 'damageType', 'perks'],
    starter: { damage: '4-8' },
  },
  aliases: 'weapon guns',
  fieldAliases: { name: 'weapon', class: 'type' },
} satisfies ListDefinition

export const ammo = {
  label: 'Ammunition',
  singular: 'ammunition',
  plural: 'kinds of ammunition',
  help: 'What weapons with a caliber fire.',
  role: 'implied',
  traits: ['winner'],
  schema: z.strictObject({ ...identity, tier, origin, caliber, accuracy, damage, damageType, ...extras }),
  // The first of equally good ammunition is fired.
  ordered: true,
  grid: {
    group: 'Fighters and gear',
    tab: 20,
    usual: ['tier', 'damage', 'accuracy', 'caliber', 'damageType'],
    starter: { damage: '4-8' },
  },
  aliases: 'ammunition',
  fieldAliases: { name: 'ammo ammunition', damageType: 'type' },
} satisfies ListDefinition

export const armor = {
  label: 'Armor',
  singular: 'armor piece',
  plural: 'armor pieces',
  help: 'What the player wears, one piece in each slot.',
  role: 'subject',
  traits: ['carried', 'winner'],
  schema: z.strictObject({
    ...identity,
    tier,
    origin,
    class: text('Class', 'Pieces of one class make a set.', { refersTo: 'armorClasses' }),
    slot: text('Slot', "Where it is worn: one of the rules' slots.", { required: true, refersTo: 'slots' }),
    defense,
    hitPenalty,
    ...ratings,
    ...abilities,
    ...extras,
  }),
  suspects: ['rating', 'hitPenalty'],
  grid: {
    group: 'Fighters and gear',
    tab: 30,
    usual: ['tier', 'rating', 'defense', 'hitPenalty', 'slot', 'class', 'perks'],
  },
  aliases: 'armors',
  fieldAliases: { name: 'piece', class: 'type set' },
} satisfies ListDefinition
