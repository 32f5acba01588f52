import { InputError } from '../../problem'
import { LISTS } from '../../project/fields'
import { formerIdsOf, rowId } from '../../project/rows'
import { cellAfter, newCell } from '../cells/write-cell'
import { heldText } from '../identity/file-rows'
import { tableName } from '../identity/other-tables'
import { isUntouched } from '../import/held-rows'
import type { ProjectNames } from '../import/project-names'
import { asEarlier, rowReader } from '../import/read-record'
import { findRecords, type TableRecord } from '../import/records'
import { savedSource } from '../import/open-source'
import type { Source } from '../import/source'
import { savedRow, targetsOf, type Earlier, type Mapping, type SavedRow } from '../mapping'
import { nameOf } from '../row-values'
import { type NewCell, type SheetEdits, type TableFile } from '../table'
import { targetField } from '../targets'
import { decideCell, holdsFormula, isTuned, outgoing, type FormulasHeld, type ProjectRow } from './decide'
import { haveSameMoves, withGameMoves } from './game-moves'
import { address, fitted, stakesIn } from './nested-cells'
import { renamer } from './renames'
import type { Stake } from './shared-values'
import type {
  CellChange,
  FileChanges,
  SharedCells,
  SkippedCell,
  TableRowChange,
  WriteBackOptions,
} from './types'

export interface SheetPlan {
  readonly report: FileChanges
  readonly edits: SheetEdits
  readonly rowCount: number
  /** As it is to be saved once the edits are written. */
  readonly mapping: Mapping
  stakes(): Stake[]
}

export interface ProjectList {
  readonly rows: readonly ProjectRow[]
  readonly names: ProjectNames
  /** The links of other tables to the same list. */
  readonly others: readonly Mapping[]
  /** Set where the table feeds other lists too. */
  readonly shared?: SharedCells
  /** By cell, why it is not to be written: other rows share its value. */
  readonly clashes?: ReadonlyMap<string, string>
  /** Of several tables for one list, only the first does. */
  readonly takesNewRows: boolean
}

