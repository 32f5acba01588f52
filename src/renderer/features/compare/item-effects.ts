import { computed, type ComputedRef } from 'vue'
import { axisOf, boardsOf } from '../../../core/compare/axes'
import type { ChangedItem } from '../../../core/compare/diff'
import { measureEffect, type ItemEffect } from '../../../core/compare/effect'
import type { CallOptions } from '../../../ipc/client'
import { useLatest } from '../../composables/job'
import { editedSweep } from './sources'
import { useCompare } from './store'

type Effects = ReadonlyMap<string, ItemEffect | null>

/** Each item's effect by its key, filled in one by one once both versions are solved. */
export function useItemEffects(items: () => readonly ChangedItem[]): ComputedRef<Effects> {
  const compare = useCompare()
  const request = computed(() => {
    const { diff, sources, settled } = compare
    return diff && sources && settled ? { diff, source: sources.after, items: items() } : null
  })
  const work = useLatest(
    () => request.value,
    async ({ diff, source, items: asked }, { signal, onProgress }: Required<CallOptions<Effects>>) => {
      const results = [...compare.sweeps.after.results.values()]
      const boards = boardsOf(results)
      const effects = new Map<string, ItemEffect | null>()
      const isQuick = ({ list }: ChangedItem): number => Number(boards.every((board) => axisOf(board, list)))
      for (const item of asked.toSorted((a, b) => isQuick(b) - isQuick(a))) {
        const effect = await measureEffect(diff, item, results, editedSweep(source, signal))
        onProgress(new Map(effects.set(item.key, effect)))
      }
    },
  )
  return computed(() => work.progress ?? new Map())
}
