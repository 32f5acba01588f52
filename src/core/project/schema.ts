/** The format of `balance.json`, written once. Types, checks, editor columns and the JSON Schema come from it. */
import { z } from 'zod'
import { dismissalSchema, goalSchema } from './schema/goals'
import { ROW_SCHEMAS } from './schema/lists'
import { field, numeric, rows, text } from './schema/parts'
import { progressionSchema, rulesSchema, verdictsSchema } from './schema/settings'

export { MODIFIER_STATS, type WrittenEffect, type WrittenMove } from './schema/effects'
export { ROW_SCHEMAS, type ListName, type WrittenRow } from './schema/lists'
export type { Numeric, WrittenRoll } from './schema/parts'
export { INITIATIVES, type PresetName, type WrittenRules } from './schema/settings'

export const SECTION_SCHEMAS = {
  rules: rulesSchema,
  verdicts: verdictsSchema,
  progression: progressionSchema,
}
export type SectionName = keyof typeof SECTION_SCHEMAS

/** Checked by the feature that owns it. */
const opaque = (description: string): z.ZodOptional<z.ZodUnknown> =>
  z.unknown().optional().meta({ description })

export const projectSchema = z
  .strictObject({
    $schema: text('Schema', 'Where a text editor finds the JSON Schema.'),
    format: field(numeric, 'number', 'Format', 'The version of the file format.', { default: 1 }),
    name: text('Name', "The game's name."),
    rules: rulesSchema.optional().meta({ description: 'A preset, and any keys that replace its own.' }),
    verdicts: verdictsSchema.optional().meta({ description: 'The thresholds behind the verdicts.' }),
    tiers: rows(ROW_SCHEMAS.tiers, 'Tiers', 'Stages of the game. Each is tested alone.'),
    progression: progressionSchema.optional().meta({ description: 'How levels unlock class perks.' }),
    weaponClasses: rows(
      ROW_SCHEMAS.weaponClasses,
      'Weapon classes',
      'Mastery and perks for a kind of weapon.',
    ),
    armorClasses: rows(
      ROW_SCHEMAS.armorClasses,
      'Armor classes',
      'Set bonuses and perks for a kind of armor.',
    ),
    weapons: rows(ROW_SCHEMAS.weapons, 'Weapons', 'What the player fights with.'),
    ammo: rows(ROW_SCHEMAS.ammo, 'Ammunition', 'What weapons with a caliber fire.'),
    armor: rows(ROW_SCHEMAS.armor, 'Armor', 'What the player wears, one piece in each slot.'),
    enemies: rows(ROW_SCHEMAS.enemies, 'Enemies', 'What the player fights.'),
    terrains: rows(ROW_SCHEMAS.terrains, 'Terrains', 'Where enemies are met.'),
    perks: rows(ROW_SCHEMAS.perks, 'Perks', "The player's perks and the enemies' abilities."),
    curves: rows(ROW_SCHEMAS.curves, 'Curves', 'Lines through points, which formulas call by id.'),
    goals: rows(goalSchema, 'Goals', 'Balance targets that the check command tests.'),
    dismissed: rows(
      dismissalSchema,
      'Dismissed findings',
      'Findings that have been accepted, with the reason.',
    ),
    imports: opaque('How the columns of imported files map to fields.'),
  })
  .meta({ title: 'Counterweight project' })

/** A document whose values all have the right type. */
export type WrittenProject = z.infer<typeof projectSchema>
