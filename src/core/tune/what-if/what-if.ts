/** The results across a range of one number, or of two. */
import { unlessFaultyAsync } from '../../problem'
import { boardOf } from '../../boards/boards'
import { cellsOf, tierId, type Cell, type Grid } from '../../boards/cell'
import { gridOf, type Workplace } from '../../boards/solving'
import type { Estimate } from '../../measures'
import { tierIn } from '../../project/tiers'
import type { Game } from '../changed-game'
import { bestOf } from '../goals/best-row'
import { variantOf, type Goal } from '../goals/goal'
import { judgeGoals } from '../goals/judge'
import { planGoals, type GoalsPlan } from '../goals/plan'
import { knobsOf, spread, type Span } from '../numbers/span'
import { affordableError, isSlow, roughly, ROUGH_ERROR } from '../rough'
import { Trials } from '../trials'
import { findBreakpoints, type Breakpoint } from './breakpoints'
import { changeBetween, linesOf, narrowed, readScope, type Scope, type ScopeReading } from './scope'

/** How many values are tried for each number: fewer where each takes many matchups. */
function resolutionFor({ board, rows, columns }: Grid, isMap: boolean): number {
  const matchups = rows.length * columns.length
  if (isSlow(board)) return isMap ? (matchups === 1 ? 7 : 5) : matchups === 1 ? 21 : 11
  if (isMap) return matchups === 1 ? 13 : 7
  return matchups === 1 ? 41 : matchups <= 40 ? 21 : 9
}

export interface WhatIfRequest {
  /** One for a plot, two for a map. */
  readonly spans: readonly Span[]
  readonly scope: Scope
}

export interface WhatIfPoint {
  readonly values: readonly number[]
  /** Null where these values make no valid game. */
  readonly reading: ScopeReading | null
  /** For sampled battles: how far the headline is from that of the game as it stands, on the same dice. */
  readonly change?: Estimate
  /** The ids of the goals that fail here, within the tier. Absent until they are judged. */
  readonly failing?: readonly string[]
}

export interface WhatIf extends WhatIfRequest {
  /** The values tried for each number, rising. */
  readonly axes: readonly (readonly number[])[]
  readonly lines: ReturnType<typeof linesOf>
  /** Those that are solved so far. */
  readonly points: readonly WhatIfPoint[]
  /** The goals that cover this tier. */
  readonly goals: readonly Goal[]
  /** The ids of those whose band applies to what is plotted. */
  readonly bands: readonly string[]
  readonly breakpoints: readonly Breakpoint[]
  /** The matchup that the breakpoints are for. */
  readonly breakpointsOf: Cell | null
  /** The share of the work that is done. */
  readonly done: number
}

function goalsWithin(plan: GoalsPlan, tier: number): GoalsPlan {
  const goals = plan.goals.flatMap(({ goal, selections, leftOut }) => {
    const here = selections.filter((selection) => selection.tier === tier)
    // A goal that cannot be judged is dropped. "Among the best somewhere" keeps every tier, as any of them may do.
    return here.length === 0 || leftOut.length > 0
      ? []
      : [{ goal, leftOut, selections: goal.kind === 'everyWeaponAmongBest' ? selections : here }]
  })
  return { ...plan, goals }
}

function bandsFor({ goals }: GoalsPlan, { measure }: Scope, shown: Grid): string[] {
  // Lines that are averaged over columns cannot be held against a band for each column.
  if (shown.rows.length > 1 && shown.columns.length > 1) return []
  const applying = goals.filter(
    ({ goal, selections: [picked] }) =>
      goal.kind === 'band' &&
      goal.measure === measure &&
      // One party may lie outside a band for the average party while the goal holds.
      !(goal.with === 'average' && shown.rows.length < picked.rows.length) &&
      tierId(picked) === tierId(shown) &&
      JSON.stringify(variantOf(goal)) === JSON.stringify(boardOf(shown.board).usualVariant) &&
      (['rows', 'columns'] as const).every((side) => shown[side].some((id) => picked[side].includes(id))),
  )
  // Several bands, each for some of the lines, could not be told apart.
  const forAll = applying.filter(({ selections: [picked] }) =>
    shown.columns.every((id) => picked.columns.includes(id)),
  )
  return (applying.length > 1 ? forAll : applying).map(({ goal }) => goal.id)
}

