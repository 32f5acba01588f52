import { z } from 'zod'
import { CELL_MEASURES } from '../../core/measures'
import { LIST_NAMES } from '../../core/project/fields'
import { EXPORT_FORMATS } from '../../core/tables/export/output-table'
import { RESULT_TABLES } from '../../core/tables/export/result-tables'
import { SCALES } from '../../core/tables/import/reading-types'
import type { ImportPreview } from '../../core/tables/import/types'
import type { FileReport } from '../../core/tables/write-back/types'
import { defineCommand, defineEvent } from '../define'

const listSchema = z.enum(LIST_NAMES)

const columnSchema = z.union([z.int(), z.string()])

const originSchema = z.union([
  /** A file that the user has just chosen or dropped. */
  z.object({ kind: z.literal('file'), path: z.string() }),
  /** The file of a saved mapping, which may be one that the user has never agreed to. */
  z.object({ kind: z.literal('saved'), link: z.string() }),
  z.object({ kind: z.literal('pasted'), text: z.string() }),
])

export type TableOrigin = z.infer<typeof originSchema>

export const sidesSchema = z.record(z.string(), z.enum(['project', 'file']))

const importSchema = z.object({
  origin: originSchema,
  choices: z.object({
    list: listSchema.optional(),
    sheet: z.string().optional(),
    headerRow: z.int().nonnegative().optional(),
    decimal: z.enum(['.', ',']).optional(),
    encoding: z.string().optional(),
    columns: z
      .array(z.object({ column: columnSchema, as: z.string().nullable() }))
      .readonly()
      .optional(),
    scales: z
      .array(z.object({ column: columnSchema, scale: z.enum(SCALES) }))
      .readonly()
      .optional(),
    hiddenRows: z.boolean().optional(),
    fill: z
      .array(z.object({ field: z.string(), text: z.string() }))
      .readonly()
      .optional(),
    force: z.boolean().optional(),
    sides: sidesSchema.optional(),
  }),
})

export type ImportRequest = z.infer<typeof importSchema>

/** Handing `fingerprint` back makes sure that what is done is what was shown. */
export interface Previewed<Preview> {
  readonly preview: Preview
  readonly fingerprint: string
}

export const previewImport = defineCommand<Previewed<ImportPreview>>()('tables.previewImport', importSchema)
export const applyImport = defineCommand()('tables.import', importSchema.extend({ fingerprint: z.string() }))

const writeBackSchema = z.object({
  force: z.boolean(),
  addRows: z.boolean(),
  removeRows: z.boolean(),
  renameRows: z.boolean().optional(),
})

export const previewWriteBack = defineCommand<Previewed<readonly FileReport[]>>()(
  'tables.previewWriteBack',
  writeBackSchema,
)
export const applyWriteBack = defineCommand<readonly FileReport[]>()(
  'tables.writeBack',
  writeBackSchema.extend({ fingerprint: z.string() }),
)

/** Asks in a native dialog, if need be, whether the project may use a saved mapping's file. */
export const allowFile = defineCommand<boolean>()('tables.allowFile', z.object({ link: z.string() }))

/** Points a link at a file that the user has just chosen. */
export const relinkFile = defineCommand()('tables.relink', z.object({ link: z.string(), path: z.string() }))
export const forgetLinkedFile = defineCommand()('tables.forget', z.object({ link: z.string() }))

export interface LinkedFile {
  readonly link: string
  /** A whole game, which has no `tables`. */
  readonly isGame?: boolean
  readonly tables: readonly { readonly list: z.infer<typeof listSchema>; readonly sheet?: string }[]
  /** As against the last import or write-back. */
  readonly state: 'same' | 'changed' | 'missing'
}

/** Follows the open project's linked files. Call it whenever there is another project. */
export const watchImportedFiles = defineCommand()('tables.watch', z.void())
export const linkedFilesChanged = defineEvent<readonly LinkedFile[]>('tables.linkedFiles')

const formatSchema = z.enum(EXPORT_FORMATS)

/** Both ask where to save, and give the path, or null where the user backs out. */
export const exportDataFile = defineCommand<string | null>()(
  'tables.exportData',
  z.object({ format: formatSchema, list: listSchema.optional(), resolved: z.boolean() }),
)
export const exportResultsFile = defineCommand<string | null, number>()(
  'tables.exportResults',
  z.object({
    format: formatSchema,
    table: z.enum(RESULT_TABLES).optional(),
    measure: z.enum(CELL_MEASURES).optional(),
    tier: z.number().optional(),
    /** Exported beside the game's usual boards, or alone where one table is asked for. */
    board: z.string().optional(),
  }),
)
