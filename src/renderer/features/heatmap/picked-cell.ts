import { computed, watch, type ComputedRef, type Ref } from 'vue'
import type { Board } from '../../../core/boards/board'
import { tierId } from '../../../core/boards/cell'
import type { CellAddress } from '../../../core/charts/heatmap-data'
import { steady } from '../../composables/steady'
import { useView } from '../../stores/view'
import type { LiveHeatmap } from './live-heatmap'
import type { HeatmapSettings } from './settings'

export interface PickedCell {
  /** It has no row where the rows are those of a choice, and none of them was picked. */
  readonly cell: ComputedRef<Partial<CellAddress> | null>
  readonly explain: (cell: CellAddress) => void
}

/** Ties the selected matchup to its cell, so that the panel explains the number that the heatmap shows. */
export function usePickedCell(
  board: Board,
  settings: Readonly<Ref<HeatmapSettings>>,
  heatmap: LiveHeatmap,
): PickedCell {
  const view = useView()
  const cell = computed(() => {
    const { selected, pickedRow } = view
    const { rows } = settings.value
    const picked = pickedRow?.list === rows ? pickedRow.id : undefined
    return selected && { row: rows === board.rows ? selected.row : picked, column: selected.column }
  })
  const fight = steady(() => {
    const { row, column } = cell.value ?? {}
    if (!view.pickedRow || row === undefined || !column || tierId(view.selected!) !== tierId(view.shown))
      return null
    const isShown = heatmap.data.value.rows.some(({ id }) => id === row)
    return isShown ? heatmap.fightAt(row, column) : null
  })
  watch(fight, (now) => (now ? view.followCell(now) : (view.selectedAverage = null)), { immediate: true })

  // A matchup that another screen selected keeps its own variant until the heatmap's is changed.
  watch(
    () => JSON.stringify([settings.value.rows, settings.value.variant]),
    () => {
      if (view.selected && settings.value.rows === board.rows)
        view.pickedRow ??= { list: board.rows, id: view.selected.row }
    },
  )

  function explain({ row, column }: CellAddress): void {
    const picked = heatmap.fightAt(row, column)
    view.select(picked.cell, picked.variant)
    view.pickedRow = { list: settings.value.rows, id: row }
    view.followCell(picked)
  }

  return { cell, explain }
}
