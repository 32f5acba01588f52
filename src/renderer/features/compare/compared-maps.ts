import { computed, type ComputedRef } from 'vue'
import {
  comparisonHeatmaps,
  type ComparedSide,
  type ComparisonHeatmaps,
} from '../../../core/charts/comparison'
import { isWrittenFor } from '../../../core/project/placement'
import { rowFinder } from '../../../core/project/rows'
import { useThrottled } from '../../composables/throttle'
import { useMeasuredTier } from '../heatmap/measured-tier'
import { useInquiry } from './inquiry'
import { useCompare } from './store'

/** While results stream in, the three grids are redrawn this often at most. */
const REDRAW_PAUSE_MS = 120

/** Null while neither version has a matchup in the tier. */
export function useComparedMaps(): ComputedRef<ComparisonHeatmaps | null> {
  const [compare, inquiry] = [useCompare(), useInquiry()]
  const [before, after] = (['before', 'after'] as const).map((side) => {
    const sweep = useThrottled(
      () => compare.sweeps[side],
      () => REDRAW_PAUSE_MS,
    )
    const measured = useMeasuredTier(() => {
      const { tier, measure, armor } = inquiry
      const isSwept = sweep.value.plan.some((plan) => plan.tier === tier)
      return compare.sources && isSwept
        ? { source: compare.sources[side], sweep: sweep.value, tier, measure, armor }
        : null
    })
    return computed((): ComparedSide | null => {
      const { plan, progress } = sweep.value
      if (plan.length === 0 && progress.state === 'running') return null
      const { weapons = [], enemies = [] } = plan.find(({ tier }) => tier === inquiry.tier) ?? {}
      const cells = measured.value
      const rowOf = rowFinder(compare.diff?.[side] ?? {})
      const hasTier = plan.length === 0 || plan.some(({ tier }) => tier === inquiry.tier)
      const fighting = { weapons: new Set(weapons), enemies: new Set(enemies) }
      return {
        label: compare[side].label,
        weapons,
        enemies,
        isInError(list, id): boolean {
          const row = fighting[list].has(id) ? undefined : rowOf(list, id)
          const isMeant = row !== undefined && isWrittenFor(row, list, inquiry.tier)
          return isMeant && (hasTier || rowOf('tiers', String(inquiry.tier)) !== undefined)
        },
        read(weapon, enemy): ReturnType<ComparedSide['read']> {
          const { measure, stale, failure } = cells.cell(weapon, enemy)
          return { estimate: measure, state: failure !== null ? 'failed' : stale ? 'stale' : undefined }
        },
      }
    })
  })
  return computed(() => {
    if (!before.value || !after.value) return null
    const maps = comparisonHeatmaps({
      before: before.value,
      after: after.value,
      measure: inquiry.measure,
      tierName: compare.nameOf('tiers', String(inquiry.tier)),
      nameOf: compare.nameOf,
    })
    return maps.delta.rows.length > 0 && maps.delta.columns.length > 0 ? maps : null
  })
}