export function planSheet(
  file: TableFile,
  mapping: Mapping,
  project: ProjectList,
  asked: WriteBackOptions,
): SheetPlan {
  const options = file.hasFixedRows ? { force: asked.force } : asked
  const { list } = mapping
  const source = openSource(file, mapping, project.names)
  const identity = source.targets.has(LISTS[list].idKey) ? LISTS[list].idKey : 'name'
  const typedRows = project.rows.map(({ typed }) => typed)
  const found = findRecords(source, { ...project, rows: typedRows, link: mapping.file, mapping })
  const { records, unmatched, claims } = found
  const readRow = rowReader(source, project.names)
  const formerIds = new Set(typedRows.flatMap(formerIdsOf))
  const savedRows = new Map<object, SavedRow>(mapping.rows.map((row) => [row, row]))
  const remember = (slot: object, id: string, marks: string, known: ReadonlyMap<string, Earlier>): void =>
    void savedRows.set(slot, savedRow({ id, marks, reusedId: formerIds.has(id) }, targetsOf(mapping), known))
  const labelOf = ({ typed }: ProjectRow): TableRowChange => ({
    list,
    id: rowId(typed, list),
    name: nameOf(typed, list),
  })
  const changes: CellChange[] = []
  const skipped: SkippedCell[] = []
  const cells = new Map<number, Map<number, NewCell>>()

  // A word such as "lots" parses as a formula too, so only those that the project took in count.
  const heldFormula = (record: TableRecord | undefined, target: string): boolean => {
    const held = record?.earlier.get(target)
    return held !== undefined && 'value' in held && holdsFormula(held.value, list, target)
  }
  const withFormulas = [...source.targets].filter((target) =>
    records.some((each) => heldFormula(each, target)),
  )
  const formulasAt = (target: string, record?: TableRecord): FormulasHeld =>
    !withFormulas.includes(target) ? 'nowhere' : heldFormula(record, target) ? 'in the cell' : 'in the column'

  const warnings: string[] = []
  const rename = renamer(records, {
    isAsked: options.renameRows ?? false,
    obstacle: file.hasFixedRows
      ? 'rows are renamed in the game’s own editor'
      : project.shared && 'another list knows the row by this name too',
  })

  function asInGame(record: TableRecord, row: ProjectRow): ProjectRow {
    const held = record.earlier.get('moves')
    const cell = record.row.cells[source.columns.find(({ target }) => target === 'moves')?.index ?? -1]
    if (!held || !('value' in held) || !(file.hasFixedRows || cell?.refers)) return row
    if (!haveSameMoves(row, held.value))
      warnings.push(
        `"${record.name}" has other moves than in the game. Add or remove moves in the game’s own editor.`,
      )
    return withGameMoves(row, held.value)
  }

  function planRow(record: TableRecord, row: ProjectRow): void {
    const known = new Map(record.earlier)
    const number = record.row.number
    for (const read of readRow(record.row, row.typed)) {
      const { target, index } = read.column
      if (target === identity && !known.has(target)) known.set(target, asEarlier(read))
      if (target === LISTS[list].idKey) continue
      const held = heldText(record.earlier.get(target))
      const other = claims
        .get(record.index ?? -1)
        ?.find((claim) => claim.held.has(target) && heldText(claim.held.get(target)) !== held)
      const cell = address(source, number, read.column)
      const clash = project.shared?.clashes.has(cell)
        ? 'another list reads this cell too, and has another value for it'
        : project.clashes?.get(cell)
      const isClash = clash !== undefined
      const usual = decideCell(
        read,
        row,
        record.earlier.get(target),
        source.targets,
        !isClash && (options.force ?? false),
        formulasAt(target, record),
        target === identity
          ? undefined
          : (clash ?? (other && `${tableName(other.mapping)} gives this row another value`)),
      )
      const decision = target === identity ? rename(record, labelOf(row).name, usual) : usual
      if (decision.action === 'agrees') known.set(target, asEarlier(read))
      if (decision.action !== 'write' && decision.action !== 'skip') continue
      const before = 'value' in read.reading ? read.reading.value : (read.cell?.text ?? '')
      const change = {
        ...labelOf(row),
        field: target,
        cell,
        before,
        after: decision.value,
      }
      if (decision.action === 'skip') {
        skipped.push({
          ...change,
          reason: decision.reason,
          canForce: decision.canForce && !isClash,
          isConflict: decision.isConflict,
          ...(decision.canRename && { canRename: true }),
        })
        continue
      }
      const old = cellAfter(cells.get(number)?.get(index), read.cell)
      // A game's flag is never empty.
      const isFlag = read.field.kind === 'flag' && file.format === 'nested'
      const value = decision.value ?? (isFlag ? (read.field.default ?? false) : null)
      const wanted = newCell(value, read.field.kind, old, read.column.style, file.format)
      const written = fitted(source, number, index, wanted, read.field.default)
      if (typeof written === 'string') {
        skipped.push({ ...change, reason: written, canForce: false, isConflict: false })
        continue
      }
      cells.set(number, (cells.get(number) ?? new Map<number, NewCell>()).set(index, written))
      known.set(target, { value: written === wanted ? value : written.value })
      changes.push(change)
    }
    if (record.saved || cells.has(number)) remember(record.saved ?? record, record.id, record.marks, known)
  }

  function addRow(row: ProjectRow): Map<number, NewCell> {
    const { id, name } = labelOf(row)
    const values = source.columns.map(({ target, index, style }) => {
      const field = targetField(list, target)
      const { value, obstacle } =
        target === 'name'
          ? { value: name, obstacle: undefined }
          : outgoing(row, target, field, source.targets, formulasAt(target))
      return { target, index, style, kind: field.kind, value: obstacle ? null : value }
    })
    remember(
      unmatched.find(({ index }) => project.rows[index ?? -1] === row)?.saved ?? row,
      id,
      '',
      new Map(values.map(({ target, value }) => [target, { value }])),
    )
    const filled = new Map<number, NewCell>()
    for (const { index, style, kind, value } of values.filter(({ value }) => value !== null))
      filled.set(index, newCell(value, kind, cellAfter(filled.get(index), undefined), style, file.format))
    return filled
  }

  // A row that is known only by its cells may be a new one, so it waits for an import to confirm it.
  const renamed = records.filter(({ formerName }) => formerName !== undefined)
  for (const record of records)
    if (record.index !== undefined && record.formerName === undefined)
      planRow(record, asInGame(record, project.rows[record.index]))

  const lost = unmatched.filter(({ saved }) => !saved.gone)
  const placed = new Set([...records, ...lost].map(({ index }) => index))
  const ids = new Set(
    identity === 'name' ? [] : records.map(({ earlier }) => heldText(earlier.get(identity))),
  )
  const fresh = (project.takesNewRows ? project.rows : []).filter((row, index) => {
    const { id } = labelOf(row)
    return id !== '' && !placed.has(index) && !claims.has(index) && !ids.has(id)
  })
  const gone = records.filter(({ index, saved, formerName }) => index === undefined && saved && !formerName)
  const isShared = ({ name }: TableRecord): boolean => project.shared?.removable.has(name) === false
  const removed = gone.filter(
    (record) =>
      options.removeRows &&
      !isShared(record) &&
      (options.force || isUntouched({ record, cells: readRow(record.row, undefined) })),
  )
  for (const record of removed) savedRows.delete(record.saved ?? record)
  const addedRows = options.addRows ? fresh.map(addRow) : []
  const recordLabel = ({ id, name }: TableRecord): TableRowChange => ({ list, id, name })
  const removedRows = new Set(removed.map(({ row }) => row.number))
  const kept = gone.filter(({ row }) => !removedRows.has(row.number))

  const lostColumns = mapping.columns.filter(({ as }) => as !== null && !source.targets.has(as))
  const unwritten = [...lost, ...renamed.map(({ index, earlier }) => ({ index, held: earlier }))].flatMap(
    ({ index, held }) => {
      const row = index === undefined ? undefined : project.rows[index]
      return row && isTuned(row, held, list) ? labelOf(row) : []
    },
  )
  return {
    mapping: { ...mapping, rows: [...savedRows.values()] },
    edits: {
      cells,
      addedRows,
      removedRows,
      extent: {
        keys: source.sheet.keys,
        headerRow: source.headerRow,
        lastRow: records.at(-1)?.row.number ?? source.headerRow,
        columns: [...new Set(source.columns.map(({ index }) => index))],
      },
    },
    rowCount: records.length,
    stakes: () => stakesIn(source, mapping.file, records, cells),
    report: {
      changes,
      skipped,
      addedRows: options.addRows ? fresh.map(labelOf) : [],
      removedRows: removed.map(recordLabel),
      onlyInProject: options.addRows ? [] : fresh.map(labelOf),
      onlyInFile: kept.map(recordLabel),
      leftOut: [...unwritten, ...(options.removeRows ? kept.map(recordLabel) : [])],
      warnings: [
        ...warnings,
        ...(file.hasFixedRows &&
        ((asked.addRows && fresh.length > 0) || (asked.removeRows && kept.length > 0))
          ? ['Rows are neither added to it nor removed. Do that in the game’s own editor, and import again.']
          : []),
        ...lostColumns.map(({ header, column }) => `Column "${header || column}" is no longer in the file.`),
        ...found.inDoubt.map(({ message }) => message),
        ...lost.flatMap(({ name, index, isLost }) =>
          isLost && index !== undefined
            ? `Row "${name}" is no longer in the file, so it is not written.`
            : [],
        ),
        ...renamed.map(
          ({ name, formerName }) =>
            `"${formerName}" seems to be called "${name}" now. It is not written until you import the file.`,
        ),
        ...(options.removeRows ? kept : []).map(
          (record) =>
            `"${record.name}" ${isShared(record) ? 'is a row of another list too' : 'has changed in the file'}, so it is not removed.`,
        ),
      ],
    },
  }
}

function openSource(file: TableFile, mapping: Mapping, names: ProjectNames): Source {
  const source = savedSource(file, mapping, names)
  if (!source.targets.has(LISTS[mapping.list].idKey) && !source.targets.has('name')) {
    throw new InputError('The column that names its rows is gone. Import the file again.')
  }
  return source
}
