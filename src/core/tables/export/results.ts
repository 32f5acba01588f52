import { boardOf, DEFAULT_BOARD, measuresIn } from '../../boards/boards'
import { anyOne, nounsOf } from '../../boards/nouns'
import type { Judged } from '../../boards/verdicts'
import { isLeftover, type CellMeasure, type Measure } from '../../measures'
import { memoize } from '../../memo'
import { InputError } from '../../problem'
import type { ProjectDocument } from '../../project/document'
import { namesOf } from '../../project/rows'
import { summarySentences } from '../../boards/sentences'
import { capitalized } from '../../wording/capitals'
import { measureName } from '../../wording/figures'
import { valueText } from '../cells/write-cell'
import type { ExportFormat, OutputTable, OutputValue } from './output-table'
import { matrixTable, tierTables } from './result-tables'
import { writeCsv } from './write-csv'
import { writeHtml } from './write-html'

export interface ResultsExport {
  readonly format: ExportFormat
  /** One of `RESULT_TABLES`. Default: all of them. */
  readonly table?: string
  /** Of the matrix. Default: the win rate, and among all tables the lead measure too. */
  readonly measure?: CellMeasure
}

function noteOn(id: string): string {
  const { rows, columns, equipment } = boardOf(id)
  const best = equipment ? ` and the best ${equipment} for the fight` : ''
  return `Each win rate is the player's chance against that ${nounsOf(columns).one} with that ${nounsOf(rows).one}${best}.`
}

export async function exportResults(
  document: ProjectDocument,
  all: readonly Judged[],
  { format, table, measure }: ResultsExport,
): Promise<Uint8Array> {
  if (format === 'json')
    throw new InputError('Results export as CSV, TSV, XLSX or HTML. For JSON, use "run --json".')
  const name = namesOf(document)
  // A dungeon of one act leaves its board empty in the others.
  const fought = all.filter(({ results }) => results.length > 0)
  const tiers = all.filter(
    (each) => fought.includes(each) || !fought.some(({ verdicts }) => verdicts.tier === each.verdicts.tier),
  )
  const boards = [...new Set(tiers.map(({ verdicts }) => verdicts.board))]
  const tellingAxis = (board: string): 'rows' | 'columns' =>
    boards.some((other) => other !== board && boardOf(other).rows === boardOf(board).rows)
      ? 'columns'
      : 'rows'
  const tierName = ({ verdicts: { board, tier } }: Judged): string =>
    name('tiers', tier) + (boards.length > 1 ? ` ${nounsOf(boardOf(board)[tellingAxis(board)]).many}` : '')
  const ofBattles = (board: string): Measure[] =>
    measuresIn(document, board).filter((each) => each === 'allStanding' || isLeftover(each))
  // The long form of the matrix is for pivot tables, and would swamp a page.
  const wanted = (judged: Judged): ReturnType<typeof tierTables> =>
    tierTables(judged, name, ofBattles(judged.verdicts.board)).filter(({ id }) =>
      table ? id === table : format !== 'html' || id !== 'matchups',
    )
  const matrices = (judged: Judged, titled: (what: string) => string): OutputTable[] => {
    if ((table ?? 'matrix') !== 'matrix' || judged.results.length === 0) return []
    const measures = new Set<CellMeasure>(
      measure ? [measure] : table ? ['win'] : [judged.verdicts.measure, 'win'],
    )
    return [...measures].map((each) =>
      matrixTable(titled(each === 'win' ? 'win rates' : measureName(each)), judged, each, name),
    )
  }
  const sentences = ({ verdicts }: Judged): string[] =>
    summarySentences(verdicts, name).map(({ text }) => text)

  if (format === 'html') {
    const sections = tiers.map((judged) => ({
      title: tierName(judged),
      sentences: sentences(judged),
      tables: [...matrices(judged, capitalized), ...wanted(judged)].filter(({ rows }) => rows.length > 0),
    }))
    const title = `${valueText(document.name) || 'Untitled game'}: balance report`
    return writeHtml(title, boards.map(noteOn).join(' '), sections)
  }

  const acrossTiers = new Map<string, OutputTable & { rows: OutputValue[][] }>()
  for (const judged of tiers) {
    const { board, tier } = judged.verdicts
    for (const { name, columns, rows } of wanted(judged)) {
      const whole = memoize(acrossTiers, `${board} ${name}`, () => ({
        // Several boards have tables of the same name.
        name: board === boards[0] ? name : `${name} (${nounsOf(boardOf(board)[tellingAxis(board)]).many})`,
        columns: columns.toSpliced(1, 0, { title: 'Tier' }),
        rows: [],
      }))
      for (const row of rows) whole.rows.push(row.toSpliced(1, 0, tier))
    }
  }
  const summary: OutputTable = {
    name: 'Summary',
    columns: [{ title: 'Tier' }, { title: 'Verdict' }],
    rows: tiers.flatMap((judged) => sentences(judged).map((sentence) => [judged.verdicts.tier, sentence])),
  }
  const tables = [
    ...tiers.flatMap((judged) => matrices(judged, (what) => `${tierName(judged)} ${what}`)),
    ...acrossTiers.values(),
    ...(table ? [] : [summary]),
  ]
  if (tables.length === 0) {
    const { rows, columns } = boardOf(boards.at(0) ?? DEFAULT_BOARD)
    throw new InputError(`There are no results to export: add ${anyOne(rows)} and ${anyOne(columns)} first.`)
  }
  return format === 'xlsx' ? (await import('./write-xlsx')).writeXlsx(tables) : writeCsv(tables, format)
}
