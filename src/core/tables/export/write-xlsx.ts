import writeXlsxFile, { type Cell, type Feature } from 'write-excel-file/universal'
import { CHART_THEMES } from '../../charts/theme'
import { formatPercent } from '../../wording/numbers'
import { columnLetters } from '../table'
import {
  qualified,
  type OutputColumn,
  type OutputTable,
  type OutputValue,
  type QualifiedShare,
} from './output-table'

const WIDTH_SAMPLE_ROWS = 200

export async function writeXlsx(tables: readonly OutputTable[]): Promise<Uint8Array> {
  const sheets = tables.map((table, index) => ({
    sheet: sheetName(table, index, tables),
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
    columns: table.columns.map((_, column) => ({ width: columnWidth(table, column) })),
    data: [
      table.columns.map(({ title }): Cell => ({ value: title, type: String, fontWeight: 'bold' })),
      ...table.rows.map((row) => row.map((value, column) => toCell(value, table.columns[column]))),
    ],
  }))
  const blob = await writeXlsxFile(sheets, { features: [colorScales(tables)] }).toBlob()
  return new Uint8Array(await blob.arrayBuffer())
}

function toCell(value: OutputValue, { kind }: OutputColumn): Cell {
  if (value === null) return null
  // The text format also keeps `2-5` from becoming a date when somebody edits the cell.
  if (typeof value === 'string') return { value, type: String, format: '@' }
  const format = kind === 'share' || kind === 'win' ? percentFormat(qualified(value)) : undefined
  return { value: qualified(value).share, type: Number, format }
}

/** The cell keeps its number, and shows a chance that is nearly certain, or mostly draws, as the app does. */
function percentFormat({ share, isSampled, isMostlyDrawn }: QualifiedShare): string {
  const text = formatPercent(share, 1, isSampled)
  const mark = isMostlyDrawn ? '" draw"' : ''
  if (text.startsWith('>')) return `[>=0.999]"${text}"${mark};0.0%`
  return text.startsWith('<') ? `[<0.001]"${text}"${mark};0.0%` : `0.0%${mark}`
}

/** Excel takes 31 characters, none of `\ / ? * [ ] :`, and no name twice. */
function sheetName(table: OutputTable, index: number, tables: readonly OutputTable[]): string {
  const fit = ({ name }: OutputTable): string =>
    name
      .replace(/[\\/?*[\]:']/g, ' ')
      .slice(0, 27)
      .trim()
  const isTaken = tables
    .slice(0, index)
    .some((other) => fit(other).toLowerCase() === fit(table).toLowerCase())
  return isTaken ? `${fit(table)} ${index + 1}` : fit(table)
}

function columnWidth({ columns, rows }: OutputTable, column: number): number {
  const texts = rows
    .slice(0, WIDTH_SAMPLE_ROWS)
    .map((row) => (typeof row[column] === 'string' ? row[column] : ''))
  return Math.min(60, Math.max(7, columns[column].title.length, ...texts.map((text) => text.length)) + 2)
}

/** Real colour scales, which follow the numbers when somebody sorts or edits them. */
function colorScales(tables: readonly OutputTable[]): Feature<Blob> {
  // The heatmap's lighter half: a scale cannot turn the text white on its darkest blues.
  const [low, , middle, high] = CHART_THEMES.light.sequential
  const stops = [0, 0.5, 1].map((value) => `<cfvo type="num" val="${value}"/>`).join('')
  const colors = [low, middle, high]
    .map((color) => `<color rgb="FF${color.slice(1).toUpperCase()}"/>`)
    .join('')
  const rule = `<cfRule type="colorScale" priority="1"><colorScale>${stops}${colors}</colorScale></cfRule>`

  function formatting({ columns, rows }: OutputTable): string {
    const ranges = columns.flatMap(({ kind }, column) =>
      kind === 'win' && rows.length > 0
        ? `${columnLetters(column)}2:${columnLetters(column)}${rows.length + 1}`
        : [],
    )
    return ranges.length > 0
      ? `<conditionalFormatting sqref="${ranges.join(' ')}">${rule}</conditionalFormatting>`
      : ''
  }

  return {
    files: {
      transform: {
        'xl/worksheets/sheet{id}.xml': {
          transform: (xml, _options, { sheetIndex }) =>
            xml.replace(/<\/sheetData>/, (end) => end + formatting(tables[sheetIndex])),
        },
      },
    },
  }
}
