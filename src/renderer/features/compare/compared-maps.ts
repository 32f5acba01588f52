import { computed, type ComputedRef } from 'vue'
import { tierId } from '../../../core/boards/cell'
import {
  comparisonHeatmaps,
  type ComparedSide,
  type ComparisonHeatmaps,
} from '../../../core/charts/comparison'
import { listOn } from '../../../core/compare/axes'
import { isWrittenFor } from '../../../core/project/placement'
import { rowFinder } from '../../../core/project/rows'
import { useThrottled } from '../../composables/throttle'
import { useTierWithEndings } from '../heatmap/tier-endings'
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
    const plan = computed(() => sweep.value.plan.find((one) => tierId(one) === tierId(inquiry.where)))
    const measured = useTierWithEndings(() => {
      const { where, measure, variant } = inquiry
      const source = compare.sources?.[side]
      return source && plan.value
        ? { ...where, source, sweep: sweep.value, measure, variants: [variant] }
        : null
    })
    return computed((): ComparedSide | null => {
      const isUnplanned = sweep.value.plan.length === 0
      if (isUnplanned && sweep.value.progress.state === 'running') return null
      const [{ board, tier }, cells] = [inquiry.where, measured.value]
      const rowOf = rowFinder(compare.diff?.[side] ?? {})
      const hasTier = isUnplanned || plan.value !== undefined || rowOf('tiers', String(tier)) !== undefined
      const ids = { row: new Set(plan.value?.rows), column: new Set(plan.value?.columns) }
      return {
        label: compare[side].label,
        ids,
        isInError(axis, id): boolean {
          const list = listOn(board, axis)
          const row = ids[axis].has(id) ? undefined : rowOf(list, id)
          return hasTier && row !== undefined && isWrittenFor(row, list, tier)
        },
        read(row, column): ReturnType<ComparedSide['read']> {
          const { reading, result, isSketch, stale, failure, endings } = cells.cell(row, column)
          return {
            estimate: reading,
            approximate: result?.approximate,
            endings,
            state: failure !== null ? 'failed' : stale || isSketch ? 'stale' : undefined,
          }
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
      ...inquiry.where,
      nameOf: compare.nameOf,
    })
    return maps.delta.rows.length > 0 && maps.delta.columns.length > 0 ? maps : null
  })
}
