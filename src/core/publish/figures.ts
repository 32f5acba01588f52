/** The charts that go into patch notes. */
import { DEFAULT_BOARD } from '../boards/boards'
import type { Chart } from '../charts/chart'
import { changedItems } from '../compare/diff'
import { boardsOf } from '../compare/axes'
import { publicChanges } from './news'
import type { PassFacts } from './notes'
import type { Pass } from './pass'
import { itemCard, movedHeatmap, rowRanking, sideBySide, tellingPass, hasCard } from './pass-charts'

export const FIGURE_LABELS = {
  delta: 'Change in each matchup',
  ranking: 'Ranking',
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
  const tiers = pass.after.verdicts.toSorted((a, b) => a.tier - b.tier)
  const ofTiers = tiers.flatMap((where) => {
    const telling = tellingPass(pass, where)
    const delta = movedHeatmap(telling, where)
    if (!delta) return []
    const charts = { delta: (): Chart => delta, ranking: rowRanking, 'side-by-side': sideBySide }
    const prefix = `${where.board === DEFAULT_BOARD ? '' : `${where.board}-`}tier-${where.tier}`
    return Object.entries(charts)
      .filter(([kind]) => kinds.includes(kind as FigureKind))
      .map(([kind, chartOf]) => ({ file: `${prefix}-${kind}.png`, chart: chartOf(telling, where) }))
  })
  const cards = (kinds.includes('card') ? changedItems(publicChanges(pass.diff)) : []).flatMap(
    ({ list, id }) =>
      boardsOf(tiers).flatMap(
        (board) => (id !== null && hasCard(board, list) && itemCard(pass, facts, { board, list, id })) || [],
      ),
  )
  return [...ofTiers, ...cards.map((chart, at) => ({ file: `card-${at + 1}.png`, chart }))]
}
