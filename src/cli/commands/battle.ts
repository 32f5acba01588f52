import { Option, type Command } from 'commander'
import type { SolveOptions } from '../../core/combat/options'
import { battleReport } from '../../core/combat/play/report'
import { PLAYS, type BattleRequest } from '../../core/combat/setup/types'
import { InputError } from '../../core/problem'
import { playBattle } from '../../core/tactics/play'
import { addSolveOptions, dataArgument, numberWhere, solveOptionsOf, tierOption } from '../options'
import { printResult, type OutputOptions } from '../output/print'
import { withProgress } from '../output/progress'
import { inFile, loadProject } from '../project'
import { battleLines, tacticsLines } from '../reports/battle'
import { worthJson, worthLines, worthOf } from '../reports/worth'

interface BattleOptions extends BattleRequest, SolveOptions, OutputOptions {
  readonly worth?: boolean
}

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
      new Option(
        '--play <play>',
        'ours follow their tactics, use no skills, or play the best tactics that a search finds',
      )
        .choices(PLAYS)
        .default('written'),
    )
    .addOption(new Option('--worth', 'also fight it without each hero, skill and supply'))
  addSolveOptions(command).action(battle)
}

async function battle(data: string, options: BattleOptions): Promise<void> {
  if (options.worth && options.play === 'best')
    throw new InputError('--worth goes by the tactics as they are written. Leave out --play best.')
  const { project, document, file } = await loadProject(data)
  const { setup, result, tactics } = await withProgress('parts', (report) =>
    inFile(file, () =>
      playBattle(project, options, solveOptionsOf(options), (share) => report(Math.floor(100 * share), 100)),
    ),
  )
  const report = battleReport(setup, result)
  const worth =
    options.worth && (await inFile(file, () => worthOf(project, options, solveOptionsOf(options))))
  printResult(
    options,
    { ...report, ...(tactics && { tactics, lowerBound: true }), ...(worth && { worth: worthJson(worth) }) },
    () => [
      ...battleLines(setup, report),
      ...(tactics ? tacticsLines(setup, tactics, document) : []),
      ...(worth ? worthLines(worth) : []),
    ],
  )
}
