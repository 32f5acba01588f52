import { InputError } from '../../problem'
import { LISTS } from '../../project/fields'
import { rowId } from '../../project/rows'
import { newCell } from '../cells/write-cell'
import { savedTargets } from '../import/saved-columns'
import type { ProjectNames } from '../import/project-names'
import { asEarlier, rowReader, type ReadCell } from '../import/read-record'
import { findRecords, idFromName, type TableRecord } from '../import/records'
import { readLayout } from '../import/layout'
import { toSource } from '../import/open-source'
import type { Source } from '../import/source'
import { earlierValues, savedRow, type Earlier, type Mapping, type SavedRow } from '../mapping'
import { isSame, nameOf } from '../row-values'
import { columnLetters, isEmpty, typicalCell, type NewCell, type SheetEdits, type TableFile } from '../table'
import { targetField } from '../targets'
import { decideCell, outgoing, type ProjectRow } from './decide'
import type { CellChange, FileChanges, SkippedCell, TableRowChange, WriteBackOptions } from './types'

export interface SheetPlan {
  readonly report: FileChanges
  readonly edits: SheetEdits
  readonly rowCount: number
  /** As it is to be saved once the edits are written. */
  readonly mapping: Mapping
}

export interface ProjectList {
  readonly rows: readonly ProjectRow[]
  readonly names: ProjectNames
  /** The ids of rows that were imported from other tables. */
  readonly elsewhere: ReadonlySet<string>
  /** Of several tables for one list, only the first does. */
  readonly takesNewRows: boolean
}

export function planSheet(
  file: TableFile,
  mapping: Mapping,
  project: ProjectList,
  options: WriteBackOptions,
): SheetPlan {
  const { list } = mapping
  const source = openSource(file, mapping)
  const identity = source.targets.has(LISTS[list].idKey) ? LISTS[list].idKey : 'name'
  const { records } = findRecords(
    source,
    project.rows.map(({ typed }) => typed),
    mapping,
  )
  const readRow = rowReader(source, project.names)
  const savedRows = new Map(mapping.rows.map((row) => [row.key ?? row.id, row]))
  const remember = (id: string, key: string, known: ReadonlyMap<string, Earlier>): void => {
    const values = mapping.columns.flatMap(({ as }) => (as === null ? [] : (known.get(as) ?? { unread: '' })))
    savedRows.set(key, savedRow(id, key, values))
  }
  const labelOf = ({ typed }: ProjectRow): TableRowChange => ({
    list,
    id: rowId(typed, list),
    name: nameOf(typed, list),
  })
  const recordRows = records.map(({ row }) => row)
  const typical = new Map(source.columns.map(({ index }) => [index, typicalCell(recordRows, index)]))
  const changes: CellChange[] = []
  const skipped: SkippedCell[] = []
  const cells = new Map<number, Map<number, NewCell>>()

  function planRow(record: TableRecord, row: ProjectRow): void {
    const known = new Map(record.earlier)
    const number = record.row.number
    for (const read of readRow(record.row, row.typed)) {
      const { target, index } = read.column
      if (target === identity) continue
      const decision = decideCell(
        read,
        row,
        record.earlier.get(target),
        source.targets,
        options.force ?? false,
      )
      if (decision.action === 'agrees') known.set(target, asEarlier(read))
      if (decision.action !== 'write' && decision.action !== 'skip') continue
      const before = 'value' in read.reading ? read.reading.value : (read.cell?.text ?? '')
      const change = {
        ...labelOf(row),
        field: target,
        cell: address(source, number, read),
        before,
        after: decision.value,
      }
      if (decision.action === 'skip') {
        skipped.push({ ...change, reason: decision.reason, canForce: decision.canForce })
        continue
      }
      const like = isEmpty(read.cell) ? typical.get(index) : read.cell
      const written = newCell(decision.value, read.field.kind, like, source.style, file.format)
      cells.set(number, (cells.get(number) ?? new Map<number, NewCell>()).set(index, written))
      known.set(target, { value: decision.value })
      changes.push(change)
    }
    if (record.saved || cells.has(number)) remember(labelOf(row).id, record.key, known)
  }

  function addRow(row: ProjectRow): Map<number, NewCell> {
    const { id, name } = labelOf(row)
    const values = source.columns.map(({ target, index }) => {
      const field = targetField(list, target)
      const { value, obstacle } =
        target === 'name'
          ? { value: name, obstacle: undefined }
          : outgoing(row, target, field, source.targets)
      return { target, index, kind: field.kind, value: obstacle ? null : value }
    })
    remember(
      id,
      identity === 'name' ? idFromName(name) : id,
      new Map(values.map(({ target, value }) => [target, { value }])),
    )
    const filled = values.filter(({ value }) => value !== null)
    return new Map(
      filled.map(({ index, kind, value }) => [
        index,
        newCell(value, kind, typical.get(index), source.style, file.format),
      ]),
    )
  }

  for (const record of records) if (record.index !== undefined) planRow(record, project.rows[record.index])

  const matched = new Set(records.map(({ index }) => index))
  const keys = new Set(records.map(({ key }) => key))
  const imported = new Set(mapping.rows.map(({ id }) => id))
  const fresh = (project.takesNewRows ? project.rows : []).filter((row, index) => {
    const { id, name } = labelOf(row)
    const isTaken = keys.has(identity === 'name' ? idFromName(name) : id)
    return id !== '' && !matched.has(index) && !imported.has(id) && !project.elsewhere.has(id) && !isTaken
  })
  const gone = records.filter(({ index, saved }) => index === undefined && saved)
  const removed = gone.filter(
    (record) =>
      options.removeRows &&
      (options.force || isUntouched(mapping, record.saved, readRow(record.row, undefined))),
  )
  for (const { key } of removed) savedRows.delete(key)
  const addedRows = options.addRows ? fresh.map(addRow) : []
  const recordLabel = ({ saved, key, name }: TableRecord): TableRowChange => ({
    list,
    id: saved?.id ?? key,
    name,
  })
  const removedRows = new Set(removed.map(({ row }) => row.number))
  const kept = gone.filter(({ row }) => !removedRows.has(row.number))

  const lostColumns = mapping.columns.filter(({ as }) => as !== null && !source.targets.has(as))
  const lostRows = mapping.rows.filter(({ id, key }) => !keys.has(key ?? id))
  return {
    mapping: { ...mapping, rows: [...savedRows.values()] },
    edits: {
      cells,
      addedRows,
      removedRows,
      extent: {
        headerRow: source.headerRow,
        lastRow: recordRows.at(-1)?.number ?? source.headerRow,
        columns: [...typical.keys()],
      },
    },
    rowCount: records.length,
    report: {
      changes,
      skipped,
      addedRows: options.addRows ? fresh.map(labelOf) : [],
      removedRows: removed.map(recordLabel),
      onlyInProject: options.addRows ? [] : fresh.map(labelOf),
      onlyInFile: kept.map(recordLabel),
      warnings: [
        ...lostColumns.map(({ header, column }) => `Column "${header || column}" is no longer in the file.`),
        ...lostRows.map(({ id }) => `Row "${id}" is no longer in the file, so it is not written.`),
        ...(options.removeRows ? kept : []).map(
          ({ name }) => `"${name}" has changed in the file, so it is not removed.`,
        ),
      ],
    },
  }
}

