/** The part of a saved mapping that says how its table is read, the user's answers included. */
import { z } from 'zod'
import { SCALES } from './import/reading-types'

const savedColumnSchema = z.looseObject({
  column: z.string().regex(/^[A-Z]{1,3}$/),
  header: z.string(),
  as: z.string().nullable(),
  scale: z.enum(SCALES).optional(),
  /** The spreadsheet hid it, which tells it from a visible column with the same header. */
  hidden: z.boolean().optional(),
  /** It is the damage type that the cells of the damage column end in. */
  inDamage: z.boolean().optional(),
})

export const savedReadingSchema = z.object({
  /** 0 where the table has no header. It is only a hint: the header is looked for by its names. */
  headerRow: z.int().nonnegative(),
  decimal: z.enum(['.', ',']).optional(),
  encoding: z.string().optional(),
  hiddenRows: z.boolean().optional(),
  fill: z.array(z.object({ field: z.string(), text: z.string() })).optional(),
  columns: z.array(savedColumnSchema),
})

export type SavedColumn = z.infer<typeof savedColumnSchema>
export type SavedReading = z.infer<typeof savedReadingSchema>
