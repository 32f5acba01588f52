import { isMostlyDrawn } from '../../boards/averages'
import { boardOf, BOARDS } from '../../boards/boards'
import { cellId, figureOf, type Solution } from '../../boards/cell'
import { nounsOf } from '../../boards/nouns'
import { verdictTableIds, verdictTables } from '../../boards/tables'
import { columnsFor } from '../../boards/verdict-table'
import { restsOnSamples, standingsOf, type Judged } from '../../boards/verdicts'
import { CELL_MEASURES, isShare, measureInfo, type Measure } from '../../measures'
import { isFalselyQuick } from '../../merit'
import type { NameOf } from '../../project/rows'
import { measureName } from '../../wording/figures'
import type { OutputColumn, OutputTable, OutputValue } from './output-table'

export const RESULT_TABLES: readonly string[] = [
  'matrix',
  ...new Set(BOARDS.flatMap(verdictTableIds)),
  'matchups',
]

function measureColumn(title: string, measure: Measure): OutputColumn {
  if (!isShare(measure)) return { title }
  // Only where more is better does the colour scale read rightly.
  return { title, kind: measureInfo(measure).better === 'higher' ? 'win' : 'share' }
}

function cellValue(result: Solution, measure: Measure): OutputValue {
  const figure = figureOf(result, measure)
  if (!figure || !isShare(measure)) return figure?.value ?? null
  const isDrawn = measure !== 'draw' && isMostlyDrawn(result)
  return { share: figure.value, isSampled: figure.standardError > 0, isMostlyDrawn: isDrawn }
}

/** A length is left out where the fight is mostly not won, or a sort in the spreadsheet would call it quick. */
function matrixValue(result: Solution, measure: Measure): OutputValue {
  return isFalselyQuick(measure, result.measures.win.value) ? null : cellValue(result, measure)
}

/** The board's columns run down the side, since a game has more of them and a long sheet reads better. */
export function matrixTable(
  title: string,
  { results, verdicts }: Judged,
  measure: Measure,
  nameOf: NameOf,
): OutputTable {
  const { board, tier } = verdicts
  const lists = boardOf(board)
  const values = new Map(results.map((result) => [cellId(result), matrixValue(result, measure)]))
  const rows = standingsOf(verdicts, lists.rows).map(({ id }) => id)
  // A bare 0 would pass for a defeat, and a CSV file has no other way to mark a cell.
  const drawn = new Set(measure === 'draw' ? [] : results.filter(isMostlyDrawn).map(cellId))
  const drawnAgainst = (column: string): string =>
    rows
      .flatMap((row) => (drawn.has(cellId({ board, tier, row, column })) ? nameOf(lists.rows, row) : []))
      .join(', ')
  return {
    name: title,
    columns: [
      { title: nounsOf(lists.columns).One },
      ...rows.map((id) => measureColumn(nameOf(lists.rows, id), measure)),
      ...(drawn.size > 0 ? [{ title: 'Mostly draws with' }] : []),
    ],
    rows: verdicts.columns.map(({ id: column }) => [
      nameOf(lists.columns, column),
      ...rows.map((row) => values.get(cellId({ board, tier, row, column })) ?? null),
      ...(drawn.size > 0 ? [drawnAgainst(column) || null] : []),
    ]),
  }
}

function matchupsTable(
  { results, verdicts: { board } }: Judged,
  nameOf: NameOf,
  also: readonly Measure[],
): OutputTable {
  const { rows, columns, exported = [] } = boardOf(board)
  const costs = [...CELL_MEASURES.filter((measure) => measure !== 'win'), ...also]
  return {
    name: 'Matchups',
    columns: [
      { title: nounsOf(rows).One },
      { title: rows === columns ? 'Opponent' : nounsOf(columns).One },
      measureColumn(measureInfo('win').label, 'win'),
      { title: 'Method' },
      { title: 'Standard error', kind: 'share' },
      ...exported.map(({ title }) => ({ title })),
      ...costs.map((measure) => measureColumn(measureInfo(measure).label, measure)),
    ],
    rows: results.map((result) => [
      nameOf(rows, result.row),
      nameOf(columns, result.column),
      cellValue(result, 'win'),
      result.method,
      result.measures.win.standardError,
      ...exported.map((column) => column.value(result, nameOf)),
      ...costs.map((measure) => cellValue(result, measure)),
    ]),
  }
}

/** Every table of a tier but the matrix. Each `id` is one of `RESULT_TABLES`. The matchups `also` have those measures. */
export function tierTables(
  judged: Judged,
  nameOf: NameOf,
  also: readonly Measure[],
): (OutputTable & { readonly id: string })[] {
  const { verdicts } = judged
  const isSampled = restsOnSamples(verdicts)
  const tables = verdictTables(verdicts, { nameOf }).map((table) => {
    const columns = columnsFor('print', table)
    return {
      id: table.id,
      name: verdicts.measure === 'win' ? table.label : `${table.label} by ${measureName(verdicts.measure)}`,
      columns: columns.map(({ label, kind }) =>
        kind === 'measure' ? measureColumn(label, verdicts.measure) : { title: label },
      ),
      rows: table.rows.map(({ values }) =>
        columns.map(({ key, kind }) =>
          kind === 'measure' ? { share: Number(values[key]), isSampled } : values[key],
        ),
      ),
    }
  })
  return [...tables, { id: 'matchups', ...matchupsTable(judged, nameOf, also) }]
}
