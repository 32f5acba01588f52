import { z } from 'zod'
import { defineCommand } from '../define'

const contentsSchema = z.union([z.string(), z.custom<Uint8Array>((value) => value instanceof Uint8Array)])

/** Asks where, and suggests a name made from the title. Null where the user backs out. */
export const saveTitled = defineCommand<string | null>()(
  'publish.saveTitled',
  z.object({ title: z.string(), format: z.enum(['png', 'svg', 'html']), contents: contentsSchema }),
)

/** Asks for a folder, and makes a new one in it for these files, so that no earlier notes are overwritten. */
export const saveNotesFolder = defineCommand<string | null>()(
  'publish.saveNotesFolder',
  z.object({
    title: z.string(),
    files: z.array(
      z.object({ name: z.string().regex(/^[a-z\d-]+\.(md|txt|png)$/), contents: contentsSchema }),
    ),
  }),
)
