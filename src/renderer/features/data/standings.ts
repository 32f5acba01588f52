import { computed, type ComputedRef } from 'vue'
import { tierId } from '../../../core/boards/cell'
import type { Verdicts } from '../../../core/boards/verdicts'
import { baselineFinder } from '../../../core/editing/baseline'
import { rowStandings, shiftBetween, type RowStanding } from '../../../core/editing/standings'
import type { Json } from '../../../core/project/document'
import { rowId } from '../../../core/project/rows'
import type { SweepView } from '../../../ipc/sweep'
import { steady } from '../../composables/steady'
import { useProject } from '../../stores/project'
import { useResults } from '../../stores/results'
import { useView } from '../../stores/view'

export interface LiveStanding extends RowStanding {
  /** The change of the average since the baseline. */
  readonly shift: number | null
  readonly isNew: boolean
  readonly stale: boolean
}

/** How a row of `list` does in the live results. Undefined for one that fights nowhere. */
export function useStandings(list: string): (row: Json | undefined) => LiveStanding | undefined {
  const project = useProject()
  const results = useResults()
  const view = useView()

  function standingsIn(sweep: () => SweepView): ComputedRef<Map<string, RowStanding>> {
    // Most updates of a sweep bring no new verdicts.
    const judged = computed<readonly Verdicts[]>((old) => {
      const now = [...sweep().verdicts.values()]
      return old?.length === now.length && now.every((tier, index) => tier === old[index]) ? old : now
    })
    return computed(() => rowStandings(judged.value, list, view.shown))
  }
  const now = standingsIn(() => results.working)
  const before = standingsIn(() => results.baseline)
  const pendingTiers = steady(() => [...results.working.pendingTiers])
  const isBaselineSwept = computed(() => results.baseline.progress.state === 'done')
  const inBaseline = computed(() => baselineFinder(project.baseline, list))

  return (row) => {
    const standing = now.value.get(rowId(row, list))
    if (!standing) return undefined
    const oldRow = inBaseline.value(row)
    const was = before.value.get(rowId(oldRow, list))
    // Until the baseline has this tier too, a row of many tiers would be held against another of them.
    const comparable = was?.board === standing.board && (was.tier === standing.tier || isBaselineSwept.value)
    return {
      ...standing,
      shift: comparable ? shiftBetween(was, standing) : null,
      isNew: oldRow === undefined,
      stale: results.overdue || pendingTiers.value.includes(tierId(standing)),
    }
  }
}
