/** Each kind of chart that `chart` draws. */
import { boardOf, hasMeasure } from '../core/boards/boards'
import type { BoardId } from '../core/boards/cell'
import type { Verdicts } from '../core/boards/verdicts'
import type { Chart } from '../core/charts/chart'
import { historyChart } from '../core/charts/history'
import { diffDocuments, itemKey, type Diff } from '../core/compare/diff'
import { historyHeading, spreadIn, type Followed, type HistoryPoint } from '../core/compare/history'
import { anyOne, nounsOf } from '../core/boards/nouns'
import { AXES, axisOf, listOn, scopeOf, usualSetting } from '../core/compare/axes'
import type { Measure } from '../core/measures'
import { InputError } from '../core/problem'
import { applyChanges } from '../core/project/edits'
import { namesOf } from '../core/project/rows'
import { versionWithout, withoutItems } from '../core/publish/hiding'
import { leftOutIn } from '../core/publish/left-out'
import { isShownCell } from '../core/publish/pass'
import {
  afterHeatmap,
  deltaHeatmap,
  itemCard,
  rowRanking,
  sideBySide,
  hasCard,
} from '../core/publish/pass-charts'
import type { Runtime } from '../runtime/runtime'
import type { LoadedData } from '../storage/load'
import { listSnapshots, readSnapshot } from '../storage/snapshots'
import { boardScope, type BoardOptions } from './board-options'
import { printWarnings } from './output/print'
import {
  factsOf,
  hasMatchups,
  itemsNamed,
  labelsOf,
  leftOutOf,
  solvePass,
  usualBoards,
  withMeasure,
  type PassOptions,
} from './pass'
import { loadProject, tierOf, type LoadedProject } from './project'
import { sweepProject } from './sweep'

const TIER_CHARTS = {
  heatmap: afterHeatmap,
  delta: deltaHeatmap,
  'side-by-side': sideBySide,
  ranking: rowRanking,
}

export const CHART_KINDS = [
  ...(Object.keys(TIER_CHARTS) as (keyof typeof TIER_CHARTS)[]),
  'card',
  'history',
] as const

export interface ChartRequest extends PassOptions, BoardOptions {
  readonly kind: (typeof CHART_KINDS)[number]

  readonly tier?: number
  readonly against?: string
  readonly item?: string
}

/** Oldest first, and only those before the data where that is itself a snapshot. */
async function earlierSnapshots({ folder, snapshot }: LoadedData): Promise<string[]> {
  const { snapshots, damaged } = await listSnapshots(folder)
  printWarnings(damaged)
  const ids = snapshots.map(({ id }) => id)
  return snapshot ? ids.slice(0, Math.max(0, ids.indexOf(snapshot.id))) : ids
}

async function earlierVersion(data: LoadedProject, { kind, against }: ChartRequest): Promise<LoadedData> {
  if (kind === 'heatmap' || kind === 'history') return data
  if (against !== undefined) return loadProject(against)
  const newest = (await earlierSnapshots(data)).at(-1)
  if (newest !== undefined) return loadProject(`${data.folder}@${newest}`)
  throw new InputError(
    `A ${kind} chart compares two versions, and ${data.file} has no earlier snapshot. Give --against DATA.`,
  )
}

/** On the first of the boards that has the item. */
function followedIn(diff: Diff, boards: readonly BoardId[], { kind, item, tier }: ChartRequest): Followed {
  const fits = (board: BoardId, list: string): boolean =>
    kind === 'card' ? hasCard(board, list) : axisOf(board, list) !== undefined
  const lists = [
    ...new Set(
      boards.flatMap((board) =>
        [...AXES.map((axis) => listOn(board, axis)), ...(boardOf(board).parts ?? [])].filter((list) =>
          fits(board, list),
        ),
      ),
    ),
  ]
  if (item === undefined)
    throw new InputError(
      `A ${kind} chart is about one ${lists.map((list) => nounsOf(list).one).join(' or ')}. Give --item ID.`,
    )
  const named = itemsNamed(diff, item, '--item')
  const current = named.filter(({ list, id }) => item === id || item === `${list}.${id}`)
  const found = (current.length > 0 ? current : named).flatMap(({ list, id }): Followed[] => {
    const board = boards.find((one) => fits(one, list))
    return board !== undefined && id !== null ? [{ board, list, id, tier }] : []
  })
  if (found.length === 1) return found[0]
  const fault =
    found.length === 0
      ? `is neither ${lists.map(anyOne).join(' nor ')}`
      : `is both: write ${found.map(({ list }) => `${list}.${item}`).join(' or ')}`
  throw new InputError(`--item: "${item}" ${fault}.`)
}

