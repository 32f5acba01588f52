import type { Command } from 'commander'
import { whatIfTable } from '../../core/charts/what-if-data'
import { InputError } from '../../core/problem'
import { namesOf } from '../../core/project/rows'
import { numberName } from '../../core/tune/numbers/catalog'
import { readSpan } from '../../core/tune/numbers/notation'
import { knobsOf } from '../../core/tune/numbers/span'
import { scopeTitle } from '../../core/tune/what-if/scope'
import type { WhatIfPoint } from '../../core/tune/what-if/what-if'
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
import { table } from '../output/table'
import { inFile, loadProject } from '../project'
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

function pointJson({ values, reading, change, failing = [] }: WhatIfPoint): object {
  return {
    values,
    valid: reading !== null,
    value: reading?.headline ?? null,
    sampled: reading?.isSampled ?? false,
    ...(change && { change: { value: change.value, standardError: change.standardError } }),
    failing,
  }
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
    printResult(options, { tier: scope.tier, measure, points: result.points.map(pointJson) }, () => {
      const nameOf = namesOf(document)
      const numbers = knobsOf(document, spans).map((knob) => ({
        knob,
        name: numberName(document, knob.path),
      }))
      const { columns, rows } = whatIfTable({ result, numbers, nameOf })
      const texts = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? cell : cell.text)))
      return [
        scopeTitle(scope, nameOf),
        '',
        ...table(
          texts,
          columns.map((title, at) => ({ title, align: 'right', cell: (row) => row[at] })),
        ),
      ]
    })
  })
}
