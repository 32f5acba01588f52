import { Option, type Command } from 'commander'
import { isShare } from '../../core/measures'
import { InputError } from '../../core/problem'
import { applyChanges } from '../../core/project/edits'
import { namesOf } from '../../core/project/rows'
import { planGoals } from '../../core/tune/goals/plan'
import { readSpan } from '../../core/tune/numbers/notation'
import type { Span } from '../../core/tune/numbers/span'
import { suspectsOfGoals } from '../../core/tune/numbers/suspects'
import type { Proposal } from '../../core/tune/search/proposal'
import { describeResult, usualTolerance, type TuneRequest } from '../../core/tune/search/request'
import { checkGoals, tuneGame } from '../../runtime/goals'
import type { Runtime } from '../../runtime/runtime'
import { updateProject } from '../../storage/project-file'
import { goalsRun } from '../goals'
import { addMatchupOptions, checkId, matchupIn, type MatchupOptions } from '../matchup-options'
import {
  addSweepOptions,
  dataArgument,
  numberWhere,
  repeated,
  tierOption,
  type SweepOptions,
  measureOption,
} from '../options'
import { printMessage, printResult, type OutputOptions } from '../output/print'
import { withProgress } from '../output/progress'
import { inFile, loadProject, type LoadedProject } from '../project'
import { proposalJson, proposalLines } from '../reports/proposal'
import { withRuntime } from '../sweep'

interface TuneOptions extends SweepOptions, MatchupOptions, OutputOptions {
  readonly vary?: readonly string[]
  readonly goal?: readonly string[]

  readonly within?: number

  readonly apply?: boolean
}

const figure = numberWhere((value) => value >= 0, 'a fraction from 0 to 1, such as 0.6, or a number of turns')

export default function describeTune(command: Command): void {
  addMatchupOptions(addSweepOptions(command), 'whose figure is given')
    .description('propose the smallest changes that meet the goals, or a target for one matchup')
    .addArgument(dataArgument())
    .option(
      '--vary <range>',
      'a number that may move: LIST.ID.FIELD=LOW..HIGH[:STEP]; may repeat (default: those behind the failed goals)',
      repeated,
    )
    .addOption(tierOption('that matchup’s tier (default: the first that has both)'))
    .addOption(measureOption('what the target and the side effects are in (default for a target: win)'))
    .option('--target <figure>', 'aim at this figure for that matchup, and not at the goals', figure)
    .option(
      '--within <figure>',
      'how near the target counts as reaching it (default: 0.01, or 0.1 turns)',
      figure,
    )
    .addOption(
      new Option('--goal <id>', 'aim at this goal alone; may repeat').argParser(repeated).conflicts('target'),
    )
    .option('--apply', 'save the first proposal')
    .action(tune)
}

async function spansOf(runtime: Runtime, loaded: LoadedProject, options: TuneOptions): Promise<Span[]> {
  const { document, file } = loaded
  const { vary, target, goal } = options
  if (vary)
    return Promise.all(vary.map((text) => inFile(`${file}: --vary ${text}`, () => readSpan(document, text))))
  if (target !== undefined)
    throw new InputError('Say which numbers may move, as in --vary enemies.wolf.health=40..80.')
  const outcomes = await checkGoals(runtime, document, goalsRun(runtime, loaded, options))
  return suspectsOfGoals(
    document,
    outcomes.filter((outcome) => goal?.includes(outcome.goal.id) ?? true),
  )
}

async function save({ file, document }: LoadedProject, { edit }: Proposal): Promise<void> {
  await updateProject(file, (onDisk) => {
    if (JSON.stringify(onDisk) !== JSON.stringify(document))
      throw new InputError('The project changed during the search, so nothing was applied. Run it again.')
    return applyChanges(onDisk, edit)
  })
}

function targetOf({
  measure = 'win',
  target,
  within = usualTolerance(measure),
}: TuneOptions): TuneRequest['target'] {
  for (const [flag, value] of Object.entries({ target, within })) {
    if (isShare(measure) && (value ?? 0) > 1)
      throw new InputError(`--${flag} must be a fraction from 0 to 1, such as 0.6.`)
  }
  return target === undefined ? undefined : { value: target, within }
}

async function tune(data: string, options: TuneOptions): Promise<void> {
  const target = targetOf(options)
  await withRuntime(options, async (runtime) => {
    const loaded = await loadProject(data)
    const { document, file, snapshot } = loaded
    if (options.apply && snapshot)
      throw new InputError('A snapshot never changes. To use --apply, tune the project itself.')
    const goals = planGoals({ ...loaded, problems: [] }).goals.map(({ goal }) => goal.id)
    const matchup = await inFile(file, () => {
      for (const id of options.goal ?? []) checkId('goal', id, goals)
      return matchupIn(loaded, options)
    })
    const request: TuneRequest = {
      spans: await spansOf(runtime, loaded, options),
      matchup,
      goals: options.goal,
      // What programs read stays in win rates unless they ask otherwise.
      measure: options.measure ?? (options.json ? 'win' : undefined),
      target,
    }
    const result = await withProgress('settings', (report) =>
      inFile(file, () =>
        tuneGame(runtime, document, request, {
          ...goalsRun(runtime, loaded, options),
          onProgress: ({ tried, most }) => report(tried, most),
        }),
      ),
    )
    const { proposals, reached, isProven, tried } = result
    const applied = options.apply === true && proposals[0].edit.length > 0
    if (applied) await save(loaded, proposals[0])
    const summary = describeResult(request, result)
    if (!reached && options.json) printMessage('warning', summary)
    printResult(
      options,
      { reached, exhaustive: isProven, tried, applied, proposals: proposals.map(proposalJson) },
      () => [
        summary,
        ...proposals.flatMap((proposal, at) => proposalLines(proposal, at, namesOf(document))),
        '',
        applied ? `Applied proposal 1 to ${file}.` : 'Nothing was changed. --apply saves the first proposal.',
      ],
    )
  })
}
