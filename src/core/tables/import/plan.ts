import { InputError } from '../../problem'
import type { Change, ProjectDocument } from '../../project/document'
import { LISTS } from '../../project/fields'
import { rowId } from '../../project/rows'
import { checkRowCount } from '../limits'
import { savedRow, saveMappingChanges, type Mapping } from '../mapping'
import { objectRows } from '../row-values'
import type { SavedReading } from '../saved-reading'
import type { TableFile } from '../table'
import { withValues } from '../with-values'
import type { ChosenTable } from './choose-table'
import { mergeList, type Merged } from './merge-list'
import { isOwnCaliber } from './merge-row'
import { outcomeOf, refused } from './preview'
import { asEarlier, rowReader } from './read-record'
import { readTable } from './read-table'
import { findRecords } from './records'
import type { Source } from './source'
import type { ImportChoices, ImportPlan } from './types'

/** Works out what importing a table would do, and changes nothing itself. */
export function planImport(
  document: ProjectDocument,
  file: TableFile,
  table: ChosenTable,
  link: string | null,
  choices: ImportChoices,
): ImportPlan {
  const { list, saved } = table
  if (document[list] !== undefined && document[list] !== null && !Array.isArray(document[list])) {
    throw new InputError(`The project's "${list}" is not a list. Mend that first.`)
  }
  const {
    source,
    names,
    fill,
    view,
    mapping: reading,
    refusal,
    ...read
  } = readTable(document, file, table, choices)
  const notes = [...read.notes]
  if (isOwnCaliber(source, fill.values))
    notes.push({ message: 'With no caliber column, each new ammunition is a caliber of its own.' })
  const refuse = (reason: string): ImportPlan => ({
    preview: { ...view, ...refused(reason, notes), hasChanged: true },
    changes: [],
  })

  if (refusal) return refuse(refusal)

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

  const mapping = mappingOf(link ?? '', source, reading, result.merged, saved)
  const hasChanged = JSON.stringify(mapping.rows) !== JSON.stringify(saved?.rows.map(inSavedOrder))
  const changes = [...new Set(['tiers', list])].flatMap((key): Change[] => {
    const value = result.document[key]
    return value === undefined || value === document[key] ? [] : [{ op: 'set', path: [key], value }]
  })
  if (link !== null && source.rows.length > 0) changes.push(...saveMappingChanges(document, [mapping]))
  return { preview: { ...view, ...outcome, hasChanged }, changes: outcome.refusal ? [] : changes }
}

function inSavedOrder({ id, key, values, unread }: Mapping['rows'][number]): Mapping['rows'][number] {
  return { id, key, values, unread }
}

function mappingOf(
  file: string,
  { list, sheet, columns: mapped }: Source,
  reading: SavedReading,
  merged: readonly Merged[],
  saved: Mapping | undefined,
): Mapping {
  return {
    ...saved,
    file,
    list,
    sheet: sheet.name || undefined,
    ...reading,
    rows: merged.flatMap(({ record, row, cells, current, fault }) => {
      if (!fault) return savedRow(rowId(row, list), record.key, cells.map(asEarlier))
      // A row that is left out keeps its earlier values, so that its changes still count as new.
      const earlier = mapped.map(({ target }) => record.earlier.get(target) ?? { unread: '' })
      return current && record.saved ? savedRow(rowId(current, list), record.key, earlier) : []
    }),
  }
}
