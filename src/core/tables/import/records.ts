/** Tells which row of the project each row of a table is. Import and write-back must agree on this. */
import type { JsonObject } from '../../project/document'
import { formerIdsOf, rowId } from '../../project/rows'
import { slug } from '../../project/slug'
import { fileRows, leftOutRow, type FileRow } from '../identity/file-rows'
import { knownRows, recognise, type KnownRow } from '../identity/known-rows'
import { claimsOf, sharingRule, tableName, type Claim } from '../identity/other-tables'
import { placeRows } from '../identity/project-rows'
import type { Earlier, Mapping, SavedRow } from '../mapping'
import { rowName } from '../table'
import type { ProjectNames } from './project-names'
import type { Source } from './source'
import type { Doubt } from './types'

export interface TableRecord extends Pick<FileRow, 'row' | 'name' | 'marks'> {
  /** The id that the row has in the project, or would get there. */
  readonly id: string
  /** Its position in the project's list, if it is there. A saved row with none was deleted from the project. */
  readonly index: number | undefined
  readonly saved: SavedRow | undefined
  readonly earlier: ReadonlyMap<string, Earlier>
  /** What the file used to call the row, where only its other cells say that it is the same one. */
  readonly formerName?: string
}

export interface Records {
  readonly records: TableRecord[]
  /** Rows with no name, or with another's id. */
  readonly leftOut: Doubt[]
  /** Rows that could each be more than one of the project's. */
  readonly inDoubt: Doubt[]
  readonly doubts: Doubt[]
  /** Saved rows that no record stands for. Those that are `lost` are surely not in the file. */
  readonly unmatched: readonly (KnownRow & { readonly isLost: boolean })[]
  readonly claims: ReadonlyMap<number, readonly Claim[]>
}

/** The project's side of a table. */
export interface RecordContext {
  readonly rows: readonly JsonObject[]
  readonly names: ProjectNames
  readonly link: string | null
  readonly mapping: Mapping | undefined
  /** The links of other tables to the same list. */
  readonly others: readonly Mapping[]
  /** Take rows that nothing tells apart in their order. */
  readonly isForced?: boolean
}

const IN_DOUBT =
  'more than one row has this name, and nothing shows which it is. Give each a name of its own, in the file and in the project'

const IF_REPLACED =
  '. If this file takes the place of that one, point the link at it instead (Locate…, or relink)'

export function findRecords(source: Source, context: RecordContext): Records {
  const { list } = source
  const { rows: projectRows, mapping, others } = context
  const { rows, leftOut } = fileRows(source, context.names)
  const known = mapping ? knownRows(mapping, projectRows) : []
  const { pairs, renamed, doubtful } = recognise(list, rows, known, projectRows, context.isForced ?? false)

  const firstRows = new Map([...pairs.keys()].map(({ ownId, row }) => [ownId, rowName(row)]))
  const sound = rows.filter((row) => {
    if (doubtful.has(row)) return false
    if (pairs.has(row) || !row.ownId) return true
    const first = firstRows.get(row.ownId)
    if (first === undefined) firstRows.set(row.ownId, rowName(row.row))
    else leftOut.push(leftOutRow(row.row, row.name, `${first} has the same id, "${row.ownId}"`))
    return first === undefined
  })

  const claims = claimsOf(others, projectRows)
  const mayShare = sharingRule(source, context.link, rows)
  const placed = placeRows(
    source,
    sound.filter((row) => pairs.get(row)?.index === undefined),
    projectRows,
    new Set(known.map(({ index }) => index)),
    (row, index) => (claims.get(index) ?? []).every((claim) => !pairs.has(row) && mayShare(row, claim)),
  )
  const unsure = new Set([...doubtful.keys(), ...[...placed.doubtful].filter((row) => !pairs.has(row))])

  const newId = idMaker(source, context, sound)
  const doubts: Doubt[] = []
  const records = sound
    .filter((row) => !unsure.has(row))
    .map((fileRow): TableRecord => {
      const { row, name, marks, ownId } = fileRow
      const old = pairs.get(fileRow)
      const index = old?.index ?? placed.indexes.get(fileRow)
      const id = index === undefined ? (old?.saved.id ?? newId(fileRow)) : rowId(projectRows[index], list)
      const formerName = renamed.has(fileRow) ? old?.ownId || old?.name : undefined
      const note = (remark: string): number =>
        doubts.push({ row: row.number, message: `${rowName(row)} "${name}" ${remark}.` })
      const owner = claims.get(placed.turnedAway.get(fileRow) ?? -1)?.[0].mapping
      if (formerName) note(`has the cells that "${formerName}" had, so it is taken for that row`)
      else if (!old && index === undefined && id !== (ownId || idFromName(name))) {
        const namesake = owner ? `a row of ${tableName(owner)}` : 'another row'
        note(
          `is named like ${namesake}, so it goes by "${id}"${owner && owner.file !== context.link ? IF_REPLACED : ''}`,
        )
      }
      // A copy of a linked table starts from what that table held, so that tuned values count as tuned.
      const original = claims.get(index ?? -1)?.find((claim) => !ownId || claim.ownId)
      const earlier = (old ?? original)?.held ?? new Map<string, Earlier>()
      const saved = old?.saved.gone && index === undefined ? undefined : old?.saved
      return { row, name, marks, id, index, saved, earlier, formerName }
    })

  const matched = new Set(pairs.values())
  const uncertain = new Set([...new Set(doubtful.values())].flat())
  return {
    records,
    leftOut,
    doubts,
    claims,
    inDoubt: [...unsure].map(({ row, name }) => leftOutRow(row, name, IN_DOUBT)),
    unmatched: known.flatMap((row) => (matched.has(row) ? [] : { ...row, isLost: !uncertain.has(row) })),
  }
}

/** A name with no letter or digit in it is its own id. */
function idFromName(name: string): string {
  return slug(name) || name
}

/** Makes ids that no row has or had, and that no link remembers. */
function idMaker(
  { list }: Source,
  { rows, mapping, others }: RecordContext,
  incoming: readonly FileRow[],
): (row: FileRow) => string {
  const remembered = [mapping, ...others].flatMap((link) => link?.rows.map(({ id }) => id) ?? [])
  const used = new Set(rows.map((row) => rowId(row, list)))
  const reserved = new Set([
    ...remembered,
    ...rows.flatMap(formerIdsOf),
    ...incoming.map(({ ownId }) => ownId),
  ])
  const counts = new Map<string, number>()
  return ({ ownId, name }) => {
    const stem = ownId || idFromName(name)
    let id = stem
    let count = counts.get(stem) ?? 1
    while (used.has(id) || (id !== ownId && reserved.has(id))) id = `${stem}-${++count}`
    counts.set(stem, count)
    used.add(id)
    return id
  }
}
