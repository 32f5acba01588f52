/** The charts that go into patch notes. */
import type { Chart } from '../charts/chart'
import { changedItems } from '../compare/diff'
import { publicChanges } from './news'
import type { PassFacts } from './notes'
import type { Pass } from './pass'
import { itemCard, movedHeatmap, sideBySide, weaponRanking } from './pass-charts'

export const FIGURE_LABELS = {
  delta: 'Change in each matchup',
  ranking: 'Weapon ranking',
  'side-by-side': 'Before and after, side by side',
  card: 'A card for each changed item',
} as const

export type FigureKind = keyof typeof FIGURE_LABELS

export const FIGURE_KINDS = Object.keys(FIGURE_LABELS) as FigureKind[]
export const USUAL_FIGURES: readonly FigureKind[] = ['delta', 'ranking']

export interface Figure {
  /** Made of no user's text, so it is safe in every link and on every disk. */
  readonly file: string
  readonly chart: Chart
}

/** A tier in which nothing moved has no chart. */
export function figuresOf(pass: Pass, facts: PassFacts, kinds: readonly FigureKind[]): Figure[] {
  const tiers = [...new Set(pass.after.pairs.map(({ tier }) => tier))].sort((a, b) => a - b)
  const ofTiers = tiers.flatMap((tier) => {
    const delta = movedHeatmap(pass, tier)
    if (!delta) return []
    const charts = { delta: (): Chart => delta, ranking: weaponRanking, 'side-by-side': sideBySide }
    return Object.entries(charts)
      .filter(([kind]) => kinds.includes(kind as FigureKind))
      .map(([kind, chartOf]) => ({ file: `tier-${tier}-${kind}.png`, chart: chartOf(pass, tier) }))
  })
  const cards = (kinds.includes('card') ? changedItems(publicChanges(pass.diff)) : []).flatMap(
    ({ list, id }) =>
      ((list === 'weapons' || list === 'enemies') && id !== null && itemCard(pass, facts, { list, id })) ||
      [],
  )
  return [...ofTiers, ...cards.map((chart, at) => ({ file: `card-${at + 1}.png`, chart }))]
}
