import { computed, type ComputedRef } from 'vue'
import { tierId } from '../../../core/boards/cell'
import type { Measure } from '../../../core/measures'
import { ranksBySpeed } from '../../../core/merit'
import { useMeasuredTier, type MeasuredTier, type TierQuestion } from './measured-tier'

/** A tier's readings, each with how its fights end where that could make the figure mislead. */
export function useTierWithEndings(ask: () => TierQuestion | null): ComputedRef<MeasuredTier> {
  const question = computed(ask)
  const also = (measure: Measure, isNeeded: (asked: TierQuestion) => boolean): ComputedRef<MeasuredTier> =>
    useMeasuredTier(() =>
      question.value && isNeeded(question.value) ? { ...question.value, measure } : null,
    )
  const hasDraws = (asked: TierQuestion): boolean =>
    asked.sweep.verdicts.get(tierId(asked))?.columns.some(({ draws }) => draws > 0) ?? false
  const tiers = [
    useMeasuredTier(() => question.value),
    also('win', ({ measure }) => ranksBySpeed(measure)),
    also('draw', hasDraws),
  ]

  return computed((): MeasuredTier => {
    const [figures, wins, draws] = tiers.map(({ value }) => value)
    return {
      cell(...address) {
        const [own, win, draw] = [figures.cell(...address), wins.cell(...address), draws.cell(...address)]
        if (!win.reading && !draw.reading && !win.stale) return own
        const endings = { win: win.reading?.value, draw: draw.reading?.value }
        return { ...own, stale: own.stale || win.stale, endings }
      },
    }
  })
}
