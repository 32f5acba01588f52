/** Which edits moved a cell or a verdict, and by how much each. */
import { keyOf, type Workplace } from '../boards/solving'
import { groupBy } from '../collections'
import { errorOfBatches, NOISE_ERRORS } from '../estimates'
import type { Measure, Estimate } from '../measures'
import { memoize } from '../memo'
import { InputError, unlessFaultyAsync } from '../problem'
import type { Focus } from '../project/narrowing'
import type { Project } from '../project/resolved'
import { affordableError, isSlow, roughly } from '../tune/rough'
import { AXES, axisOf, listOn } from './axes'
import { itemKey, type DataChange, type Diff } from './diff'
import { cellsBehind, focusOf, gaugeOf, type Subject } from './gauges'
import { Mixtures } from './mixtures'
import { splitShift, type SplitOptions } from './shapley'
import { hasMoved, movementOf, type Movement } from './movement'
import { isOnColumn } from './verdict-changes'

export interface Share {
  /** The keys of its changes: several where they were grouped, or cannot be made apart. */
  readonly changes: readonly string[]
  readonly value: number
  readonly standardError: number
  /** True where it is within its error, and so may be chance alone. */
  readonly noise: boolean
}

export interface Attribution extends Movement {
  /** What was measured, such as "Win rate". */
  readonly label: string
  readonly measure: Measure
  /** The largest first. They add up to `after - before`. */
  readonly shares: readonly Share[]
  /** False where the orders of the edits were sampled. */
  readonly exact: boolean
  /** True where its battles were sampled less closely than the results on screen, which may differ a little. */
  readonly isRough: boolean
}

export interface AttributionContext extends Workplace {
  readonly onProgress?: SplitOptions['onProgress']
}

/** A mixture costs one matchup for a cell, and up to a whole tier for a verdict. */
const CELL_EFFORT = { mostExact: 8, orders: 12, mostPlayers: 24 }
const VERDICT_EFFORT = { mostExact: 6, orders: 4, mostPlayers: 24 }
/** A change outside the rows and columns has a whole tier solved anew, so a verdict affords few of them. */
const MAX_TIER_WIDE = 3

type Players = DataChange[][]

function rowsInFocus(subject: Subject): Focus {
  const focus = new Map<string, string[]>()
  for (const axis of AXES) {
    const id = focusOf(subject)[axis]
    if (id !== undefined) memoize(focus, listOn(subject.board, axis), () => []).push(id)
  }
  // Where a list meets itself, a whole column needs all of that list.
  if ('verdict' in subject) focus.delete(listOn(subject.board, 'row'))
  return focus
}

function isOwn({ list, id }: DataChange, subject: Subject): boolean {
  if ('verdict' in subject) return list === subject.list && id === subject.id
  return AXES.some((axis) => list === listOn(subject.board, axis) && id === subject[axis])
}

/** The finest grouping that can be counted exactly, or else one that is small enough to sample. */
function playersOf(changes: readonly DataChange[], subject: Subject, effort: typeof CELL_EFFORT): Players {
  const isWide = ({ list }: DataChange): boolean => !axisOf(subject.board, list)
  const wideItems = new Set(changes.filter(isWide).map(itemKey))
  // Nearly every edit to a party game is such a change, so its battles are fought more roughly instead.
  const mostWide = isSlow(subject.board) ? effort.mostExact : MAX_TIER_WIDE
  const poolWide = 'verdict' in subject && !isOnColumn(subject) && wideItems.size > mostWide
  type KeyOf = (change: DataChange) => string
  const by = (own: KeyOf, other: KeyOf): Players => {
    const keyOfAny: KeyOf = (one) =>
      isOwn(one, subject) ? own(one) : poolWide && isWide(one) ? one.list : other(one)
    return [...groupBy(changes, keyOfAny).values()]
  }
  const field = ({ key }: DataChange): string => key
  const byItem = by(itemKey, itemKey)
  const exact = [by(field, field), by(field, itemKey), byItem].find(
    ({ length }) => length <= effort.mostExact,
  )
  return exact ?? (byItem.length <= effort.mostPlayers ? byItem : by(itemKey, ({ list }) => list))
}

