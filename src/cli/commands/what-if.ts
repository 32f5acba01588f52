import type { Command } from 'commander'
import { InputError } from '../../core/problem'
import { readSpan } from '../../core/tune/numbers/notation'
import { whatIfStep } from '../../worker/tune-steps'
import { addMatchupOptions, requireMatchup, type MatchupOptions } from '../matchup-options'
import {
  addSweepOptions,
  dataArgument,
  measureOption,
  repeated,
  solveOptionsOf,
  tierOption,
  type SweepOptions,
} from '../options'
import { printResult, type OutputOptions } from '../output/print'
import { withProgress } from '../output/progress'
import { inFile, loadProject } from '../project'
import { pointJson, whatIfLines } from '../reports/what-if'
import { withRuntime } from '../sweep'

interface WhatIfOptions extends SweepOptions, MatchupOptions, OutputOptions {
  readonly vary: readonly string[]
}

export default function describeWhatIf(command: Command): void {
  addMatchupOptions(addSweepOptions(command), 'to follow')
    .description('show how one matchup goes across a range of one number, or of two')
    .addArgument(dataArgument())
    .requiredOption('--vary <range>', 'LIST.ID.FIELD=LOW..HIGH[:STEP]; may be given twice', repeated)
    .addOption(tierOption('that matchup’s tier (default: the first that has both)'))
    .addOption(measureOption('what to follow (default: win)'))
    .action(whatIf)
}

async function whatIf(data: string, options: WhatIfOptions): Promise<void> {
  const { vary, measure = 'win' } = options
  if (vary.length > 2) throw new InputError('Give --vary once or twice. To move more numbers, use tune.')
  await withRuntime(options, async (runtime) => {
    const loaded = await loadProject(data)
    const { document, file } = loaded
    const scope = { ...(await inFile(file, () => requireMatchup(loaded, options))), measure }
    const spans = await Promise.all(
      vary.map((text) => inFile(`${file}: --vary ${text}`, () => readSpan(document, text))),
    )
    const result = await withProgress('parts', (report) =>
      inFile(file, () =>
        runtime.runJob(
          whatIfStep,
          [document],
          { request: { spans, scope }, known: [] },
          {
            options: solveOptionsOf(options),
            onProgress: ({ done }) => report(Math.floor(100 * done), 100),
          },
        ),
      ),
    )
    const json = { tier: scope.tier, measure, points: result.points.map(pointJson) }
    printResult(options, json, () => whatIfLines(result, document))
  })
}
