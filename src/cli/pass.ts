/** What `compare`, `chart` and `notes` share: two versions solved, and items named by their ids. */
import { Option, type Command } from 'commander'
import { battleBoardId, ROW_LISTS } from '../core/boards/battles/board'
import { boardOf, boardsIn, measuresIn, hasMeasure } from '../core/boards/boards'
import {
  cellId,
  tierId,
  type CellResult,
  type Reading,
  type BoardId,
  type BoardTier,
} from '../core/boards/cell'
import { gridOf } from '../core/boards/solving'
import { BEFORE_AND_AFTER } from '../core/charts/chart'
import { CHART_THEMES } from '../core/charts/theme'
import type { EditedSweep } from '../core/compare/axes'
import type { Diff } from '../core/compare/diff'
import { resolvedChanges } from '../core/compare/resolved-changes'
import type { Measure } from '../core/measures'
import { InputError } from '../core/problem'
import type { ProjectDocument } from '../core/project/document'
import { applyChanges } from '../core/project/edits'
import { resolveProject } from '../core/project/resolve'
import type { Project } from '../core/project/resolved'
import { oneOf } from '../core/project/spelling'
import { knownRows, leftOutIn, type HiddenItem, type LeftOut } from '../core/publish/left-out'
import { measureEffects, type PassFacts } from '../core/publish/notes'
import { withoutUnnamed, type Pass, type SolvedVersion } from '../core/publish/pass'
import type { SweepScope } from '../ipc/commands/results'
import type { Runtime } from '../runtime/runtime'
import type { LoadedData } from '../storage/load'
import { commaList, solveOptionsOf, type SweepOptions, measureOption } from './options'
import { sweepProject } from './sweep'

export interface MeasureOptions extends SweepOptions {
  readonly measure?: Measure
}

export interface PassOptions extends MeasureOptions {
  readonly leaveOut: readonly string[]
  readonly labels?: readonly string[]
}

export function passMeasureOption(use: string): Option {
  return measureOption(`${use} (default: each tier’s lead measure)`)
}

export function themeOption(): Option {
  return new Option('--theme <theme>', 'the colours').choices(Object.keys(CHART_THEMES)).default('light')
}

/** Adds the options that `PassOptions` has beside those of a sweep. */
export function addPassOptions(command: Command, measureUse: string): Command {
  const leaveOut = new Option(
    '--leave-out <items>',
    'items to keep out, as ID or LIST.ID, with commas between',
  )
  const labels = 'what pictures call the versions, oldest first, with commas between'
  return command
    .addOption(passMeasureOption(measureUse))
    .addOption(leaveOut.argParser(commaList).default([], 'none'))
    .option('--labels <names>', labels, (text) => commaList(text, []))
}

export function labelsOf(
  { labels }: Pick<PassOptions, 'labels'>,
  usual: readonly string[],
): readonly string[] {
  if (labels === undefined || labels.length === usual.length) return labels ?? usual
  throw new InputError(
    `--labels: give one name for each of the ${usual.length} versions, with commas between.`,
  )
}

/** Every row that ID or LIST.ID names, now or formerly. A slip of the finger must not publish a secret. */
export function itemsNamed(diff: Diff, text: string, option: string): HiddenItem[] {
  const isNamed = (list: string, id: string): boolean => text === id || text === `${list}.${id}`
  const rows = knownRows(diff).filter(({ list, id, formerIds }) =>
    [id, ...formerIds].some((one) => isNamed(list, one)),
  )
  if (rows.length > 0) return rows
  if (['rules', 'progression'].includes(text)) return [{ list: text, id: null }]
  throw new InputError(
    `${option}: no item has the id "${text}". Give an id, or LIST.ID such as weapons.knife.`,
  )
}

export function leftOutOf(diff: Diff, items: readonly string[]): LeftOut {
  return leftOutIn(
    diff,
    items.flatMap((text) => itemsNamed(diff, text, '--leave-out')),
  )
}

