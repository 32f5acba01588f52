import { InputError } from '../../problem'
import type { JsonObject, ProjectDocument } from '../../project/document'
import { fieldsOf, LIST_NAMES, LISTS, type ListName } from '../../project/fields'
import { CURRENT_FORMAT } from '../../project/format-version'
import { entriesOf, holdsNothing } from '../../project/json'
import { formatDocument } from '../../project/text'
import { valueText } from '../cells/write-cell'
import { LIST_COLUMN } from '../csv/csv-file'
import { asObject, objectRows, ownValue, valueFor } from '../row-values'
import { DAMAGE_ENDS, targetField } from '../targets'
import { withValues } from '../with-values'
import type { ExportFormat, OutputColumn, OutputTable, OutputValue } from './output-table'
import { SETTINGS_TABLE, settingsOf } from './settings'
import { writeCsv } from './write-csv'

export interface DataExport {
  readonly format: ExportFormat
  /** With none, the whole project. */
  readonly list?: ListName
  /** Formulas as their values. */
  readonly resolved?: boolean
}

export async function exportData(
  typed: ProjectDocument,
  { format, list, resolved }: DataExport,
): Promise<Uint8Array> {
  if (format === 'html')
    throw new InputError('Only results export as HTML. For data, use CSV, TSV, XLSX or JSON.')
  const document = resolved ? withValues(typed) : typed
  if (format === 'json') {
    return new TextEncoder().encode(
      list ? `${JSON.stringify(document[list] ?? [], null, 2)}\n` : formatDocument(document),
    )
  }
  const filled = LIST_NAMES.filter((name) => objectRows(document, name).length > 0)
  const tables = list
    ? [listTable(document, list)]
    : [...filled.map((name) => listTable(document, name)), settingsTable(document)]
  if (format === 'xlsx') return (await import('./write-xlsx')).writeXlsx(tables)
  return writeCsv(list ? tables : [stacked(tables)], format)
}

/** The columns are the fields that some row has, under their names in the project format. */
function listTable(document: ProjectDocument, list: ListName): OutputTable {
  const rows = objectRows(document, list)
  const targets = fieldsOf(list).flatMap(({ key, kind, required }) => {
    const values = rows.map((row) => ownValue(row, key)).filter((value) => value !== null)
    // In CSV the lists share their columns, so a status's stats must be laid out as a fighter's are.
    if (kind === 'numberMap' || key === 'stats')
      return [...new Set(values.flatMap((value) => entriesOf(value).map(([name]) => `${key}.${name}`)))]
    if (key === 'damage') return values.some(asObject) ? [key, ...DAMAGE_ENDS] : key
    return values.length > 0 || required || key === LISTS[list].idKey ? key : []
  })
  const present = new Set(targets)
  const fields = targets.map((target) => targetField(list, target))
  const cells = (row: JsonObject): OutputValue[] =>
    targets.map((target, column) => {
      const value = valueFor(row, target, present)
      if (value === null || typeof value === 'number') return value
      const { kind, countsEmpty } = fields[column]
      return kind === 'list' && !countsEmpty && holdsNothing(value) ? '' : valueText(value, kind)
    })
  return {
    name: list,
    columns: targets.map((title): OutputColumn => ({
      title,
      kind: title === 'damage' ? 'damage' : undefined,
    })),
    rows: rows.map(cells),
  }
}

function settingsTable(document: ProjectDocument): OutputTable {
  const rows = settingsOf({ format: CURRENT_FORMAT, ...document }).map(([key, value]) => [
    key,
    typeof value === 'number' ? value : valueText(value),
  ])
  return { name: SETTINGS_TABLE, columns: [{ title: 'id' }, { title: 'value' }], rows }
}

/** A CSV file is one table, so the lists share its columns and each row names its own. */
function stacked(tables: readonly OutputTable[]): OutputTable {
  const all: OutputColumn[] = [{ title: 'id' }, ...tables.flatMap(({ columns }) => columns)]
  const columns = [...new Map(all.map((column) => [column.title, column])).values()]
  const rows = tables.flatMap((table) => {
    const positions = columns.map(({ title }) => table.columns.findIndex((column) => column.title === title))
    return table.rows.map((row) => [table.name, ...positions.map((position) => row[position] ?? null)])
  })
  return { name: 'project', columns: [{ title: LIST_COLUMN }, ...columns], rows }
}
