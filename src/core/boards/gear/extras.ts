/** Armor pieces and ammunition, which have figures but no verdicts. */
import { mean, ROUNDING } from '../../arithmetic'
import { groupBy } from '../../collections'
import type { LeadMeasure } from '../../lead-measures'
import type { Thresholds } from '../../project/resolved'
import { measureName } from '../../wording/figures'
import { averagesOf } from '../averages'
import type { Extra } from '../board'
import type { Contest } from '../contest'
import { figureOf, pieceFigureOf, ranked, type GearDetail, type GearSummary } from './detail'

export function summarize(contests: readonly Contest<GearDetail>[], { tolerance }: Thresholds): GearSummary {
  const all = contests.flatMap(({ results }) => results)
  const measure = ranked(contests[0]?.measure ?? 'win')
  const byAmmo = groupBy(all, ({ detail }) => detail.ammo ?? undefined)
  const averageOf = (piece: number, by: LeadMeasure): number =>
    mean(all.map(({ detail }) => pieceFigureOf(detail.pieces[piece], by).average))
  return {
    ammo: Array.from(byAmmo, ([id, cells]) => ({ id, averages: averagesOf(cells), count: cells.length })),
    pieces: (all[0]?.detail.pieces ?? []).map(({ id }, index) => ({
      id,
      average: averageOf(index, measure),
      averages: { win: averageOf(index, 'win'), healthLeft: averageOf(index, 'healthLeft') },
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
  entries: ({ detail: { ammo, best } }, measure) =>
    ammo === null ? [] : [{ id: ammo, value: figureOf(best, ranked(measure)).value }],
  shortVerdicts: ({ summary }) =>
    summary.ammo.map(({ id, averages, count }) => ({
      id,
      averages,
      verdict: `Loaded in ${count}`,
      tone: 'neutral',
    })),
}

export const armorPieces: Extra<GearDetail, GearSummary> = {
  list: 'armor',
  entries: ({ detail }, measure) =>
    detail.pieces.map((piece) => ({ id: piece.id, value: pieceFigureOf(piece, ranked(measure)).best })),
  shortVerdicts: ({ summary, columns }) =>
    summary.pieces.map(({ id, averages, inBestLoadout: count }) => ({
      id,
      averages,
      verdict: count ? `Best vs ${count} of ${columns.length}` : 'Never best',
      tone: count ? 'neutral' : 'loss',
    })),
  table: {
    id: 'pieces',
    make: ({ summary, measure }, { nameOf, rowOf }) => ({
      label: 'Armor pieces',
      help: 'A piece is in the best loadout when some loadout that holds it comes close to the best against that enemy.',
      whenEmpty: 'Add armor to this tier to have it judged.',
      columns: [
        { key: 'name', label: 'Piece', kind: 'text' },
        { key: 'slot', label: 'Slot', kind: 'text', only: 'screen' },
        { key: 'class', label: 'Class', kind: 'text', only: 'screen' },
        {
          key: 'lead',
          label: `Average ${measureName(measure)}`,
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
