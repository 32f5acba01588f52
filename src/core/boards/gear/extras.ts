/** Armor pieces and ammunition, which have figures but no verdicts. */
import { mean, ROUNDING } from '../../arithmetic'
import { memoize } from '../../memo'
import type { Thresholds } from '../../project/resolved'
import type { Extra } from '../board'
import type { Contest } from '../contest'
import { figureOf, pieceFigureOf, ranked, type GearDetail, type GearSummary } from './detail'

export function summarize(contests: readonly Contest<GearDetail>[], { tolerance }: Thresholds): GearSummary {
  const details = contests.flatMap(({ results }) => results.map(({ detail }) => detail))
  const measure = ranked(contests[0]?.measure ?? 'win')
  const byAmmo = new Map<string, number[]>()
  for (const { ammo, best } of details)
    if (ammo !== null) memoize(byAmmo, ammo, () => []).push(figureOf(best, measure).value)
  return {
    ammo: Array.from(byAmmo, ([id, values]) => ({ id, average: mean(values), count: values.length })),
    pieces: (details[0]?.pieces ?? []).map(({ id }, index) => ({
      id,
      average: mean(details.map(({ pieces }) => pieceFigureOf(pieces[index], measure).average)),
      inBestLoadout: contests.filter(
        ({ results, top, beatable }) =>
          beatable.holds &&
          results.some(
            ({ detail }) =>
              pieceFigureOf(detail.pieces[index], measure).best >= top.value - tolerance - ROUNDING,
          ),
      ).length,
    })),
  }
}

export const ammunition: Extra<GearDetail, GearSummary> = {
  list: 'ammo',
  entries: ({ detail: { ammo, best } }) => (ammo === null ? [] : [{ id: ammo, value: best.value }]),
  shortVerdicts: ({ summary }) =>
    summary.ammo.map(({ id, average, count }) => ({
      id,
      average,
      verdict: `Loaded in ${count}`,
      tone: 'neutral',
    })),
}

export const armorPieces: Extra<GearDetail, GearSummary> = {
  list: 'armor',
  entries: ({ detail }) => detail.pieces.map(({ id, best }) => ({ id, value: best })),
  shortVerdicts: ({ summary, columns }) =>
    summary.pieces.map(({ id, average, inBestLoadout: count }) => ({
      id,
      average,
      verdict: count ? `Best vs ${count} of ${columns.length}` : 'Never best',
      tone: count ? 'neutral' : 'loss',
    })),
  table: {
    id: 'pieces',
    make: ({ summary }, { nameOf, rowOf }) => ({
      label: 'Armor pieces',
      help: 'A piece is in the best loadout when some loadout that holds it comes close to the best against that enemy.',
      whenEmpty: 'Add armor to this tier to have it judged.',
      columns: [
        { key: 'name', label: 'Piece', kind: 'text' },
        { key: 'slot', label: 'Slot', kind: 'text', only: 'screen' },
        { key: 'class', label: 'Class', kind: 'text', only: 'screen' },
        {
          key: 'lead',
          label: 'Average win rate',
          kind: 'measure',
          help: 'Over every weapon, enemy and combination that holds it',
        },
        {
          key: 'inBestLoadout',
          label: 'In the best loadout',
          kind: 'count',
          help: 'Enemies against which it is part of a best loadout',
        },
      ],
      rows: summary.pieces.map(({ id, average: lead, inBestLoadout }) => {
        const { slot = null, class: itsClass = null } = rowOf?.('armor', id) ?? {}
        const names = { name: nameOf('armor', id), slot, class: itsClass && nameOf('armorClasses', itsClass) }
        return { id, badges: [], values: { ...names, lead, inBestLoadout } }
      }),
    }),
  },
}
