/** Named series of numbers along one axis, as a table and as a tooltip. */
import type { ChartTable, ChartTableCell } from './chart'
import { tooltipHtml } from './text'

export interface Series {
  readonly axis: string
  /** Each position on the axis. */
  readonly points: readonly { readonly value: number; readonly text: string }[]
  readonly lines: readonly { readonly name: string; readonly values: readonly (number | null)[] }[]
  readonly format: (value: number) => string
}

const NO_VALUE = '–'

/** A table sorts by value, and puts what has none last. */
export function tableCell(value: number | null | undefined, text: string): ChartTableCell {
  return typeof value === 'number' ? { value, text } : text
}

export function seriesTable({ axis, points, lines, format }: Series): ChartTable {
  const cell = (value: number | null): ChartTableCell =>
    tableCell(value, value === null ? NO_VALUE : format(value))
  return {
    columns: [axis, ...lines.map(({ name }) => name)],
    rows: points.map((point, at) => [point, ...lines.map(({ values }) => cell(values[at]))]),
  }
}

export function seriesTooltip({ axis, points, lines, format }: Series): (at: number) => string {
  return (at) =>
    tooltipHtml(
      `${axis}: ${points[at].text}`,
      lines.map(({ name, values: { [at]: value } }) => [name, value === null ? NO_VALUE : format(value)]),
    )
}
