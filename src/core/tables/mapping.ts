/** A link between a table in a file and a list: how the table is read, and what it last held. */
import { z } from 'zod'
import { InputError } from '../problem'
import type { Json } from '../project/document'
import { LIST_NAMES } from '../project/fields'
import { savedReadingSchema } from './saved-reading'
import { isTarget } from './targets'

const savedRowSchema = z.object({
  /** The project's row. */
  id: z.string(),
  /** One for each mapped column: its value at the last import or write-back. */
  values: z.array(z.custom<Json>()),
  /** Positions in `values` that hold the text of a cell that was not imported. */
  unread: z.array(z.int()).optional(),
  /** Short hashes of the cells that are not imported, which help to tell rows of one name apart. */
  marks: z.string().optional(),
  /** Another row had `id` as a former id already, and is not the one meant. */
  reusedId: z.boolean().optional(),
  /** The file no longer has the row. It is remembered in case it comes back. */
  gone: z.boolean().optional(),
})

/** Relative to the project's folder, with `/` between its parts. */
export const linkFileSchema = z.string().regex(/^[^\0]+$/)

const mappingSchema = z
  .looseObject({
    file: linkFileSchema,
    list: z.enum(LIST_NAMES),
    sheet: z.string().optional(),
    /** Links count in the order in which they were made. */
    order: z.number().optional(),
    ...savedReadingSchema.shape,
    rows: z.array(savedRowSchema),
  })
  .refine(({ list, columns }) => columns.every(({ as }) => as === null || isTarget(list, as)), {
    path: ['columns'],
    error: 'a column is mapped to a field that the list does not have',
  })

export type Mapping = z.infer<typeof mappingSchema>
export type SavedRow = z.infer<typeof savedRowSchema>

/** What tells one link from another. */
export type LinkedTable = Pick<Mapping, 'file' | 'list' | 'sheet'>

export function parseMapping(entry: unknown, place: string): Mapping {
  return parseEntry(mappingSchema, entry, place)
}

/** `place` is where the entry is kept, for the complaint about a damaged one. */
export function parseEntry<Entry>(schema: z.ZodType<Entry>, entry: unknown, place: string): Entry {
  const { data, error } = schema.safeParse(entry)
  if (!error) return data
  const [{ path, message }] = error.issues
  throw new InputError(`${place}${path.length > 0 ? `, ${path.join('.')}` : ''}: ${message}.`)
}

export function tableKey({ file, list, sheet }: LinkedTable): string {
  return JSON.stringify([file, list, sheet ?? ''])
}

/** Each of `newer` takes the place of the link of its table, or else comes last. */
export function withMappings(mappings: readonly Mapping[], newer: readonly Mapping[]): Mapping[] {
  // A link whose sheet was renamed keeps its place in the order.
  const isRenamed = (old: Mapping): boolean =>
    newer.some(
      ({ file, list, order, sheet }) =>
        file === old.file && list === old.list && order === old.order && sheet !== old.sheet,
    )
  const all = [...mappings.filter((old) => old.order === undefined || !isRenamed(old)), ...newer]
  return [...new Map(all.map((mapping) => [tableKey(mapping), mapping])).values()]
}

export function targetsOf({ columns }: Mapping): string[] {
  return columns.flatMap(({ as }) => as ?? [])
}

/** What a cell held at the last import or write-back. */
export type Earlier = { readonly value: Json } | { readonly unread: string }

export function earlierValues(mapping: Mapping, row: SavedRow | undefined): Map<string, Earlier> {
  return new Map(
    (row ? targetsOf(mapping) : []).map((target, index): [string, Earlier] => {
      const value = row?.values[index] ?? null
      return [
        target,
        row?.unread?.includes(index) && typeof value === 'string' ? { unread: value } : { value },
      ]
    }),
  )
}

/** `held` has what is known of the row's cells, and `targets` the mapped columns in their order. */
export function savedRow(
  { id, marks, reusedId, gone }: Omit<SavedRow, 'values'>,
  targets: readonly string[],
  held: ReadonlyMap<string, Earlier>,
): SavedRow {
  const cells = targets.map((target) => held.get(target) ?? { unread: '' })
  const unread = cells.flatMap((cell, index) => ('unread' in cell ? index : []))
  return {
    id,
    values: cells.map((cell) => ('unread' in cell ? cell.unread : cell.value)),
    ...(unread.length > 0 && { unread }),
    ...(marks && { marks }),
    ...(reusedId && { reusedId }),
    ...(gone && { gone }),
  }
}
