import { z } from 'zod'
import { field, number, numeric, text } from '../schema/parts'
import { accuracy, defense, extras } from '../schema/row-fields'
import type { ListDefinition } from './definition'

export const tiers = {
  label: 'Tiers',
  singular: 'tier',
  plural: 'tiers',
  help: 'Stages of the game. Each is tested alone.',
  role: 'implied',
  schema: z.strictObject({
    tier: field(numeric, 'id', 'Tier', 'Its number: 1, 2, …', { required: true, whole: true }),
    name: text('Name', 'As it is shown. "Tier" and its number, if left out.'),
    level: number('Level', "The player's level in this tier.", { default: 1 }),
    accuracy,
    defense,
    flatDamage: number('Flat damage', "Added to each of the player's damage rolls.", { default: 0 }),
    ...extras,
  }),
  grid: { group: 'The game', tab: 90, usual: ['tier', 'level', 'accuracy', 'defense', 'flatDamage'] },
} satisfies ListDefinition
