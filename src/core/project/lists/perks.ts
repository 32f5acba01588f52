import { z } from 'zod'
import { effectFields } from '../schema/effects'
import { extras, identity } from '../schema/row-fields'
import type { ListDefinition } from './definition'

export const perks = {
  label: 'Perks',
  singular: 'perk',
  plural: 'perks',
  help: "The player's perks and the enemies' abilities.",
  role: 'definition',
  traits: ['carried'],
  schema: z.strictObject({ ...identity, ...effectFields, ...extras }),
  ordered: true,
  grid: { group: 'Abilities', tab: 60, usual: ['text', 'effects'] },
  fieldAliases: { name: 'perk', text: 'description desc' },
} satisfies ListDefinition
