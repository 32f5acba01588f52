import type { TextFile } from '../encoding'
import { checkSheetSize } from '../limits'
import type { NewCell, SheetEdits, SheetRow, Splice, TableFile } from '../table'
import { detectDelimiter, SEPARATOR_LINE } from './delimiter'
import { unguardText } from './guard'
import { quoteField, scanRecords, type CsvRecord, type Field } from './scan'

/** The first column of a whole project in one CSV file: it says which list each row belongs to. */
export const LIST_COLUMN = 'list'

export function openCsv(file: TextFile): TableFile {
  const delimiter = detectDelimiter(file.text)
  const records = readRecords(file.text, delimiter)
  const sheets = splitByList(records)
  return {
    format: 'csv',
    delimiter,
    sheetNames: [...sheets.keys()],
    sheet: (name) => ({ name, rows: (sheets.get(name) ?? []).map(toRow) }),
    patch: (name, edits) => ({
      bytes: file.splice(splicesFor(file.text, delimiter, sheets.get(name) ?? [], name, edits)),
    }),
  }
}

function readRecords(text: string, delimiter: string): CsvRecord[] {
  const records: CsvRecord[] = []
  const hasSeparatorLine = SEPARATOR_LINE.test(text)
  let seen = 0
  let cells = 0
  for (const record of scanRecords(text, delimiter)) {
    cells += record.fields.length
    checkSheetSize(++seen, cells)
    if (!(hasSeparatorLine && record.number === 1) && !isDecoration(record)) records.push(record)
  }
  return records
}

/** Empty quoted fields, and the fence and the rule of a table copied from Markdown. */
function isDecoration({ fields }: CsvRecord): boolean {
  return fields[0].text.startsWith('```') || fields.every(({ text }) => /^(:?-{3,}:?)?$/.test(text.trim()))
}

function splitByList(records: readonly CsvRecord[]): Map<string, readonly CsvRecord[]> {
  const [header, ...rows] = records
  const isWholeProject = header?.fields[0].text === LIST_COLUMN && header.fields[1]?.text === 'id'
  if (!isWholeProject || rows.length === 0) return new Map([['', records]])
  const sheets = new Map<string, CsvRecord[]>()
  for (const row of rows) {
    const sheet = sheets.get(row.fields[0].text) ?? [header]
    sheets.set(row.fields[0].text, sheet)
    sheet.push(row)
  }
  return sheets
}

function toRow({ number, fields }: CsvRecord): SheetRow {
  return { number, cells: fields.map(({ text }) => ({ type: 'text', text: unguardText(text) })) }
}

function splicesFor(
  text: string,
  delimiter: string,
  records: readonly CsvRecord[],
  list: string,
  edits: SheetEdits,
): Splice[] {
  const splices = records.flatMap((record): Splice[] => {
    if (edits.removedRows.has(record.number)) return [{ start: record.start, end: record.next, text: '' }]
    const cells = edits.cells.get(record.number)
    return cells ? cellSplices(record, cells, delimiter) : []
  })
  const last = records.findLast(({ number }) => number <= edits.extent.lastRow) ?? records.at(-1)
  if (!last || edits.addedRows.length === 0) return splices

  const lineEnd = text.slice(records[0].end, records[0].next) || '\n'
  const lines = edits.addedRows.map((cells) => {
    const width = Math.max(records[0].fields.length, Math.max(...cells.keys()) + 1)
    const texts = Array.from(
      { length: width },
      (_, column) => cells.get(column)?.text ?? (column ? '' : list),
    )
    return texts.map((cell) => quoteField(cell, delimiter)).join(delimiter) + lineEnd
  })
  const isUnended = last.end === last.next && !edits.removedRows.has(last.number)
  return [...splices, { start: last.next, end: last.next, text: (isUnended ? lineEnd : '') + lines.join('') }]
}

function cellSplices(record: CsvRecord, cells: ReadonlyMap<number, NewCell>, delimiter: string): Splice[] {
  const splices = record.fields.flatMap((field, column) => {
    const cell = cells.get(column)
    return cell ? [replaceField(field, cell.text, delimiter)] : []
  })
  let tail = ''
  for (let column = record.fields.length; column <= Math.max(...cells.keys()); column++) {
    tail += delimiter + quoteField(cells.get(column)?.text ?? '', delimiter)
  }
  return [...splices, { start: record.end, end: record.end, text: tail }]
}

/** Keeps the field's quotes, and any spaces that line it up. */
function replaceField(field: Field, text: string, delimiter: string): Splice {
  const written = quoteField(text, delimiter, field.quoted)
  if (written !== text) return { start: field.start, end: field.end, text: written }
  const start = field.end - field.text.trimStart().length
  return { start, end: start + field.text.trim().length, text }
}
