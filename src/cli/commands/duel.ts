import type { Command } from 'commander'
import { formatFixed, formatMeasure, formatPercent } from '../../core/wording/numbers'
import { duelReport } from '../../core/combat/duel/report'
import type { DuelReport, Matchup, SolveOptions } from '../../core/combat/options'
import { MEASURES, measureInfo } from '../../core/measures'
import { addMatchupOptions, addSolveOptions, dataArgument, matchupOf, solveOptionsOf } from '../options'
import { printMessage, printResult, type OutputOptions } from '../output/print'
import { facts } from '../output/table'
import { inFile, loadProject } from '../project'
import { matchupLines } from '../reports/matchup'

export default function describeDuel(command: Command): void {
  addSolveOptions(addMatchupOptions(command))
    .description('solve one duel')
    .addArgument(dataArgument())
    .action(duel)
}

async function duel(data: string, options: Matchup & SolveOptions & OutputOptions): Promise<void> {
  const { document, project, file } = await loadProject(data)
  const matchup = matchupOf(options)
  const report = await inFile(file, () => duelReport(project, matchup, solveOptionsOf(options)))
  for (const warning of report.warnings) printMessage('warning', warning)
  printResult(options, report, () => [...matchupLines(document, matchup, report), '', ...duelLines(report)])
}

function duelLines(report: DuelReport): string[] {
  const { win, loss, draw, method, standardError } = report
  const certainty = method === 'exact' ? method : `± ${formatFixed(standardError * 100, 2)} pts, ${method}`
  const otherMeasures = MEASURES.filter((measure) => !['win', 'loss', 'draw'].includes(measure))
  return facts([
    ['Win', `${formatPercent(win, 2)} (${certainty})`],
    ['Loss', formatPercent(loss, 2)],
    ['Draw', formatPercent(draw, 2)],
    ...otherMeasures.flatMap((measure) => {
      const value = report[measure]
      if (value === null) return []
      const bound = report.cutShort.includes(measure) ? 'over ' : ''
      return [[measureInfo(measure).label, bound + formatMeasure(measure, value, 2)] as const]
    }),
  ])
}
