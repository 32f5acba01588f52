import type { Command } from 'commander'
import { namesOf } from '../../core/project/rows'
import { addSweepOptions, dataArgument, tierOption, type SweepOptions } from '../options'
import { printResult, type OutputOptions } from '../output/print'
import { loadProject, tierOf, tierScope } from '../project'
import { tierLines } from '../reports/tier'
import { sweepProject, withRuntime } from '../sweep'

interface RunOptions extends SweepOptions, OutputOptions {
  readonly tier?: number
}

export default function describeRun(command: Command): void {
  addSweepOptions(command)
    .description('sweep every weapon, armor and enemy, and give the verdicts')
    .addArgument(dataArgument())
    .addOption(tierOption('sweep this tier alone'))
    .action(run)
}

async function run(data: string, options: RunOptions): Promise<void> {
  await withRuntime(options, async (runtime) => {
    const loaded = await loadProject(data)

    const { reports } = await sweepProject(runtime, loaded, options, tierScope(loaded, options.tier))
    printResult(options, { tiers: reports }, () => {
      const nameOf = namesOf(loaded.document)
      return reports
        .flatMap((report) => tierLines(report, tierOf(loaded, report.tier).name, nameOf))
        .slice(0, -1)
    })
  })
}
