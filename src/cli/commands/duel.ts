import type { Command } from 'commander'
import { formatFigure } from '../../core/wording/figures'
import { formatFixed } from '../../core/wording/numbers'
import { duelReport } from '../../core/combat/duel/report'
import { withHero } from '../../core/combat/matchup'
import { reportedFigure, type DuelReport, type Matchup, type SolveOptions } from '../../core/combat/options'
import { DUEL_MEASURES, measureInfo, type DuelMeasure } from '../../core/measures'
import {
  addMatchupOptions,
  addSolveOptions,
  dataArgument,
  matchupOf,
  solveOptionsOf,
  type HeroOptions,
} from '../options'
import { printResult, printWarnings, type OutputOptions } from '../output/print'
import { facts } from '../output/table'
import { inFile, loadProject } from '../project'
import { matchupLines } from '../reports/matchup'

export default function describeDuel(command: Command): void {
  addSolveOptions(addMatchupOptions(command))
    .description('solve one duel')
    .addArgument(dataArgument())
    .action(duel)
}

async function duel(
  data: string,
  options: Matchup & HeroOptions & SolveOptions & OutputOptions,
): Promise<void> {
  const { document, project, file } = await loadProject(data)
  const matchup = matchupOf(options)
  const report = await inFile(file, () =>
    duelReport(withHero(project, options.hero), matchup, solveOptionsOf(options)),
  )
  printWarnings(report.warnings)
  printResult(options, report, () => [
    ...matchupLines(document, matchup, report, options.hero ?? project.hero),
    '',
    ...duelLines(report),
  ])
}

function duelLines(report: DuelReport): string[] {
  const { method, standardError } = report
  const text = (measure: DuelMeasure): string => formatFigure(measure, reportedFigure(report, measure), 2)
  const certainty = method === 'exact' ? method : `± ${formatFixed(standardError * 100, 2)} pts, ${method}`
  const otherMeasures = DUEL_MEASURES.filter((measure) => !['win', 'loss', 'draw'].includes(measure))
  return facts([
    ['Win', `${text('win')} (${certainty})`],
    ['Loss', text('loss')],
    ['Draw', text('draw')],
    ...otherMeasures
      .filter((measure) => report[measure] !== null)
      .map((measure) => [measureInfo(measure).label, text(measure)] as const),
  ])
}
