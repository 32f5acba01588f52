import { computed, type ComputedRef } from 'vue'
import type { ChangedItem } from '../../../core/compare/diff'
import { measureEffect, type ItemEffect } from '../../../core/compare/effect'
import { sweepSource, type CallOptions } from '../../../ipc/client'
import { useLatest } from '../../composables/job'
import { withEdits } from './sources'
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
      const pairs = [...compare.sweeps.after.pairs.values()]
      const effects = new Map<string, ItemEffect | null>()
      const isQuick = ({ list }: ChangedItem): number => Number(list === 'weapons' || list === 'enemies')
      for (const item of asked.toSorted((a, b) => isQuick(b) - isQuick(a))) {
        const effect = await measureEffect(diff, item, pairs, async (edits, scope) =>
          (await sweepSource(withEdits(source, edits), { ...scope, signal })).pairs.values(),
        )
        onProgress(new Map(effects.set(item.key, effect)))
      }
    },
  )
  return computed(() => work.progress ?? new Map())
}
