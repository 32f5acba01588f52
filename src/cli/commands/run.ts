import type { Command } from 'commander'
import { GEAR } from '../../core/boards/gear/detail'
import { addSweepOptions, dataArgument, tierOption, type SweepOptions } from '../options'
import { printResult, type OutputOptions } from '../output/print'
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
    // Only now, so that the workers start while these load.
    const { loadProject, tierScope } = await import('../project')
    const { gearReport } = await import('../../core/boards/gear/report')
    const loaded = await loadProject(data)
    const { tiers } = await sweepProject(runtime, loaded, options, {
      ...tierScope(loaded, options.tier),
      boards: [GEAR],
    })
    const lines = options.json ? [] : (await import('../reports/tier')).sweepLines(tiers, loaded)
    printResult(options, { tiers: tiers.map(gearReport) }, () => lines)
  })
}
