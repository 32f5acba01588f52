/** The charts of one tier of a pass, in the chosen measure or else the one that the tier is judged by. */
import { boardOf } from '../boards/boards'
import { tierId, type BoardTier, type BoardId, type CellResult, cellId } from '../boards/cell'
import { matchupName } from '../boards/sentences'
import type { Chart } from '../charts/chart'
import { comparisonHeatmaps, sideOfSweep, type ComparisonHeatmaps } from '../charts/comparison'
import { heatmapChart } from '../charts/heatmap'
import { MAX_IN_VIEW, type HeatmapCell } from '../charts/heatmap-data'
import { itemCardChart } from '../charts/item-card'
import { rankingChart } from '../charts/ranking'
import { sideBySideChart } from '../charts/side-by-side'
import { itemKey } from '../compare/diff'
import { effectText, type ItemEffect } from '../compare/effect'
import type { Followed } from '../compare/history'
import { againstWhom, axisOf, listOn, nounsOn, usualSetting, boardsOf } from '../compare/axes'
import { isEnoughToShow } from '../compare/movement'
import {
  fairMovement,
  leadingShifts,
  matchCells,
  moversOf,
  tellingMeasure,
  rankedAxis,
} from '../compare/shifts'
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

/** The pass with its measure settled: the chosen one, or else the first in which this tier visibly moved. */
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

/** Of the rows, or of the columns where a lone party has nobody to be ranked against. */
export function rowRanking(pass: Pass, where: BoardTier): Chart {
  const [nameOf, measure] = [passNames(pass), measureIn(pass, where)]
  const matches = matchCells(pass.before.results, pass.after.results).filter(
    ([cell]) => tierId(cell) === tierId(where),
  )
  const axis = rankedAxis(matches)
  const { One, Many } = nounsOn(where.board, axis)
  return rankingChart({
    title: `${Many} by ${axis === 'row' ? '' : "the player's "}${measureName(measure)}${axis === 'row' ? againstWhom(where, pass.after.results) : ''}, ${nameOf('tiers', where.tier)}`,
    subtitle: span(pass),
    itemTitle: One,
    measure,
    beforeLabel: pass.before.label,
    afterLabel: pass.after.label,
    items: moversOf(matches, axis, measure).map((mover) => ({
      ...mover,
      name: nameOf(mover.list, mover.id),
    })),
  })
}

/** A row or a column has a card, and so has whatever they bring to a battle, such as a hero or a skill. */
export function hasCard(board: BoardId, list: string): boolean {
  return axisOf(board, list) !== undefined || (boardOf(board).parts?.some((part) => part === list) ?? false)
}

/** An item that is no row or column is shown in the matchups that its own changes reach. */
function matchupsOf({ after }: Pass, { board, list, id }: Followed, effect?: ItemEffect): CellResult[] {
  const axis = axisOf(board, list)
  const all = after.results.filter((result) => result.board === board)
  if (axis) return all.filter((result) => result[axis] === id)
  return matchCells(effect?.without ?? [], all).flatMap((match) =>
    leadingShifts([match]).length > 0 ? match[1] : [],
  )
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
  const effect = effects.get(itemKey({ list, id }))
  const fought = matchupsOf(pass, { board, list, id }, effect)
  const shownTier = tier ?? Math.min(...new Set(fought.map((result) => result.tier)))
  const results = fought.filter((result) => result.tier === shownTier)
  if (results.length === 0) return null
  const own = axisOf(board, list) ?? (results.every(({ row }) => row === results[0].row) ? 'row' : undefined)
  const other = own && (own === 'row' ? 'column' : 'row')
  const quoted = effect?.direction === 'none' ? undefined : effect?.measure
  const measure = pass.measure ?? quoted ?? measureIn(pass, results[0])
  const without = effect?.without.filter((result) => result.board === board) ?? pass.before.results
  const isWholePass = leadingShifts(matchCells(pass.before.results, without)).length === 0
  const isOnOtherBoards = boardsOf(pass.after.results).some((one) => one !== board && hasCard(one, list))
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
    headline:
      outcome &&
      `${outcome}${results.length < fought.length ? ', over all its tiers' : isOnOtherBoards ? ', over all its matchups' : ''}`,
    rowTitle: other ? nounsOn(board, other).One : 'Matchup',
    measure,
    setting: usualSetting(board, nameOf),
    beforeLabel: isWholePass ? pass.before.label : 'Without these changes',
    afterLabel: isWholePass ? pass.after.label : 'With them',
    rows: results.map((result) => ({
      id: other ? result[other] : cellId(result),
      name: other ? nameOf(listOn(board, other), result[other]) : matchupName(result, nameOf),
      before: earlier.get(result) ?? null,
      after: result,
    })),
  })
}