function axisOf(span: Span, now: number, most: number, isMap: boolean): number[] {
  const values = spread(span, most)
  // A map's cells stand in even steps, so only a line gains the value that the number has now.
  const addsNow = !isMap && now > span.from && now < span.to && !values.includes(now)
  return addsNow ? [...values, now].sort((a, b) => a - b) : values
}

export async function whatIf(
  game: Game,
  request: WhatIfRequest,
  workplace: Workplace,
  onProgress: (soFar: WhatIf) => void = () => {},
): Promise<WhatIf> {
  const { spans, scope } = request
  const knobs = knobsOf(game.document, spans)
  const isMap = knobs.length > 1
  const paths = spans.map(({ path }) => path)
  const isOneLine = !isMap && scope.row !== null && scope.column !== null
  const selection = narrowed(gridOf(game.project, scope), scope, tierIn(game.project, scope.tier).name)
  const error = isOneLine ? ROUGH_ERROR / 2 : ROUGH_ERROR
  const trialsAt = (rough: number): Trials => new Trials(game, paths, roughly(workplace, scope.board, rough))
  // A mean over many battles bears a rougher look at each than a goal on one of them does.
  const plotError = isSlow(scope.board) ? affordableError(error, cellsOf(selection).length) : error
  const trials = trialsAt(plotError)
  const goalTrials = plotError === error ? trials : trialsAt(error)
  const plan = goalsWithin(planGoals(game), scope.tier)
  const axes = spans.map((span, at) =>
    axisOf(span, trials.origin[at], resolutionFor(selection, isMap), isMap),
  )
  const settings = axes.reduce<number[][]>(
    (all, axis) => all.flatMap((start) => axis.map((value) => [...start, value])),
    [[]],
  )

  const points: WhatIfPoint[] = []
  let steps = 0
  let result: WhatIf = {
    ...request,
    axes,
    points,
    lines: linesOf(selection),
    breakpoints: [],
    breakpointsOf: null,
    done: 0,
    goals: plan.goals.map(({ goal }) => goal),
    bands: bandsFor(plan, scope, selection),
  }
  const step = (): void =>
    onProgress({ ...result, done: ++steps / (settings.length * (plan.goals.length > 0 ? 2 : 1)) })

  const readAt = (values: readonly number[]): Promise<ScopeReading | null> =>
    unlessFaultyAsync(() => readScope(trials.at(values), selection, scope.measure, plan.thresholds))
  const now = isSlow(scope.board) ? await readAt(trials.origin) : null
  for (const values of settings) {
    const reading = await readAt(values)
    const change = now && reading && changeBetween(now, reading)
    points.push({ values, reading, ...(change && { change }) })
    step()
  }
  if (!isMap && selection.columns.length === 1) {
    const cell = await bestOf(
      cellsOf(selection),
      { measure: scope.measure },
      trials.at(trials.origin),
      plan.thresholds,
    )
    result = {
      ...result,
      breakpointsOf: cell,
      breakpoints: await findBreakpoints(trials, knobs[0], spans[0], axes[0], cell),
    }
  }
  // Last, since the goals may need a whole tier where the plot needed one matchup.
  for (const [at, point] of points.entries()) {
    if (plan.goals.length === 0 || !point.reading) continue
    const outcomes = await unlessFaultyAsync(() => judgeGoals(plan, goalTrials.at(point.values)))
    points[at] = { ...point, failing: outcomes?.filter(({ passed }) => !passed).map(({ goal }) => goal.id) }
    step()
  }
  return { ...result, done: 1 }
}
