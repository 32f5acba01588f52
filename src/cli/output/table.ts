import stringWidth from 'string-width'
import { printable } from './text'

export interface Column<Row> {
  readonly title: string
  readonly cell: (row: Row) => string | number
  /** Numbers go to the right. */
  readonly align?: 'left' | 'right'
}

const GAP = '  '

function aligned(rows: readonly (readonly string[])[], toRight: readonly boolean[]): string[] {
  const cells = rows.map((row) => row.map(printable).map((text) => ({ text, width: stringWidth(text) })))
  const widths = toRight.map((_, column) => cells.reduce((most, row) => Math.max(most, row[column].width), 0))
  return cells.map((row) =>
    row
      .map(({ text, width }, column) => {
        const padding = ' '.repeat(widths[column] - width)
        return toRight[column] ? padding + text : text + padding
      })
      .join(GAP)
      .trimEnd(),
  )
}

/** Lines whose columns line up in a terminal, where a Chinese character or an emoji takes two cells. */
export function table<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): string[] {
  const titles = columns.map(({ title }) => title)
  const rules = titles.map((title) => '-'.repeat(stringWidth(printable(title))))
  const body = rows.map((row) => columns.map(({ cell }) => String(cell(row))))
  return aligned(
    [titles, rules, ...body],
    columns.map(({ align }) => align === 'right'),
  )
}

/** Labels with their values beside them. */
export function facts(entries: readonly (readonly [label: string, value: string])[]): string[] {
  return aligned(entries, [false, false])
}