/** An edit reaches the subject if making it first, or making it last, changes any of the fights behind it. */
async function reaching(mixtures: Mixtures, subject: Subject, at: Workplace): Promise<DataChange[]> {
  const fights = (project: Project | null): string | null => {
    if (!project) return null
    const keys = cellsBehind(subject, project).map((cell) => keyOf(project, cell, at.options))
    return JSON.stringify([keys, 'verdict' in subject && project.thresholds])
  }
  const [first, last] = [mixtures.with([]), mixtures.with(mixtures.candidates)].map(fights)
  const found: DataChange[] = []
  for (const change of mixtures.candidates) {
    await at.checkpoint()
    const alone = fights(mixtures.with([change]))
    if (alone === null || alone !== first || fights(mixtures.without(change)) !== last) found.push(change)
  }
  return found
}

export async function attribute(
  diff: Diff,
  subject: Subject,
  asked: AttributionContext,
): Promise<Attribution> {
  const mixtures = new Mixtures(diff, rowsInFocus(subject))
  const cellCount = cellsBehind(subject, mixtures.ends.after).length
  const context = roughly(asked, subject.board, affordableError(asked.options.error, cellCount))
  const gauge = await gaugeOf(subject, mixtures.ends, context)
  const [before, after] = [await gauge.read(mixtures.ends.before), await gauge.read(mixtures.ends.after)]
  if (before === null || after === null) {
    const isFought = Object.values(mixtures.ends).every((end) => cellsBehind(subject, end).length > 0)
    const cause =
      isFought && subject.measure === 'turnsToWin'
        ? 'This matchup is never won in at least one version'
        : 'Only one of the two versions has this matchup'
    throw new InputError(`${cause}, so there is no shift to explain.`)
  }

  const movement = movementOf(before, after)

  const readings = new Map<string, Estimate | null>()
  async function read(made: readonly DataChange[]): Promise<Estimate | null> {
    const key = JSON.stringify(made.map((change) => change.key).sort())
    if (!readings.has(key)) {
      await context.checkpoint()
      const project = mixtures.with(made)
      readings.set(key, project && (await unlessFaultyAsync(() => gauge.read(project))))
    }
    return readings.get(key)!
  }

  const effort = 'verdict' in subject ? VERDICT_EFFORT : CELL_EFFORT
  const reached = await reaching(mixtures, subject, context)
  // Where edits mask one another, none seems to reach the subject although it moved. Then all of them count.
  const changes = reached.length === 0 && hasMoved(movement) ? mixtures.candidates : reached
  const players = playersOf(changes, subject, effort)
  const split = (
    figure: (estimate: Estimate) => number,
    onProgress?: SplitOptions['onProgress'],
  ): ReturnType<typeof splitShift<DataChange>> =>
    splitShift(
      players,
      { before: figure(before), after: figure(after) },
      async (made) => {
        const reading = await read(made)
        return reading && figure(reading)
      },
      { ...effort, onProgress },
    )
  const { portions, exact } = await split(({ value }) => value, asked.onProgress)
  // A share is a weighted sum of the readings, so the same split of each batch gives its paired error.
  const byBatch: (typeof portions)[] = []
  const sampled = [before, after, ...readings.values()].find((reading) => reading?.batches)
  for (const batch of (sampled?.batches ?? []).keys())
    byBatch.push((await split(({ batches }) => batches?.[batch] ?? 0)).portions)
  const shares = portions
    .map(({ edits, value, standardError }, at): Share => {
      const paired = byBatch.length > 0 ? errorOfBatches(byBatch.map((batch) => batch[at].value)) : 0
      return {
        changes: edits.map(({ key }) => key),
        value,
        standardError: Math.hypot(standardError, paired),
        noise: Math.abs(value) <= NOISE_ERRORS * paired,
      }
    })
    .filter(({ value }) => hasMoved({ before: 0, after: value }))
    .sort((a, b) => Math.abs(b.value) - Math.abs(a.value))
  const isRough = context.options.error > asked.options.error && movement.standardError > 0
  return { label: gauge.label, measure: gauge.measure, ...movement, shares, exact, isRough }
}