/** Of the first tier that the item fights in. The lead measure takes the whole tier to tell, not the item's line. */
async function verdictsAround(
  runtime: Runtime,
  data: Pick<LoadedData, 'document' | 'file'>,
  followed: Followed,
  request: ChartRequest,
): Promise<Verdicts[]> {
  if (request.measure !== undefined) return []
  const { results } = await sweepProject(runtime, data, request, scopeOf(followed.board, followed))
  if (results.length === 0) return []
  const tier = followed.tier ?? Math.min(...new Set(results.map((result) => result.tier)))
  const { tiers } = await sweepProject(runtime, data, request, { boards: [followed.board], tiers: [tier] })
  return tiers.map(({ verdicts }) => verdicts)
}

async function history(
  runtime: Runtime,
  data: LoadedProject,
  diff: Diff,
  followed: Followed,
  request: ChartRequest,
): Promise<Chart | null> {
  const itemsOut = request.leaveOut.flatMap((text) => itemsNamed(diff, text, '--leave-out'))
  const earlier = await Promise.all((await earlierSnapshots(data)).map((id) => readSnapshot(data.folder, id)))
  const newest = { file: data.file, document: versionWithout(data.document, leftOutIn(diff, itemsOut)).after }
  const around = await verdictsAround(runtime, newest, followed, request)
  const measure: Measure = request.measure ?? around.at(0)?.measure ?? 'win'
  const tracked = { ...followed, measure }
  const points: HistoryPoint[] = []
  for (const { document, file } of [...earlier, data]) {
    const spread = await spreadIn(document, data.document, tracked, async (edits, scope) => {
      const aligned = applyChanges(document, edits)
      const pass = diffDocuments(aligned, data.document)
      const { after: shown, unnamed } = versionWithout(aligned, leftOutIn(pass, itemsOut))
      const { results } = await sweepProject(runtime, { document: shown, file }, request, scope)
      return withMeasure(
        runtime,
        shown,
        results.filter((result) => isShownCell(result, unnamed)),
        request,
      )
    })
    points.push({ label: '', spread })
  }
  if (points.every(({ spread }) => spread === null)) return null
  const versions = historyChart({ ...historyHeading(tracked, namesOf(data.document)), points }).versions!
  return versions.named(labelsOf(request, versions.usual))
}

async function chartOrNothing(
  runtime: Runtime,
  after: LoadedProject,
  request: ChartRequest,
): Promise<Chart | null> {
  const { kind } = request
  const { boards = usualBoards(after.project) } = boardScope(request)
  const before = await earlierVersion(after, request)
  const whole = diffDocuments(before.document, after.document)
  if (kind === 'history') return history(runtime, after, whole, followedIn(whole, boards, request), request)
  const leftOut = leftOutOf(whole, request.leaveOut)
  const diff = kind === 'heatmap' ? versionWithout(after.document, leftOut) : withoutItems(whole, leftOut)
  const versions = { before, after, diff }
  if (kind === 'card') {
    const followed = followedIn(whole, boards, request)
    const line = await solvePass(
      runtime,
      versions,
      request,
      axisOf(followed.board, followed.list) ? scopeOf(followed.board, followed) : { boards },
    )
    const later = { file: after.file, document: versions.diff.after }
    const verdicts = await verdictsAround(runtime, later, followed, request)
    const pass = { ...line, after: { ...line.after, verdicts } }
    return itemCard(pass, await factsOf(runtime, pass, request, itemKey(followed)), followed)
  }
  const tier = request.tier ?? after.project.tiers[0].tier
  const fits = (one: BoardId): boolean =>
    hasMatchups(after.project, { board: one, tier }) && hasMeasure(one, request.measure ?? 'win')
  const board = boards.find(fits) ?? boards[0]
  const pass = await solvePass(runtime, versions, request, { boards: [board], tiers: [tier] })
  const label = kind === 'heatmap' ? `With ${usualSetting(board, namesOf(after.document))}` : pass.after.label
  const chart = TIER_CHARTS[kind]({ ...pass, after: { ...pass.after, label } }, { board, tier })
  return chart.parts?.rows.length ? chart : null
}

export async function chartOf(runtime: Runtime, data: LoadedProject, request: ChartRequest): Promise<Chart> {
  if (request.tier !== undefined) tierOf(data, request.tier)
  const chart = await chartOrNothing(runtime, data, request)
  if (chart) return chart
  throw new InputError(
    `${data.file}: there is no matchup to draw. Choose another --tier or --item, or leave less out.`,
  )
}