function openSource(file: TableFile, mapping: Mapping): Source {
  const { list, sheet = '', headerRow, decimal } = mapping
  if (!file.sheetNames.includes(sheet))
    throw new InputError(`Its table ${sheet && `"${sheet}" `}is gone. Import the file again.`)
  const layout = readLayout(file.sheet(sheet), list, headerRow === 0 ? 0 : undefined, mapping)
  const targets = savedTargets(layout.headers, mapping)
  const columns = layout.headers.map((header, index) => ({
    index,
    header,
    target: targets.get(index) ?? null,
    isChosen: true,
  }))
  const source = toSource(file, layout, list, columns, decimal)
  if (!source.targets.has(LISTS[list].idKey) && !source.targets.has('name')) {
    throw new InputError('The column that names its rows is gone. Import the file again.')
  }
  return source
}

function address({ sheet }: Source, row: number, { column }: ReadCell): string {
  if (sheet.keys) return `${sheet.name} row ${row}, ${column.header}`.trimStart()
  return `${sheet.name && `${sheet.name}!`}${columnLetters(column.index)}${row}`
}

function isUntouched(mapping: Mapping, saved: SavedRow | undefined, cells: readonly ReadCell[]): boolean {
  const earlier = earlierValues(mapping, saved)
  return cells.every(({ column, reading, cell }) => {
    const before = earlier.get(column.target)
    if (before && 'unread' in before) return before.unread === (cell?.text ?? '')
    return before !== undefined && 'value' in reading && isSame(reading.value, before.value)
  })
}
