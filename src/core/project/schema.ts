/** The format of `balance.json`, written once. Types, checks, editor columns and the JSON Schema come from it. */
import { z } from 'zod'
import { LIST_NAMES, LISTS, type ListName, type RowSchema } from './lists'
import { dismissalSchema, goalSchema } from './schema/goals'
import { field, numeric, rows, text } from './schema/parts'
import { progressionSchema, rulesSchema, verdictsSchema } from './schema/settings'

export { MODIFIER_STATS, type WrittenEffect, type WrittenMove } from './schema/effects'
export type { ListName, WrittenRow } from './lists'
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

const { tiers, ...otherLists } = Object.fromEntries(
  LIST_NAMES.map((list) => [list, rows(LISTS[list].schema, LISTS[list].label, LISTS[list].help)]),
) as { [List in ListName]: z.ZodOptional<z.ZodArray<RowSchema<List>>> }

export const projectSchema = z
  .strictObject({
    $schema: text('Schema', 'Where a text editor finds the JSON Schema.'),
    format: field(numeric, 'number', 'Format', 'The version of the file format.', { default: 1 }),
    name: text('Name', "The game's name."),
    rules: rulesSchema.optional().meta({ description: 'A preset, and any keys that replace its own.' }),
    verdicts: verdictsSchema.optional().meta({ description: 'The thresholds behind the verdicts.' }),
    tiers,
    progression: progressionSchema.optional().meta({ description: 'How levels unlock class perks.' }),
    ...otherLists,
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
