import { Option, type Command } from 'commander'
import type { SolveOptions } from '../../core/combat/options'
import { battleReport } from '../../core/combat/play/report'
import { solveBattle } from '../../core/combat/play/solve'
import { compileBattle } from '../../core/combat/rules/compile/compile'
import { setUpBattle } from '../../core/combat/setup/set-up'
import { PLAYS, type BattleRequest } from '../../core/combat/setup/types'
import { addSolveOptions, dataArgument, numberWhere, solveOptionsOf, tierOption } from '../options'
import { printResult, type OutputOptions } from '../output/print'
import { withProgress } from '../output/progress'
import { inFile, loadProject } from '../project'
import { battleLines } from '../reports/battle'

const MAX_LEVEL = 1_000_000

export default function describeBattle(command: Command): void {
  const level = numberWhere((value) => value >= 0 && value <= MAX_LEVEL, 'a number from 0 to 1,000,000')
  command
    .description('solve one battle, or a gauntlet')
    .addArgument(dataArgument())
    .requiredOption(
      '--ours <id>',
      'a party, encounter, hero or enemy (LIST.ID where several lists have the id)',
    )
    .requiredOption('--theirs <id>', 'any of those, or a gauntlet')
    .addOption(tierOption('the battle’s tier (default: ours’, else theirs’)'))
    .option('--level <n>', 'replaces the tier’s level', level)
    .addOption(
      new Option('--play <play>', 'ours follow their tactics, or use no skills')
        .choices(PLAYS)
        .default('written'),
    )
  addSolveOptions(command).action(battle)
}

async function battle(data: string, options: BattleRequest & SolveOptions & OutputOptions): Promise<void> {
  const { project, file } = await loadProject(data)
  const setup = await inFile(file, () => setUpBattle(project, options))
  const result = await withProgress('parts', (report) =>
    inFile(file, () =>
      solveBattle(compileBattle(setup), solveOptionsOf(options), (share) =>
        report(Math.floor(100 * share), 100),
      ),
    ),
  )
  const report = battleReport(setup, result)
  printResult(options, report, () => battleLines(setup, report))
}
