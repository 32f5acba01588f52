import { z } from 'zod'
import { aim } from '../schema/effects'
import { number, numberMap, rolled, text } from '../schema/parts'
import {
  abilities,
  attack,
  DAMAGE_HELP,
  defense,
  extras,
  hitPenalty,
  identity,
  ratings,
  tier,
} from '../schema/row-fields'
import type { ListDefinition } from './definition'

export const enemies = {
  label: 'Enemies',
  singular: 'enemy',
  plural: 'enemies',
  help: 'What the player fights.',
  role: 'subject',
  traits: ['carried', 'opponent'],
  schema: z.strictObject({
    ...identity,
    tier,
    health: number('Health', 'It falls at 0.', { required: true, whole: true }),
    defense,
    hitPenalty,
    ...attack,
    damage: rolled('Damage', `${DAMAGE_HELP} Not needed with a weapon, or with a basic skill in the rules.`),
    ...ratings,
    ...abilities,
    aim,
    weapon: text('Weapon', "A weapon's id. It then attacks with that, and needs no damage.", {
      refersTo: 'weapons',
    }),
    hexes: numberMap('Terrain', 'Its hexes of each terrain, which weight the results.', {
      refersTo: 'terrains',
    }),
    ...extras,
  }),
  suspects: ['health', 'damage'],
  grid: {
    group: 'Fighters and gear',
    tab: 40,
    usual: ['tier', 'health', 'damage', 'accuracy', 'defense', 'rating', 'perks'],
    starter: { health: 50, damage: '4-8' },
  },
  aliases: 'enemy monsters monster creatures mobs bestiary npcs',
  fieldAliases: { name: 'enemy monster creature mob npc unit', tags: 'type' },
} satisfies ListDefinition

export const terrains = {
  label: 'Terrains',
  singular: 'terrain',
  plural: 'terrains',
  help: 'Where enemies are met.',
  role: 'definition',
  schema: z.strictObject({
    ...identity,
    cover: number('Cover', "Adds to the player's armor.", { default: 0 }),
    damageBonus: numberMap('Damage bonus', 'By weapon class: 0.15 is 15% more.', {
      refersTo: 'weaponClasses',
      passive: true,
      share: true,
    }),
    ...extras,
  }),
  grid: { group: 'The game', tab: 85, usual: ['cover', 'damageBonus'] },
  aliases: 'terrain',
  fieldAliases: { name: 'terrain' },
} satisfies ListDefinition
