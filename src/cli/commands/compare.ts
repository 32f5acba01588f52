import type { Command } from 'commander'
import { diffDocuments } from '../../core/compare/diff'
import { resolvedChanges } from '../../core/compare/resolved-changes'
import { matchCells } from '../../core/compare/shifts'
import { verdictChanges } from '../../core/compare/verdict-changes'
import { namesOf } from '../../core/project/rows'
import { attributionJob } from '../../ipc/jobs/compare'
import { addBoardOptions, type BoardOptions, boardScope } from '../board-options'
import { addMatchupOptions, matchupIn, type MatchupOptions } from '../matchup-options'
import { addSweepOptions, dataArgument, solveOptionsOf, tierOption } from '../options'
import { printResult, type OutputOptions } from '../output/print'
import { passMeasureOption, solvePass, type MeasureOptions } from '../pass'
import { inFile, loadProject, tierScope } from '../project'
import { loadReasons } from '../reasons'
import { attributionJson, attributionLines } from '../reports/attribution'
import { comparisonJson, comparisonLines, type ComparisonReport } from '../reports/comparison'
import { withRuntime } from '../sweep'

interface CompareOptions extends MeasureOptions, BoardOptions, MatchupOptions, OutputOptions {}

export default function describeCompare(command: Command): void {
  addMatchupOptions(addBoardOptions(addSweepOptions(command)), 'whose shift is shared among the edits')
    .description('show what changed between two versions, and which matchups and verdicts it moved')
    .addArgument(dataArgument('before'))
    .addArgument(dataArgument('after'))
    .addOption(tierOption('compare the results of this tier alone'))
    .addOption(passMeasureOption('what to compare by'))
    .action(compare)
}

async function compare(beforeData: string, afterData: string, options: CompareOptions): Promise<void> {
  await withRuntime(options, async (runtime) => {
    const [before, after] = [await loadProject(beforeData), await loadProject(afterData)]
    const scope = { ...tierScope(after, options.tier), ...boardScope(options) }
    const diff = diffDocuments(before.document, after.document)
    const cell = await inFile(after.file, () => matchupIn(after, options))
    if (cell) {
      const subject = { ...cell, measure: options.measure ?? 'win' }
      const versions = [before.document, after.document]
      const found = await runtime.runJob(attributionJob, versions, subject, {
        options: solveOptionsOf(options),
      })
      return printResult(options, attributionJson(diff, cell, found), () =>
        attributionLines(diff, cell, found),
      )
    }
    const pass = await solvePass(runtime, { before, after, diff }, options, scope)

    const reasonOf = await loadReasons(before, after)
    const nameOf = namesOf(diff.after, diff.before)
    const report: ComparisonReport = {
      changes: diff.changes.map((change) => ({ ...change, reason: reasonOf(change) })),
      resolved: resolvedChanges(diff),
      pass,
      matches: matchCells(pass.before.results, pass.after.results),
      verdicts: verdictChanges(pass.before, pass.after, nameOf, { measure: options.measure }),
    }
    printResult(options, comparisonJson(report), () => comparisonLines(report, nameOf))
  })
}
