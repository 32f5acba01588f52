import { ROUNDING } from '../../arithmetic'
import { differenceOf, exceedsError } from '../../estimates'
import type { Change, Json } from '../../project/document'
import { applyChanges, valueAt } from '../../project/edits'
import { placeOf } from '../../project/place'
import { hasMeasure } from '../../boards/boards'
import { cellId, cellsOf, type BoardId, type Cell } from '../../boards/cell'
import { gridOf } from '../../boards/solving'
import type { Measure } from '../../measures'
import { formatMeasure } from '../../wording/numbers'
import { shortfallOf, type GoalOutcome } from '../goals/outcome'
import type { Game } from '../changed-game'
import { numberName } from '../numbers/catalog'
import type { Knob } from '../numbers/knob'
import { settingChanges } from '../numbers/settings'
import type { Trials } from '../trials'
import type { Point } from './space'

const SHIFTS_LISTED = 6

/** As `compare` lists a change, with the words that a designer reads. */
export interface ProposedChange {
  readonly list: string
  readonly id: string | null
  readonly field: string
  readonly before: Json
  readonly after: Json
  readonly text: { readonly name: string; readonly before: string; readonly after: string }
}

export interface Shift extends Cell {
  readonly before: number
  readonly after: number
  /** Of the difference. */
  readonly standardError: number
}

export interface SideEffects {
  /** How many matchups move by more than their error, apart from a target's own. */
  readonly moved: number
  readonly largest: readonly Shift[]
}

/** What a proposal does to the goals, each by its id. */
export interface GoalChanges {
  readonly fixes: readonly string[]
  readonly breaks: readonly string[]
  readonly stillFailing: readonly string[]
  /** Those of `stillFailing` that end up further from passing. */
  readonly worsens: readonly string[]
}

/** One set of changes that a search offers, with what it would do to the game. */
export interface Proposal extends GoalChanges {
  readonly changes: readonly ProposedChange[]
  /** What applying it does to the document. */
  readonly edit: readonly Change[]
  readonly meetsAim: boolean
  /** For sampled battles: whether it meets the aim on fresh samples too. All its figures come from those. */
  readonly retest: 'confirmed' | 'refuted' | null
  /** What `value` and the side effects are in. */
  readonly measure: Measure
  /** The figure of the matchup that was asked about. */
  readonly value: number | null
  readonly win: number | null
  /** Its figures come from sampled fights, so none of them is certain. */
  readonly isSampled: boolean
  /** Null for the best so far, while the search runs. */
  readonly sideEffects: SideEffects | null
}

export function changesAt(
  { document }: Game,
  knobs: readonly Knob[],
  point: Point,
): Pick<Proposal, 'changes' | 'edit'> {
  const settings = knobs.map(({ path }, index) => ({ path, value: point[index] }))
  const edit = settingChanges(document, settings)
  const edited = applyChanges(document, edit)
  const changes = knobs.flatMap((knob, index): ProposedChange[] => {
    if (point[index] === knob.value) return []
    const { list = '', id = null, field = '' } = placeOf(document, knob.cell)
    const [before, after] = [
      valueAt(document, knob.cell) ?? knob.write(knob.value),
      valueAt(edited, knob.cell) ?? null,
    ]
    const text = {
      name: numberName(document, knob.path),
      before: knob.text(knob.value),
      after: knob.text(point[index]),
    }
    return [{ list, id, field, before, after, text }]
  })
  return { changes, edit }
}

export function goalChanges(before: readonly GoalOutcome[], after: readonly GoalOutcome[]): GoalChanges {
  const passedBefore = new Set(before.filter(({ passed }) => passed).map(({ goal }) => goal.id))
  const went = (from: boolean, to: boolean): string[] =>
    after
      .filter(({ goal, passed }) => passedBefore.has(goal.id) === from && passed === to)
      .map(({ goal }) => goal.id)
  const isFurther = (now: GoalOutcome): boolean =>
    before.some(
      (was) => was.goal.id === now.goal.id && !was.passed && shortfallOf(now) > shortfallOf(was) + ROUNDING,
    )
  const worsens = after.filter(isFurther).map(({ goal }) => goal.id)
  return { fixes: went(false, true), breaks: went(true, false), stillFailing: went(false, false), worsens }
}

export async function sideEffectsAt(
  trials: Trials,
  point: Point,
  measure: Measure,
  boards: readonly BoardId[],
  target: Cell | undefined,
): Promise<SideEffects> {
  const { project } = trials.game
  const cells = boards
    .filter((board) => hasMeasure(board, measure))
    .flatMap((board) => project.tiers.flatMap(({ tier }) => cellsOf(gridOf(project, { board, tier }))))
    .filter((cell) => !target || cellId(cell) !== cellId(target))
    .filter((cell) => trials.reaching([cell]).some((at) => point[at] !== trials.origin[at]))
  const was = await trials.at(trials.origin).measure(cells, { measure })
  const now = await trials.at(point).measure(cells, { measure })
  const shifts = cells.flatMap((cell, at): Shift[] => {
    const [before, after] = [was[at], now[at]]
    if (!before || !after) return []
    const change = differenceOf(before, after)
    return exceedsError(change)
      ? [{ ...cell, before: before.value, after: after.value, standardError: change.standardError }]
      : []
  })
  shifts.sort((a, b) => Math.abs(b.after - b.before) - Math.abs(a.after - a.before))
  return { moved: shifts.length, largest: shifts.slice(0, SHIFTS_LISTED) }
}

export const RETEST_WORDS = {
  confirmed: 'Confirmed on battles that the search never saw.',
  refuted: 'It met the aim in the search, but not on battles that the search never saw.',
} as const

export function figureText({ isSampled }: Proposal, measure: Measure, value: number): string {
  return formatMeasure(measure, value, 1, isSampled)
}
