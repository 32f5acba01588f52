/** Each kind of chart that `chart` draws. */
import type { Chart } from '../core/charts/chart'
import { historyChart } from '../core/charts/history'
import { diffDocuments, type Diff } from '../core/compare/diff'
import { winIn, type Followed, type HistoryPoint } from '../core/compare/history'
import { InputError } from '../core/problem'
import { applyChanges } from '../core/project/edits'
import { namesOf } from '../core/project/rows'
import { isShown, withoutItems } from '../core/publish/pass'
import { afterHeatmap, deltaHeatmap, itemCard, sideBySide, weaponRanking } from '../core/publish/pass-charts'
import type { Runtime } from '../runtime/runtime'
import type { LoadedData } from '../storage/load'
import { listSnapshots, readSnapshot } from '../storage/snapshots'
import type { SweepOptions } from './options'
import { printMessage } from './output/print'
import { itemsNamed, leftOutOf, solvePass } from './pass'
import { loadProject, tierOf, type LoadedProject } from './project'
import { sweepProject } from './sweep'

const TIER_CHARTS = {
  heatmap: afterHeatmap,
  delta: deltaHeatmap,
  'side-by-side': sideBySide,
  ranking: weaponRanking,
}

export const CHART_KINDS = [
  ...(Object.keys(TIER_CHARTS) as (keyof typeof TIER_CHARTS)[]),
  'card',
  'history',
] as const

export interface ChartRequest extends SweepOptions {
  readonly kind: (typeof CHART_KINDS)[number]
  readonly tier?: number
  readonly against?: string
  readonly item?: string
  readonly leaveOut: readonly string[]
}

/** Oldest first, and only those before the data where that is itself a snapshot. */
async function earlierSnapshots({ folder, snapshot }: LoadedData): Promise<string[]> {
  const { snapshots, damaged } = await listSnapshots(folder)
  for (const { message } of damaged) printMessage('warning', message)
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

function followedIn(diff: Diff, { kind, item, tier }: ChartRequest): Followed {
  if (item === undefined)
    throw new InputError(`A ${kind} chart is about one weapon or enemy. Give --item ID.`)
  const found = itemsNamed(diff, item, '--item').flatMap(({ list, id }): Followed[] =>
    (list === 'weapons' || list === 'enemies') && id !== null ? [{ list, id, tier }] : [],
  )
  if (found.length === 1) return found[0]
  const fault =
    found.length === 0
      ? 'is neither a weapon nor an enemy'
      : `is both: write weapons.${item} or enemies.${item}`
  throw new InputError(`--item: "${item}" ${fault}.`)
}

async function history(
  runtime: Runtime,
  data: LoadedProject,
  diff: Diff,
  request: ChartRequest,
): Promise<Chart | null> {
  const [followed, leftOut] = [followedIn(diff, request), leftOutOf(diff, request.leaveOut)]
  const earlier = await Promise.all((await earlierSnapshots(data)).map((id) => readSnapshot(data.folder, id)))
  const points: HistoryPoint[] = []
  for (const { name, document, file } of [...earlier, { ...data, name: data.snapshot?.name ?? 'Now' }]) {
    const win = await winIn(document, data.document, followed, async (edits, scope) => {
      const { pairs } = await sweepProject(
        runtime,
        { document: applyChanges(document, edits), file },
        request,
        scope,
      )
      return pairs.filter((pair) => isShown(leftOut, pair))
    })
    points.push({ label: name, win })
  }
  if (points.every(({ win }) => win === null)) return null
  const nameOf = namesOf(data.document)
  return historyChart({
    title: `Win rate ${followed.list === 'enemies' ? 'against' : 'of'} ${nameOf(followed.list, followed.id)}, pass by pass`,
    subtitle: `${request.tier === undefined ? 'Every tier' : nameOf('tiers', String(request.tier))}, with the best armor`,
    points,
  })
}

async function chartOrNothing(
  runtime: Runtime,
  after: LoadedProject,
  request: ChartRequest,
): Promise<Chart | null> {
  const { kind } = request
  const before = await earlierVersion(after, request)
  const diff = diffDocuments(before.document, after.document)
  if (kind === 'history') return history(runtime, after, diff, request)
  const leftOut = leftOutOf(diff, request.leaveOut)
  if (kind === 'card') {
    const followed = followedIn(diff, request)
    const pass = await solvePass(runtime, { before, after, diff }, request, {
      [followed.list]: [followed.id],
    })
    return itemCard(withoutItems(pass, leftOut), followed)
  }
  const tier = request.tier ?? after.project.tiers[0].tier
  const pass = withoutItems(
    await solvePass(runtime, { before, after, diff }, request, { tiers: [tier] }),
    leftOut,
  )
  const chart = TIER_CHARTS[kind](
    kind === 'heatmap' ? { ...pass, after: { ...pass.after, label: bestArmorIn(after) } } : pass,
    tier,
  )
  return chart.parts?.rows.length ? chart : null
}

function bestArmorIn({ snapshot }: LoadedData): string {
  return snapshot ? `${snapshot.name}, with the best armor` : 'With the best armor'
}

export async function chartOf(runtime: Runtime, data: LoadedProject, request: ChartRequest): Promise<Chart> {
  if (request.tier !== undefined) tierOf(data, request.tier)
  const chart = await chartOrNothing(runtime, data, request)
  if (chart) return chart
  throw new InputError(
    `${data.file}: there is no matchup to draw. Choose another --tier or --item, or leave less out.`,
  )
}
