/** The part of a saved mapping that says how its table is read. */
import { z } from 'zod'

export const savedReadingSchema = z.object({
  /** 0 where the table has no header. It is only a hint: the header is looked for by its names. */
  headerRow: z.int().nonnegative(),
  decimal: z.enum(['.', ',']).optional(),
  encoding: z.string().optional(),
  fill: z.array(z.object({ field: z.string(), text: z.string() })).optional(),
  columns: z.array(
    z.looseObject({
      column: z.string().regex(/^[A-Z]{1,3}$/),
      header: z.string(),
      as: z.string().nullable(),
    }),
  ),
})

export type SavedReading = z.infer<typeof savedReadingSchema>
