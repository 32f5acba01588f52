/** The `imports` key of `balance.json`: how each imported table was read, and what it held then. */
import { z } from 'zod'
import { InputError } from '../problem'
import type { Change, Json, ProjectDocument } from '../project/document'
import { LIST_NAMES } from '../project/fields'
import { childOf, itemsOf } from '../project/json'
import { savedReadingSchema } from './saved-reading'
import { isTarget } from './targets'

const savedRowSchema = z.looseObject({
  id: z.string(),
  /** What the file calls the row, where that is not its id. */
  key: z.string().optional(),
  /** One for each column: its value at the last import or write-back. */
  values: z.array(z.custom<Json>()),
  /** Positions in `values` that hold the text of a cell that was not imported. */
  unread: z.array(z.int()).optional(),
})

const mappingSchema = z
  .looseObject({
    /** Relative to the project's folder, with `/` between its parts. */
    file: z.string().regex(/^[^\0]+$/),
    list: z.enum(LIST_NAMES),
    sheet: z.string().optional(),
    ...savedReadingSchema.shape,
    rows: z.array(savedRowSchema),
  })
  .refine(({ list, columns }) => columns.every(({ as }) => as === null || isTarget(list, as)), {
    path: ['columns'],
    error: 'a column is mapped to a field that the list does not have',
  })

export type Mapping = z.infer<typeof mappingSchema>
export type SavedRow = z.infer<typeof savedRowSchema>

/** The sound ones. Importing a file again replaces its damaged mapping. */
export function savedMappings(document: ProjectDocument): Mapping[] {
  return itemsOf(document.imports).flatMap((entry) => mappingSchema.safeParse(entry).data ?? [])
}

export function checkMappings(document: ProjectDocument): void {
  if (document.imports !== undefined && !Array.isArray(document.imports)) {
    throw InputError.at(
      { path: ['imports'], list: 'imports' },
      'This must be a list. Delete it and import again.',
    )
  }
  itemsOf(document.imports).forEach((entry, index) => {
    const issue = mappingSchema.safeParse(entry).error?.issues[0]
    if (!issue) return
    const place = { path: ['imports', index], list: 'imports', row: index + 1, field: issue.path.join('.') }
    throw InputError.at(
      place,
      `This mapping is damaged (${issue.message}). Import its file again, or delete it.`,
    )
  })
}

const identitySchema = z.object({ file: z.string(), list: z.string(), sheet: z.string().optional() })

/** Each mapping takes the place of the one saved for its file, sheet and list, if there is one. */
export function saveMappingChanges(document: ProjectDocument, mappings: readonly Mapping[]): Change[] {
  const entries = [...itemsOf(document.imports)]
  for (const mapping of mappings) {
    const index = entries.findIndex((entry) => {
      const { file, list, sheet } = identitySchema.safeParse(entry).data ?? {}
      return file === mapping.file && list === mapping.list && sheet === mapping.sheet
    })
    entries[index < 0 ? entries.length : index] = JSON.parse(JSON.stringify(mapping)) as Json
  }
  const isSame = JSON.stringify(entries) === JSON.stringify(itemsOf(document.imports))
  return isSame ? [] : [{ op: 'set', path: ['imports'], value: entries }]
}

export function forgetFileChanges(document: ProjectDocument, link: string): Change[] {
  const others = itemsOf(document.imports).filter((entry) => childOf(entry, 'file') !== link)
  return [
    others.length > 0 ? { op: 'set', path: ['imports'], value: others } : { op: 'remove', path: ['imports'] },
  ]
}

/** What a cell held at the last import or write-back. */
export type Earlier = { readonly value: Json } | { readonly unread: string }

export function earlierValues(mapping: Mapping, row: SavedRow | undefined): Map<string, Earlier> {
  const targets = row ? mapping.columns.flatMap(({ as }) => as ?? []) : []
  return new Map(
    targets.map((target, index): [string, Earlier] => {
      const value = row?.values[index] ?? null
      return [
        target,
        row?.unread?.includes(index) && typeof value === 'string' ? { unread: value } : { value },
      ]
    }),
  )
}

export function savedRow(id: string, key: string, cells: readonly Earlier[]): SavedRow {
  const unread = cells.flatMap((cell, index) => ('unread' in cell ? index : []))
  const values = cells.map((cell) => ('unread' in cell ? cell.unread : cell.value))
  return { id, key: key === id ? undefined : key, values, unread: unread.length > 0 ? unread : undefined }
}
