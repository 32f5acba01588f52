import { boardOf, BOARDS } from '../../boards/boards'
import { cellId } from '../../boards/cell'
import { shown } from '../../boards/contest'
import { nounsOf } from '../../boards/nouns'
import { verdictTableIds, verdictTables } from '../../boards/tables'
import { columnsFor } from '../../boards/verdict-table'
import { standingsOf, type Judged } from '../../boards/verdicts'
import { isShare, measureInfo, type Measure } from '../../measures'
import type { NameOf } from '../../project/rows'
import type { OutputColumn, OutputTable } from './output-table'

export const RESULT_TABLES: readonly string[] = ['matrix', ...BOARDS.flatMap(verdictTableIds), 'matchups']

function measureColumn(title: string, measure: Measure): OutputColumn {
  return { title, kind: isShare(measure) ? 'win' : undefined }
}

/** The board's columns run down the side, since a game has more of them and a long sheet reads better. */
export function matrixTable(title: string, { results, verdicts }: Judged, nameOf: NameOf): OutputTable {
  const { board, tier, measure } = verdicts
  const lists = boardOf(board)
  const values = new Map(results.map((result) => [cellId(result), shown(result, measure).value]))
  const rows = standingsOf(verdicts, lists.rows).map(({ id }) => id)
  return {
    name: title,
    columns: [
      { title: nounsOf(lists.columns).One },
      ...rows.map((id) => measureColumn(nameOf(lists.rows, id), measure)),
    ],
    rows: verdicts.columns.map(({ id: column }) => [
      nameOf(lists.columns, column),
      ...rows.map((row) => values.get(cellId({ board, tier, row, column })) ?? null),
    ]),
  }
}

function matchupsTable({ results, verdicts: { board, measure } }: Judged, nameOf: NameOf): OutputTable {
  const { rows, columns, exported = [] } = boardOf(board)
  return {
    name: 'Matchups',
    columns: [
      ...[rows, columns].map((list) => ({ title: nounsOf(list).One })),
      measureColumn(measureInfo(measure).label, measure),
      { title: 'Method' },
      { title: 'Standard error', kind: isShare(measure) ? 'share' : undefined },
      ...exported.map(({ title }) => ({ title })),
    ],
    rows: results.map((result) => [
      nameOf(rows, result.row),
      nameOf(columns, result.column),
      shown(result, measure).value,
      result.method,
      shown(result, measure).standardError,
      ...exported.map((column) => column.value(result, nameOf)),
    ]),
  }
}

/** Every table of a tier but the matrix. Each `id` is one of `RESULT_TABLES`. */
export function tierTables(judged: Judged, nameOf: NameOf): (OutputTable & { readonly id: string })[] {
  const { verdicts } = judged
  const tables = verdictTables(verdicts, { nameOf }).map((table) => {
    const columns = columnsFor('print', table)
    return {
      id: table.id,
      name: table.label,
      columns: columns.map(({ label, kind }) =>
        kind === 'measure' ? measureColumn(label, verdicts.measure) : { title: label },
      ),
      rows: table.rows.map(({ values }) => columns.map(({ key }) => values[key])),
    }
  })
  return [...tables, { id: 'matchups', ...matchupsTable(judged, nameOf) }]
}
