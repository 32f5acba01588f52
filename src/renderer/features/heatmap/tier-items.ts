import { computed, type ComputedRef } from 'vue'
import type { Board } from '../../../core/boards/board'
import { cellId, type CellResult } from '../../../core/boards/cell'
import { unlessSame } from '../../composables/steady'
import { useResults } from '../../stores/results'
import { useView } from '../../stores/view'

/** By list, the ids that take part in a tier. */
export type TierItems = Readonly<Partial<Record<string, readonly string[]>>>

/** The items of the tier on screen. Only the engine knows which take part, so they come from its results. */
export function useTierItems(board: Board): ComputedRef<TierItems> {
  const [results, view] = [useResults(), useView()]

  /** Of this board only: the view may have moved to another while this one's heatmap is still up. */
  function anyFreshResult(): CellResult | undefined {
    const { rows = [], columns = [] } = view.tierPlan ?? {}
    for (const column of columns) {
      for (const row of rows) {
        const id = cellId({ board: board.id, tier: view.tier, row, column })
        if (results.working.results.has(id) && !results.working.pending.has(id))
          return results.working.results.get(id)
      }
    }
  }

  const withinCells = computed<TierItems>((previous) => {
    const result = anyFreshResult()
    if (!result) return previous ?? {}
    const lists = [...(board.choices ?? []), ...(board.extras ?? [])]
    const ids = lists.map((each) => [each.list, each.entries(result, 'win').map(({ id }) => id)] as const)
    return unlessSame<TierItems>(previous, Object.fromEntries(ids))
  })
  return computed(() => ({
    ...withinCells.value,
    [board.rows]: view.tierPlan?.rows,
    [board.columns]: view.tierPlan?.columns,
  }))
}
