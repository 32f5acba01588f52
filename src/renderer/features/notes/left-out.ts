import { computed, type WritableComputedRef } from 'vue'
import { itemKey, type Diff } from '../../../core/compare/diff'
import { keysOfHidden, knownRows } from '../../../core/publish/left-out'
import type { NotesSettings } from './notes-settings'

/** The keys that the unticked items go by in this comparison. One that it does not have stays unticked for others. */
export function useLeftOut(
  settings: NotesSettings,
  diff: () => Diff | null,
): WritableComputedRef<readonly string[]> {
  const rows = computed(() => knownRows(diff() ?? { before: {}, after: {} }))
  function keysNow(key: string): string[] {
    const [list, id] = JSON.parse(key) as [string, string | null]
    return keysOfHidden(rows.value, { list, id, name: settings.leftOutNames[key] })
  }
  return computed({
    get: () => [...new Set(settings.leftOut.flatMap(keysNow))],
    set(keys) {
      const elsewhere = settings.leftOut.filter((key) => keysNow(key).length === 0)
      const names = new Map([
        ...Object.entries(settings.leftOutNames),
        ...rows.value.map((row): [string, string] => [itemKey(row), row.name]),
      ])
      settings.leftOut = [...elsewhere, ...keys]
      settings.leftOutNames = Object.fromEntries(settings.leftOut.map((key) => [key, names.get(key) ?? '']))
    },
  })
}