/** The results with the chosen measure in them, even one that a sweep does not work out. */
export async function withMeasure(
  runtime: Runtime,
  document: ProjectDocument,
  results: readonly CellResult[],
  options: MeasureOptions,
): Promise<readonly CellResult[]> {
  const { measure } = options
  if (measure === undefined) return results
  const lacking = results.filter(
    ({ board, measures }) => measures[measure] === undefined && hasMeasure(board, measure),
  )
  const readings = new Map<string, Reading | null>()
  for (const { board, tier } of new Map(lacking.map((result) => [tierId(result), result])).values()) {
    await runtime.measure(document, {
      board,
      tier,
      measure,
      variant: boardOf(board).usualVariant,
      options: solveOptionsOf(options),
      onCells: (cells) => cells.forEach((cell) => readings.set(cellId(cell), cell.reading)),
    })
  }
  return results.map((result) => {
    const reading = readings.get(cellId(result))
    return reading === undefined
      ? result
      : { ...result, measures: { ...result.measures, [measure]: reading } }
  })
}

function checkMeasure(
  document: ProjectDocument,
  { measure }: MeasureOptions,
  boards: readonly BoardId[],
): void {
  const known = [...new Set(boards.flatMap((board) => measuresIn(document, board)))]
  if (measure !== undefined && !known.includes(measure))
    throw new InputError(`--measure: these matchups have no measure "${measure}". Use ${oneOf(known)}.`)
}

export function hasMatchups(project: Project, where: BoardTier): boolean {
  const { rows, columns } = gridOf(project, where)
  return rows.length * columns.length > 0
}

/** The boards that a pass is about unless another is asked for. Fighters with no foes meet each other. */
export function usualBoards(project: Project): BoardId[] {
  const boards = boardsIn(project)
  const isFought = boards.some((board) =>
    project.tiers.some(({ tier }) => hasMatchups(project, { board, tier })),
  )
  const ours = ROW_LISTS.find((list) => list === boardOf(boards[0]).rows)
  return isFought || !ours ? boards : [battleBoardId(ours, ours)]
}

/** Solves the two versions of `diff`. The loaded data only gives errors their file. */
export async function solvePass(
  runtime: Runtime,
  { before, after, diff }: { before: LoadedData; after: LoadedData; diff: Diff },
  options: Omit<PassOptions, 'leaveOut'>,
  asked: SweepScope = {},
): Promise<Pass> {
  const labels = labelsOf(options, BEFORE_AND_AFTER)
  const scope = { ...asked, boards: asked.boards ?? usualBoards(resolveProject(diff.after).project) }
  checkMeasure(diff.after, options, scope.boards)
  async function solve(
    { file }: LoadedData,
    side: 'before' | 'after',
  ): Promise<Omit<SolvedVersion, 'label'>> {
    const { results, tiers } = await sweepProject(runtime, { file, document: diff[side] }, options, scope)
    return {
      results: await withMeasure(runtime, diff[side], results, options),
      verdicts: tiers.map(({ verdicts }) => verdicts),
    }
  }
  const now = await solve(after, 'after')
  const was = before === after ? now : await solve(before, 'before')
  return withoutUnnamed({
    diff,
    measure: options.measure,
    before: { ...was, label: labels[0] },
    after: { ...now, label: labels[1] },
  })
}

/** Of every changed item, or `only` of the one with that key. */
export async function factsOf(
  runtime: Runtime,
  pass: Pass,
  options: MeasureOptions,
  only?: string,
): Promise<PassFacts> {
  // Taking back one item's changes may break a row, which is then merely not measured.
  const sweep: EditedSweep = async (edits, scope) => {
    const document = applyChanges(pass.diff.after, edits)
    const { results } = await runtime.sweep(document, { ...scope, options: solveOptionsOf(options) })
    return withMeasure(runtime, document, results, options)
  }
  return { effects: await measureEffects(pass, sweep, { only }), resolved: resolvedChanges(pass.diff) }
}
