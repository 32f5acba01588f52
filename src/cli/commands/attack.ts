import type { Command } from 'commander'
import { formatNumber, formatPercent } from '../../core/wording/numbers'
import { attackReport } from '../../core/combat/duel/attack'
import { withHero } from '../../core/combat/matchup'
import type { AttackReport, Matchup } from '../../core/combat/options'
import { addMatchupOptions, dataArgument, matchupOf, wholeNumber, type HeroOptions } from '../options'
import { printResult, printWarnings, type OutputOptions } from '../output/print'
import { facts, table } from '../output/table'
import { inFile, loadProject } from '../project'
import { matchupLines } from '../reports/matchup'

interface AttackOptions extends Matchup, HeroOptions, OutputOptions {
  readonly distance?: number
}

export default function describeAttack(command: Command): void {
  addMatchupOptions(command)
    .description('show the chances and the mean damage of the player’s first shot')
    .addArgument(dataArgument())
    .option('--distance <n>', 'how far away the enemy is (default: the optimal range)', wholeNumber(0))
    .action(attack)
}

async function attack(data: string, options: AttackOptions): Promise<void> {
  const { document, project, file } = await loadProject(data)
  const matchup = matchupOf(options)
  const report = await inFile(file, () =>
    attackReport(withHero(project, options.hero), matchup, options.distance),
  )
  printWarnings(report.warnings)
  printResult(options, report, () => [
    ...matchupLines(document, matchup, report, options.hero ?? project.hero),
    '',
    ...shotLines(report),
  ])
}

function shotLines({ distance, outcomes, meanDamage, extras }: AttackReport): string[] {
  return [
    ...table(Object.entries(outcomes), [
      { title: 'Outcome', cell: ([name]) => name },
      { title: 'Chance', cell: ([, chance]) => formatPercent(chance, 2), align: 'right' },
    ]),
    '',
    ...facts([
      ['Distance', formatNumber(distance)],
      ['Mean damage', formatNumber(meanDamage)],
      ...Object.entries(extras).map(([name, mean]) => [`Mean ${name}`, formatNumber(mean)] as const),
    ]),
  ]
}
