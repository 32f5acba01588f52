import { InputError } from '../../problem'
import type { Change } from '../../project/document'
import { LISTS } from '../../project/fields'
import { checkRowCount } from '../limits'
import type { Mapping } from '../mapping'
import { objectRows } from '../row-values'
import { rowName, type TableFile } from '../table'
import { withValues } from '../with-values'
import type { ChosenTable } from './choose-table'
import { settled } from './conflicts'
import { heldRows, isUntouched, type DeletedRow } from './held-rows'
import { mergeList } from './merge-list'
import { isOwnCaliber, type RowMerge } from './merge-row'
import { brokenReference } from './nested-rows'
import { outcomeOf, refused } from './preview'
import { rowReader } from './read-record'
import { readTable } from './read-table'
import { findRecords } from './records'
import { sampleFight } from './sample-fight'
import type { ImportChoices, ImportPlan, LinkedProject } from './types'

/** Works out what importing one table would do, and changes nothing itself. */
export function planImport(
  { document, mappings, hasDamagedLinks }: LinkedProject,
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
  const tables = [{ list, sheet: source.sheet.name }]
  const refuse = (reason: string): ImportPlan => ({
    preview: {
      ...view,
      ...refused(reason, notes),
      tables,
      hasChanged: true,
      isBroken: reason === brokenReference(source),
    },
    changes: [],
    mappings: [],
  })

  if (refusal) return refuse(refusal)

  const current = objectRows(document, list)
  const resolved = current.length > 0 ? objectRows(withValues(document), list) : []
  const others = link === null ? [] : mappings.filter((other) => other !== saved && other.list === list)
  const found = findRecords(source, {
    rows: current,
    names,
    link,
    others,
    mapping: saved,
    isForced: choices.force,
  })
  if (
    fill.lacking.length > 0 &&
    found.records.length > 0 &&
    found.records.every((record) => record.index === undefined && !record.saved)
  ) {
    const lacking = fill.lacking.join(' and ')
    return refuse(
      `Every ${LISTS[list].singular} needs ${lacking}. Choose the column that holds it, or set one value for all.`,
    )
  }

  const readRow = rowReader(source, names)
  const rows = found.records.map((record): RowMerge => {
    const [ours, worked] = [current, resolved].map((side) =>
      record.index === undefined ? undefined : side[record.index],
    )
    return { record, current: ours, resolved: worked, cells: readRow(record.row, ours) }
  })
  const deleted = rows.flatMap((row): DeletedRow[] => {
    const { id, name, saved: known, row: line } = row.record
    if (row.current || !known) return []
    const isEdited = !isUntouched(row)
    const message = `${rowName(line)} "${name}" was deleted from the project${isEdited ? ' and has changed in the file' : ''}. It stays deleted.`
    const conflict = settled({ list, id, name, before: null, after: null, message }, choices)
    return [{ ...row, isEdited, conflict }]
  })
  const staying = deleted.filter(({ conflict }) => conflict.side !== 'file')
  const passedOver = new Set(staying.map(({ record }) => record))
  const incoming = rows.filter(({ record }) => !passedOver.has(record))
  checkRowCount(current.length + incoming.filter((row) => !row.current).length)

  const isWary = hasDamagedLinks === true && !saved
  const result = mergeList(document, incoming, { source, fill: fill.values, choices, isWary })
  const outcome = outcomeOf(source, current, result.merged, deleted, found, [...notes, ...result.doubts])
  const mapping: Mapping = {
    ...saved,
    file: link ?? '',
    list,
    sheet: source.sheet.name || undefined,
    order: saved?.order ?? Math.max(0, ...mappings.map(({ order = 0 }) => order)) + 1,
    ...reading,
    rows: heldRows(source, current, saved?.rows ?? [], { ...found, merged: result.merged, deleted: staying }),
  }
  const changes = [...new Set(['tiers', list])].flatMap((key): Change[] => {
    const value = result.document[key]
    return value === undefined || value === document[key] ? [] : [{ op: 'set', path: [key], value }]
  })
  const hasChanged =
    cellsOf(mapping) !== cellsOf(saved) ||
    found.inDoubt.length > 0 ||
    outcome.conflicts.some(({ side }) => !side)
  const sound = result.merged.filter(({ fault }) => !fault)
  const sample = sound.find(({ current, taken }) => !current || taken.length > 0) ?? sound.at(0)
  return {
    preview: {
      ...view,
      ...outcome,
      tables,
      hasChanged,
      sampleFight: sampleFight(result.document, list, sample?.row),
    },
    changes: outcome.refusal ? [] : changes,
    mappings: outcome.refusal || link === null || source.rows.length === 0 ? [] : [mapping],
  }
}

function cellsOf(mapping: Mapping | undefined): string | undefined {
  return JSON.stringify(mapping?.rows.flatMap(({ values, gone }) => (gone ? [] : [values])))
}
