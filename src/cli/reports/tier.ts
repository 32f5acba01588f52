import { boardOf } from '../../core/boards/boards'
import { shown } from '../../core/boards/contest'
import { anyOne, nounsOf } from '../../core/boards/nouns'
import { leadNote, summarySentences } from '../../core/boards/sentences'
import { columnsTableId, verdictTables } from '../../core/boards/tables'
import { columnsFor, type VerdictTable } from '../../core/boards/verdict-table'
import {
  restsOnSamples,
  standingsOf,
  type Judged,
  type Standing,
  type Verdicts,
} from '../../core/boards/verdicts'
import { measureInfo, type Measure } from '../../core/measures'
import { isFalselyQuick, meritOf } from '../../core/merit'
import { namesOf, type NameOf } from '../../core/project/rows'
import { formatFigure } from '../../core/wording/figures'
import { formatCount, formatFixed, formatMeasure, formatNumber } from '../../core/wording/numbers'
import { table } from '../output/table'
import { tierOf, type LoadedProject } from '../project'

/** With `rankBy`, each tier ends with its rows ranked by that measure. */
export function sweepLines(tiers: readonly Judged[], loaded: LoadedProject, rankBy?: Measure): string[] {
  const nameOf = namesOf(loaded.document)
  return tiers
    .flatMap((judged) => tierLines(judged, tierOf(loaded, judged.verdicts.tier).name, nameOf, rankBy))
    .slice(0, -1)
}

/** One tier's verdicts for people: the summary, then each list from strongest to weakest. */
function tierLines(judged: Judged, tierName: string, nameOf: NameOf, rankBy?: Measure): string[] {
  const { verdicts } = judged
  const { rows, columns } = boardOf(verdicts.board)
  const plain = `Tier ${verdicts.tier}`
  const heading = `== ${tierName === plain ? plain : `${plain}: ${tierName}`} ==`
  if (judged.results.length === 0)
    return [heading, `Nothing to sweep: a tier needs ${anyOne(rows)} and ${anyOne(columns)}.`, '']
  const tables = verdictTables(verdicts, { nameOf }).filter((each) => each.rows.length > 0)
  return [
    [heading, fightsLine(judged), leadNote(verdicts)],
    summarySentences(verdicts, nameOf).map(({ text }) => `* ${text}`),
    ...tables.map((each) => tableLines(each, verdicts)),
    ...(rankBy ? [rankingLines(verdicts, rankBy, nameOf)] : []),
  ].flatMap((lines) => [...lines, ''])
}

function fightsLine({ results, verdicts: { fights, measure } }: Judged): string {
  const counts = `${formatCount(fights.total, 'fight')}, ${formatNumber(fights.distinct)} distinct`
  if (fights.exact === fights.distinct) return `${counts}, all solved exactly.`
  const worst = results.reduce((most, result) => Math.max(most, shown(result, measure).standardError), 0)
  return `${counts}, ${formatNumber(fights.exact)} solved exactly. The largest standard error is ${formatFixed(worst * 100, 2)} pts.`
}

function tableLines(described: VerdictTable, verdicts: Verdicts): string[] {
  const { board, measure } = verdicts
  // The strongest opponent is the one that the player does worst against.
  const sign = described.id === columnsTableId(boardOf(board)) ? 1 : -1
  return table(
    described.rows.map(({ values }) => values).sort((a, b) => sign * (Number(a.lead) - Number(b.lead))),
    columnsFor('print', described).map(({ key, label, kind }) => ({
      title: label,
      cell: (values) =>
        kind === 'measure'
          ? formatMeasure(measure, Number(values[key]), 1, restsOnSamples(verdicts))
          : (values[key] ?? ''),
      align: kind === 'measure' || kind === 'count' ? 'right' : 'left',
    })),
  )
}

function rankingLines(verdicts: Verdicts, measure: Measure, nameOf: NameOf): string[] {
  const { rows } = boardOf(verdicts.board)
  const merit = ({ averages }: Standing): number => meritOf(measure, averages[measure], averages.win ?? 0)
  const figure = ({ averages: { [measure]: value = null, win } }: Standing): string =>
    value === null
      ? formatFigure(measure, null)
      : formatMeasure(measure, value, 1, restsOnSamples(verdicts)) +
        (isFalselyQuick(measure, win ?? 0) ? ', mostly not won' : '')
  return table(
    standingsOf(verdicts, rows).sort((a, b) => merit(b) - merit(a)),
    [
      { title: nounsOf(rows).One, cell: ({ id }) => nameOf(rows, id), align: 'left' },
      { title: measureInfo(measure).label, cell: figure, align: 'right' },
    ],
  )
}
