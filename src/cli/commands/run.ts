import { Option, type Command } from 'commander'
import { battlesReport } from '../../core/boards/battles/report'
import { boardOf, boardsIn } from '../../core/boards/boards'
import { GEAR } from '../../core/boards/gear/detail'
import { canLead } from '../../core/lead-measures'
import { CELL_MEASURES, type CellMeasure } from '../../core/measures'
import { InputError } from '../../core/problem'
import { addBoardOptions, boardAskedFor, type BoardOptions } from '../board-options'
import {
  addSweepOptions,
  dataArgument,
  heroOption,
  tierOption,
  type HeroOptions,
  type SweepOptions,
} from '../options'
import { printResult, printWarnings, type OutputOptions } from '../output/print'
import { sweepProject, withRuntime } from '../sweep'

interface RunOptions extends SweepOptions, BoardOptions, HeroOptions, OutputOptions {
  readonly tier?: number
  readonly levels?: boolean
  readonly measure?: CellMeasure | 'auto'
}

export default function describeRun(command: Command): void {
  addBoardOptions(addSweepOptions(command))
    .description('sweep every weapon, armor and enemy, or a board of battles, and give the verdicts')
    .addArgument(dataArgument())
    .addOption(heroOption().conflicts(['rows', 'columns']))
    .addOption(tierOption('sweep this tier alone'))
    .addOption(
      new Option(
        '--measure <measure>',
        'judge by auto, win or healthLeft, or also rank by another measure',
      ).choices(['auto', ...CELL_MEASURES]),
    )
    .option('--levels', 'battles: also find the lowest level at which each is won')
    .action(run)
}

async function run(data: string, options: RunOptions): Promise<void> {
  const asked = boardAskedFor(options)
  await withRuntime(options, async (runtime) => {
    // Only now, so that the workers start while these load.
    const { loadProject, tierScope, withDuelHero } = await import('../project')
    const { gearReport } = await import('../../core/boards/gear/report')
    const { judgedBy } = await import('../../core/project/judged-by')
    const loaded = await withDuelHero(await loadProject(data), options.hero)
    const boards = boardsIn(loaded.project)
    // Duels tell nothing of a game that has none, and can take minutes. A script must know what it gets, though.
    const isGearWanted = boards.includes(GEAR) || options.hero || options.json
    const board = asked ?? (isGearWanted ? GEAR : boards[0])
    if (options.levels && board === GEAR)
      throw new InputError(
        '--levels is for battles. Add --rows and --columns, such as --rows parties --columns encounters.',
      )
    const usual = boardOf(boards[0])
    if (board === GEAR && usual.id !== GEAR && !options.hero)
      printWarnings([
        `These are duels. For this game’s battles, add --rows ${usual.rows} --columns ${usual.columns}.`,
      ])
    const { measure } = options
    const isLead = measure === 'auto' || (measure !== undefined && canLead(measure))
    const document = isLead ? judgedBy(loaded.document, measure) : loaded.document
    const { tiers } = await sweepProject(runtime, { ...loaded, document }, options, {
      ...tierScope(loaded, options.tier),
      boards: [board],
    })
    const lines = options.json
      ? []
      : (await import('../reports/tier')).sweepLines(tiers, loaded, isLead ? undefined : measure)
    const json = { tiers: tiers.map(board === GEAR ? gearReport : battlesReport) }
    if (!options.levels) return printResult(options, json, () => lines)
    const { levelsJson, levelsLines, levelsOf } = await import('../reports/levels')
    const levels = await levelsOf(
      runtime,
      document,
      tiers.flatMap(({ results }) => results),
      options,
    )
    printResult(options, { ...json, levels: levelsJson(levels) }, () => [
      ...lines,
      ...levelsLines(levels, document),
    ])
  })
}
