/** The charts of one tier of a pass, in the chosen measure or else the one that the tier is judged by. */
import { tierId, type BoardTier } from '../boards/cell'
import type { Chart } from '../charts/chart'
import { comparisonHeatmaps, sideOfSweep, type ComparisonHeatmaps } from '../charts/comparison'
import { heatmapChart } from '../charts/heatmap'
import { MAX_IN_VIEW, type HeatmapCell } from '../charts/heatmap-data'
import { itemCardChart } from '../charts/item-card'
import { rankingChart } from '../charts/ranking'
import { sideBySideChart } from '../charts/side-by-side'
import { itemKey } from '../compare/diff'
import { effectText } from '../compare/effect'
import type { Followed } from '../compare/history'
import { axisOf, listOn, nounsOn, usualSetting } from '../compare/axes'
import { isEnoughToShow } from '../compare/movement'
import { fairMovement, leadingShifts, matchCells, moversOf, tellingMeasure } from '../compare/shifts'
import type { Measure } from '../measures'
import { namesOf, type NameOf } from '../project/rows'
import { capitalized } from '../wording/capitals'
import { measureName } from '../wording/figures'
import { changeLine, publicChanges } from './news'
import type { PassFacts } from './notes'
import type { Pass } from './pass'

const passNames = ({ diff }: Pass): NameOf => namesOf(diff.after, diff.before)
const span = ({ before, after }: Pass): string => `${before.label} → ${after.label}`

export function measureIn({ after, measure }: Pick<Pass, 'after' | 'measure'>, where: BoardTier): Measure {
  return measure ?? after.verdicts.find((verdicts) => tierId(verdicts) === tierId(where))?.measure ?? 'win'
}

/** Unless a measure was chosen, the pass in one in which the tier has something to show. */
export function tellingPass(pass: Pass, where: BoardTier): Pass {
  const own = pass.after.results.filter((result) => tierId(result) === tierId(where))
  const matches = matchCells(pass.before.results, own)
  return { ...pass, measure: pass.measure ?? tellingMeasure(matches, measureIn(pass, where)) }
}

function heatmapsOf(pass: Pass, where: BoardTier): ComparisonHeatmaps {
  const measure = measureIn(pass, where)
  const [before, after] = [pass.before, pass.after].map((version) => sideOfSweep(version, where, measure))
  return comparisonHeatmaps({ ...where, before, after, measure, nameOf: passNames(pass) })
}

export function afterHeatmap(pass: Pass, where: BoardTier): Chart {
  return heatmapChart(heatmapsOf({ ...pass, before: pass.after }, where).after)
}

export function deltaHeatmap(pass: Pass, where: BoardTier): Chart {
  return heatmapChart(heatmapsOf(pass, where).delta)
}

/** The delta with no noise, and only the rows and columns in which something happened. Null where nothing did. */
export function movedHeatmap(pass: Pass, where: BoardTier): Chart | null {
  const { before, after, delta } = heatmapsOf(pass, where)
  const cell = (row: string, column: string): HeatmapCell => {
    const found = delta.cell(row, column)
    return found.state === 'noise' ? { value: 0 } : found
  }
  const turned = (row: string, column: string): boolean => {
    const [was, now] = [before, after].map((side) => side.cell(row, column).isLost)
    return was !== undefined && now !== undefined && was !== now
  }
  const moved = (row: string, column: string): boolean =>
    isEnoughToShow(delta.measure, cell(row, column).value ?? 0) || turned(row, column)
  const touched = delta.columns.filter((column) => delta.rows.some((row) => moved(row.id, column.id)))
  const columns = touched.slice(0, MAX_IN_VIEW)
  const rows = delta.rows.filter((row) => columns.some((column) => moved(row.id, column.id)))
  const which = touched.length > columns.length ? 'moved most' : 'moved'
  const cut =
    delta.columns.length > columns.length
      ? ` · the ${columns.length} of ${delta.columns.length} ${nounsOn(where.board, 'column').many} that ${which}`
      : ''
  return rows.length > 0
    ? heatmapChart({ ...delta, subtitle: delta.subtitle + cut, cell, rows, columns })
    : null
}

export function sideBySide(pass: Pass, where: BoardTier): Chart {
  const { before, after } = heatmapsOf(pass, where)
  return sideBySideChart(before, after)
}

export function rowRanking(pass: Pass, where: BoardTier): Chart {
  const [nameOf, measure] = [passNames(pass), measureIn(pass, where)]
  return rankingChart({
    title: `${nounsOn(where.board, 'row').Many} by ${measureName(measure)}, ${nameOf('tiers', where.tier)}`,
    subtitle: span(pass),
    itemTitle: nounsOn(where.board, 'row').One,
    measure,
    beforeLabel: pass.before.label,
    afterLabel: pass.after.label,
    items: moversOf(matchCells(pass.before.results, pass.after.results), 'row', measure)
      .filter((mover) => tierId(mover) === tierId(where))
      .map((mover) => ({ ...mover, name: nameOf(mover.list, mover.id) })),
  })
}

/**
 * A changed item's card shows what its own changes did, as its entry does. Any other shows the whole pass.
 * By default in the first tier that the item fights in. Null where it has no matchup.
 */
export function itemCard(
  pass: Pass,
  { effects, resolved }: PassFacts,
  { board, list, id, tier }: Followed,
): Chart | null {
  const nameOf = passNames(pass)
  const [own, other] =
    axisOf(board, list) === 'row' ? (['row', 'column'] as const) : (['column', 'row'] as const)
  const fought = pass.after.results.filter((result) => result.board === board && result[own] === id)
  const shownTier = tier ?? Math.min(...new Set(fought.map((result) => result.tier)))
  const results = fought.filter((result) => result.tier === shownTier)
  if (results.length === 0) return null
  const effect = effects.get(itemKey({ list, id }))
  const quoted = effect?.direction === 'none' ? undefined : effect?.measure
  const measure = pass.measure ?? quoted ?? measureIn(pass, results[0])
  const without = effect?.without ?? pass.before.results
  const isWholePass = leadingShifts(matchCells(pass.before.results, without)).length === 0
  const outcome = effect && measure === quoted ? capitalized(effectText(effect, list)) : ''
  const earlier = new Map(
    matchCells(without, results).map(([was, now]) => [
      now,
      fairMovement([was, now], measure)?.noise ? now : was,
    ]),
  )
  return itemCardChart({
    title: nameOf(list, id),
    subtitle: `${nameOf('tiers', String(shownTier))} · ${span(pass)}`,
    changes: publicChanges(pass.diff)
      .filter((change) => change.list === list && change.id === id)
      .map((change) => changeLine(change, resolved)),
    headline: outcome && `${outcome}${results.length < fought.length ? ', over all its tiers' : ''}`,
    rowTitle: nounsOn(board, other).One,
    measure,
    setting: usualSetting(board, nameOf),
    beforeLabel: isWholePass ? pass.before.label : 'Without these changes',
    afterLabel: isWholePass ? pass.after.label : 'With them',
    rows: results.map((result) => ({
      id: result[other],
      name: nameOf(listOn(board, other), result[other]),
      before: earlier.get(result) ?? null,
      after: result,
    })),
  })
}
