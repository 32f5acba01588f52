import { writeNumber } from '../cells/numbers'
import { guardText } from '../csv/guard'
import { quoteField } from '../csv/scan'
import { qualified, type OutputColumn, type OutputTable, type OutputValue } from './output-table'

/** Several tables go one below the other, each under its name. */
export function writeCsv(tables: readonly OutputTable[], format: 'csv' | 'tsv'): Uint8Array {
  const delimiter = format === 'csv' ? ',' : '\t'
  const line = (values: readonly OutputValue[], columns: readonly OutputColumn[] = []): string =>
    values
      .map((value, index) => quoteField(cellText(value, columns[index], format), delimiter))
      .join(delimiter)
  const blocks = tables.map(({ name, columns, rows }) => {
    const title = tables.length > 1 ? [line([name])] : []
    return [...title, line(columns.map(({ title }) => title)), ...rows.map((row) => line(row, columns)), '']
  })
  const text = blocks.map((lines) => lines.join('\r\n')).join('\r\n')
  // Excel reads UTF-8 only behind a byte order mark, which plain ASCII is better off without.
  return new TextEncoder().encode(/\P{ASCII}/u.test(text) ? `\ufeff${text}` : text)
}

function cellText(value: OutputValue, column: OutputColumn | undefined, format: 'csv' | 'tsv'): string {
  if (value === null) return ''
  if (typeof value !== 'string') {
    return writeNumber(qualified(value).share, '', {
      decimal: '.',
      certainty: format === 'csv' ? 'known' : 'likely',
    })
  }
  // With an en dash a range is still a range to us, and no date to a spreadsheet.
  return guardText(column?.kind === 'damage' ? value.replace(/^(\d+) *- *(\d+)$/, '$1–$2') : value)
}
