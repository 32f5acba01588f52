import { z } from 'zod'
import { number, rows, text } from '../schema/parts'
import { accuracy, defense, extras, identity } from '../schema/row-fields'
import type { ListDefinition } from './definition'

const masteryLevel = number('Level', 'The level from which this row counts.', { required: true })
const MASTERY_HELP = "Each row adds its numbers once the player's level reaches it."

const classPerks = rows(
  z.strictObject({
    level: number('Level', 'The specialisation level that unlocks it.', { required: true }),
    perk: text('Perk', "The perk's id.", { required: true, refersTo: 'perks', definesEntry: true }),
  }),
  'Perks',
  'Unlocked by specialisation level.',
)

export const weaponClasses = {
  label: 'Weapon classes',
  singular: 'weapon class',
  plural: 'weapon classes',
  help: 'Mastery and perks for a kind of weapon.',
  role: 'class',
  traits: ['winner'],
  schema: z.strictObject({
    ...identity,
    mastery: rows(
      z.strictObject({
        level: masteryLevel,
        accuracy,
        minDamage: number('Min damage', 'Raises the bottom of the damage range.', { default: 0 }),
        maxDamage: number('Max damage', 'Raises the top of the damage range.', { default: 0 }),
      }),
      'Mastery',
      MASTERY_HELP,
    ),
    perks: classPerks,
    ...extras,
  }),
  grid: { group: 'Abilities', tab: 70, usual: ['mastery', 'perks'] },
} satisfies ListDefinition

export const armorClasses = {
  label: 'Armor classes',
  singular: 'armor class',
  plural: 'armor classes',
  help: 'Set bonuses and perks for a kind of armor.',
  role: 'class',
  traits: ['winner'],
  schema: z.strictObject({
    ...identity,
    mastery: rows(
      z.strictObject({
        level: masteryLevel,
        armor: number('Armor', "A full set's armor against every type.", { default: 0 }),
        primeArmor: number('Prime armor', "A full set's armor against its pieces' prime types.", {
          default: 0,
        }),
        defense,
      }),
      'Mastery',
      MASTERY_HELP,
    ),
    perks: classPerks,
    ...extras,
  }),
  grid: { group: 'Abilities', tab: 80, usual: ['mastery', 'perks'] },
} satisfies ListDefinition
