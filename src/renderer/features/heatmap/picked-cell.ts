import { computed, watch, type ComputedRef, type Ref } from 'vue'
import type { CellAddress } from '../../../core/charts/heatmap-data'
import { steady } from '../../composables/steady'
import { useView } from '../../stores/view'
import type { LiveHeatmap } from './live-heatmap'
import type { HeatmapSettings } from './settings'

export interface PickedCell {
  /** It has no row where the rows are armor classes and none of them was picked. */
  readonly cell: ComputedRef<Partial<CellAddress> | null>
  readonly explain: (cell: CellAddress) => void
}

/** Ties the selected matchup to its cell, so that the panel explains the number that the heatmap shows. */
export function usePickedCell(settings: Readonly<Ref<HeatmapSettings>>, heatmap: LiveHeatmap): PickedCell {
  const view = useView()
  const cell = computed(() => {
    const { selected: pair, pickedRow } = view
    const armorClass = pickedRow?.list === 'armorClasses' ? pickedRow.id : undefined
    return pair && { row: settings.value.rows === 'weapons' ? pair.weapon : armorClass, column: pair.enemy }
  })
  const fight = steady(() => {
    const { row, column } = cell.value ?? {}
    if (!view.pickedRow || view.selected?.tier !== view.tier || row === undefined || !column) return null
    const isShown = heatmap.data.value.rows.some(({ id }) => id === row)
    return isShown ? heatmap.fightAt(row, column) : null
  })
  watch(fight, (now) => (now ? view.followCell(now) : (view.selectedAverage = null)), { immediate: true })

  // A matchup that another screen selected keeps its own loadout until the heatmap's gear is changed.
  watch(
    () => JSON.stringify([settings.value.rows, settings.value.armor]),
    () => {
      if (view.selected && settings.value.rows === 'weapons')
        view.pickedRow ??= { list: 'weapons', id: view.selected.weapon }
    },
  )

  function explain({ row, column }: CellAddress): void {
    const picked = heatmap.fightAt(row, column)
    view.select(picked.pair, picked.armor)
    view.pickedRow = { list: settings.value.rows, id: row }
    view.followCell(picked)
  }

  return { cell, explain }
}
