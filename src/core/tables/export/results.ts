import { InputError } from '../../problem'
import type { ProjectDocument } from '../../project/document'
import { namesOf, type NameOf } from '../../project/rows'
import type { TierReport } from '../../boards/gear/detail'
import { summarySentences } from '../../boards/sentences'
import { valueText } from '../cells/write-cell'
import type { ExportFormat, OutputTable } from './output-table'
import { matrixTable, TIER_TABLES, type ResultTable } from './result-tables'
import { writeCsv } from './write-csv'
import { writeHtml } from './write-html'

export interface ResultsExport {
  readonly format: ExportFormat
  /** With none, all of them. */
  readonly table?: ResultTable
}

const NOTE =
  "Each win rate is the player's chance against that enemy with that weapon and the best armor for the fight."

export async function exportResults(
  document: ProjectDocument,
  reports: readonly TierReport[],
  { format, table }: ResultsExport,
): Promise<Uint8Array> {
  if (format === 'json')
    throw new InputError('Results export as CSV, TSV, XLSX or HTML. For JSON, use "run --json".')
  const name = namesOf(document)
  const tierName = ({ tier }: TierReport): string => name('tiers', tier)
  const makers = Object.entries(TIER_TABLES).flatMap(([key, make]) => {
    // The long form of the matrix is for pivot tables, and would swamp a page.
    const isWanted = table ? key === table : format !== 'html' || key !== 'matchups'
    return isWanted ? make : []
  })
  const matrices = (report: TierReport, title: string): OutputTable[] =>
    (table ?? 'matrix') === 'matrix' && report.cells.length > 0 ? [matrixTable(title, report, name)] : []
  const sentences = (report: TierReport): string[] => summarySentences(report, name).map(({ text }) => text)

  if (format === 'html') {
    const sections = reports.map((report) => ({
      title: tierName(report),
      sentences: sentences(report),
      tables: [...matrices(report, 'Win rates'), ...makers.map((make) => make(report, name))].filter(
        ({ rows }) => rows.length > 0,
      ),
    }))
    return writeHtml(`${valueText(document.name) || 'Untitled game'}: balance report`, NOTE, sections)
  }

  const acrossTiers = (make: (report: TierReport, name: NameOf) => OutputTable): OutputTable[] => {
    const tables = reports.map((report) => make(report, name))
    const rows = tables.flatMap((one, index) =>
      one.rows.map(([first, ...rest]) => [first, reports[index].tier, ...rest]),
    )
    return tables
      .slice(0, 1)
      .map((one) => ({ ...one, columns: one.columns.toSpliced(1, 0, { title: 'Tier' }), rows }))
  }
  const summary: OutputTable = {
    name: 'Summary',
    columns: [{ title: 'Tier' }, { title: 'Verdict' }],
    rows: reports.flatMap((report) => sentences(report).map((sentence) => [report.tier, sentence])),
  }
  const tables = [
    ...reports.flatMap((report) => matrices(report, `${tierName(report)} win rates`)),
    ...makers.flatMap(acrossTiers),
    ...(table ? [] : [summary]),
  ]
  if (tables.length === 0)
    throw new InputError('There are no results to export: add a weapon and an enemy first.')
  return format === 'xlsx' ? (await import('./write-xlsx')).writeXlsx(tables) : writeCsv(tables, format)
}
