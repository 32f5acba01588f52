import { InputError } from '../../problem'
import type { Change, ProjectDocument } from '../../project/document'
import { LISTS } from '../../project/fields'
import { rowId } from '../../project/rows'
import { checkRowCount } from '../limits'
import { savedRow, saveMappingChanges, type Mapping } from '../mapping'
import { objectRows } from '../row-values'
import { columnLetters, type TableFile } from '../table'
import { DAMAGE_ENDS } from '../targets'
import { withValues } from '../with-values'
import type { ChosenTable } from './choose-table'
import { mapColumns } from './columns'
import { readFill } from './fill'
import { mergeList, type Merged } from './merge-list'
import { isOwnCaliber } from './merge-row'
import { outcomeOf, refused, sheetView } from './preview'
import { projectNames } from './project-names'
import { asEarlier, rowReader } from './read-record'
import { findRecords } from './records'
import { readLayout, toSource, type Source } from './source'
import { tableDoubts } from './table-doubts'
import type { ImportChoices, ImportPlan, TableColumn } from './types'

/** Works out what importing a table would do, and changes nothing itself. */
export function planImport(
  document: ProjectDocument,
  file: TableFile,
  { list, sheet, saved, guesses }: ChosenTable,
  link: string | null,
  choices: ImportChoices,
): ImportPlan {
  if (document[list] !== undefined && document[list] !== null && !Array.isArray(document[list])) {
    throw new InputError(`The project's "${list}" is not a list. Mend that first.`)
  }
  const names = projectNames(document, list)
  const layout = readLayout(sheet, list, choices.headerRow, saved)
  const columns = mapColumns({ ...layout, list, saved, names, choices: choices.columns })
  const settings = {
    decimal: choices.decimal ?? saved?.decimal,
    encoding: choices.encoding ?? saved?.encoding,
    fill: choices.fill?.map(({ field, text }) => ({ field, text })) ?? saved?.fill,
  }
  const source = toSource(file, layout, list, columns, settings.decimal)
  const fill = readFill(document, source, names, settings.fill)
  const view = {
    ...sheetView(file, source, columns, names),
    decimal: settings.decimal,
    encoding: settings.encoding ?? file.guessedEncoding,
    fillable: fill.fillable,
    usesSavedMapping: saved !== undefined,
  }
  const notes = [...guesses, ...tableDoubts(file, source, columns)]
  if (isOwnCaliber(source, fill.values))
    notes.push({ message: 'With no caliber column, each new ammunition is a caliber of its own.' })
  const refuse = (reason: string): ImportPlan => ({
    preview: { ...view, ...refused(reason, notes), hasChanged: true },
    changes: [],
  })

  if (layout.rows.length === 0 && !layout.headers.some(Boolean) && !sheet.keys)
    return refuse('The table has no rows.')
  const { idKey } = LISTS[list]
  if (
    layout.rows.length > 0 &&
    !source.targets.has(idKey) &&
    (idKey === 'tier' || !source.targets.has('name'))
  ) {
    return refuse(
      `No column tells the rows apart. Choose the one that holds the ${idKey === 'id' ? 'name or the id' : 'tier'}.`,
    )
  }

  if (source.targets.has('damage') && DAMAGE_ENDS.filter((end) => source.targets.has(end)).length === 1) {
    return refuse('Beside a damage column, Min damage and Max damage go together. Choose both, or neither.')
  }

  const current = objectRows(document, list)
  const resolved = current.length > 0 ? objectRows(withValues(document), list) : []
  const found = findRecords(source, current, saved)
  checkRowCount(current.length + found.records.filter(({ index }) => index === undefined).length)
  if (
    fill.lacking.length > 0 &&
    found.records.length > 0 &&
    found.records.every(({ index }) => index === undefined)
  ) {
    const lacking = fill.lacking.join(' and ')
    return refuse(
      `Every ${LISTS[list].singular} needs ${lacking}. Choose the column that holds it, or set one value for all.`,
    )
  }

  const readRow = rowReader(source, names)
  const rows = found.records.map((record) => {
    const [ours, worked] = [current, resolved].map((side) =>
      record.index === undefined ? undefined : side[record.index],
    )
    return { record, current: ours, resolved: worked, cells: readRow(record.row, ours) }
  })
  const result = mergeList(document, rows, { source, fill: fill.values, force: choices.force ?? false })
  const outcome = outcomeOf(source, current, result.merged, found.leftOut, [
    ...notes,
    ...found.doubts,
    ...result.doubts,
  ])

  const mapping = mappingOf(link ?? '', source, columns, result.merged, settings, saved)
  const hasChanged = JSON.stringify(mapping.rows) !== JSON.stringify(saved?.rows.map(inSavedOrder))
  const changes = [...new Set(['tiers', list])].flatMap((key): Change[] => {
    const value = result.document[key]
    return value === undefined || value === document[key] ? [] : [{ op: 'set', path: [key], value }]
  })
  if (link !== null && layout.rows.length > 0) changes.push(...saveMappingChanges(document, [mapping]))
  return { preview: { ...view, ...outcome, hasChanged }, changes: outcome.refusal ? [] : changes }
}

function inSavedOrder({ id, key, values, unread }: Mapping['rows'][number]): Mapping['rows'][number] {
  return { id, key, values, unread }
}

function mappingOf(
  file: string,
  { list, sheet, headerRow, columns: mapped }: Source,
  columns: readonly TableColumn[],
  merged: readonly Merged[],
  settings: Pick<Mapping, 'decimal' | 'encoding' | 'fill'>,
  saved: Mapping | undefined,
): Mapping {
  return {
    ...saved,
    file,
    list,
    sheet: sheet.name || undefined,
    headerRow,
    ...settings,
    columns: columns
      .filter(({ target, isChosen }) => target !== null || isChosen)
      .map(({ index, header, target }) => ({ column: columnLetters(index), header, as: target })),
    rows: merged.flatMap(({ record, row, cells, current, fault }) => {
      if (!fault) return savedRow(rowId(row, list), record.key, cells.map(asEarlier))
      // A row that is left out keeps its earlier values, so that its changes still count as new.
      const earlier = mapped.map(({ target }) => record.earlier.get(target) ?? { unread: '' })
      return current && record.saved ? savedRow(rowId(current, list), record.key, earlier) : []
    }),
  }
}
