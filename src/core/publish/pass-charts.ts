/** The charts of one tier of a pass, all of the win rate with the best armor. */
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
import { hasMoved, matchPairs, movementOf, moversOf } from '../compare/shifts'
import { namesOf, type NameOf } from '../project/rows'
import { changeLine, publicChanges } from './news'
import type { PassFacts } from './notes'
import type { Pass } from './pass'

/** Anything less is printed as no change. */
const MIN_SHOWN_SHIFT = 0.0005

const passNames = ({ diff }: Pass): NameOf => namesOf(diff.after, diff.before)
const span = ({ before, after }: Pass): string => `${before.label} → ${after.label}`

function heatmapsOf(pass: Pass, tier: number): ComparisonHeatmaps {
  const nameOf = passNames(pass)
  const [before, after] = [pass.before, pass.after].map(({ label, pairs }) => sideOfSweep(label, pairs, tier))
  return comparisonHeatmaps({
    before,
    after,
    tierName: nameOf('tiers', tier),
    measure: 'win',
    nameOf,
  })
}

export function afterHeatmap(pass: Pass, tier: number): Chart {
  return heatmapChart(heatmapsOf({ ...pass, before: pass.after }, tier).after)
}

export function deltaHeatmap(pass: Pass, tier: number): Chart {
  return heatmapChart(heatmapsOf(pass, tier).delta)
}

/** The delta with no noise, and only the rows and columns in which something happened. Null where nothing did. */
export function movedHeatmap(pass: Pass, tier: number): Chart | null {
  const { delta } = heatmapsOf(pass, tier)
  const cell = (row: string, column: string): HeatmapCell => {
    const found = delta.cell(row, column)
    return found.state === 'noise' ? { value: 0 } : found
  }
  const moved = (row: string, column: string): boolean =>
    Math.abs(cell(row, column).value ?? 0) >= MIN_SHOWN_SHIFT
  const enemies = delta.columns.filter((column) => delta.rows.some((row) => moved(row.id, column.id)))
  const columns = enemies.slice(0, MAX_IN_VIEW)
  const rows = delta.rows.filter((row) => columns.some((column) => moved(row.id, column.id)))
  const which = enemies.length > columns.length ? 'moved most' : 'moved'
  const cut =
    delta.columns.length > columns.length
      ? ` · the ${columns.length} of ${delta.columns.length} enemies that ${which}`
      : ''
  return rows.length > 0
    ? heatmapChart({ ...delta, subtitle: delta.subtitle + cut, cell, rows, columns })
    : null
}

export function sideBySide(pass: Pass, tier: number): Chart {
  const { before, after } = heatmapsOf(pass, tier)
  return sideBySideChart(before, after)
}

export function weaponRanking(pass: Pass, tier: number): Chart {
  const nameOf = passNames(pass)
  const movers = moversOf(matchPairs(pass.before.pairs, pass.after.pairs), 'weapons')
  return rankingChart({
    title: `Weapons by win rate, ${nameOf('tiers', tier)}`,
    subtitle: span(pass),
    itemTitle: 'Weapon',
    beforeLabel: pass.before.label,
    afterLabel: pass.after.label,
    items: movers
      .filter((mover) => mover.tier === tier)
      .map((mover) => ({ ...mover, name: nameOf('weapons', mover.id) })),
  })
}

/**
 * A changed item's card shows what its own changes did, as its entry does. Any other shows the whole pass.
 * By default in the first tier that the item fights in. Null where it has no matchup.
 */
export function itemCard(
  pass: Pass,
  { effects, resolved }: PassFacts,
  { list, id, tier }: Followed,
): Chart | null {
  const nameOf = passNames(pass)
  const [own, other] = list === 'weapons' ? (['weapon', 'enemy'] as const) : (['enemy', 'weapon'] as const)
  const fought = pass.after.pairs.filter((pair) => pair[own] === id)
  const shownTier = tier ?? Math.min(...new Set(fought.map((pair) => pair.tier)))
  const pairs = fought.filter((pair) => pair.tier === shownTier)
  if (pairs.length === 0) return null
  const effect = effects.get(itemKey({ list, id }))
  const without = effect?.without ?? pass.before.pairs
  const isWholePass = !matchPairs(pass.before.pairs, without).some(([was, now]) =>
    hasMoved(movementOf(was.best, now.best)),
  )
  const outcome = effect ? effectText(effect, list).replace(/^./, (first) => first.toUpperCase()) : ''
  const earlier = new Map(
    matchPairs(without, pairs).map(([was, now]) => [now, movementOf(was.best, now.best)]),
  )
  return itemCardChart({
    title: nameOf(list, id),
    subtitle: `${nameOf('tiers', String(shownTier))} · ${span(pass)}`,
    changes: publicChanges(pass.diff)
      .filter((change) => change.list === list && change.id === id)
      .map((change) => changeLine(change, resolved)),
    headline: outcome && `${outcome}${pairs.length < fought.length ? ', over all its tiers' : ''}`,
    rowTitle: list === 'weapons' ? 'Enemy' : 'Weapon',
    beforeLabel: isWholePass ? pass.before.label : 'Without these changes',
    afterLabel: isWholePass ? pass.after.label : 'With them',
    rows: pairs.map((pair) => {
      const movement = earlier.get(pair)
      return {
        id: pair[other],
        name: nameOf(list === 'weapons' ? 'enemies' : 'weapons', pair[other]),
        before: movement ? movement[movement.noise ? 'after' : 'before'] : null,
        after: pair.best.value,
      }
    }),
  })
}
