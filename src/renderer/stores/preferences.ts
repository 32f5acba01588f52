import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { DEFAULT_SOLVE_OPTIONS } from '../../core/combat/options'
import { call, listen } from '../../ipc/client'
import { getPreferences, preferencesChanged, setPreferences, type Preferences } from '../../ipc/commands/app'

export const usePreferences = defineStore('preferences', () => {
  const current = shallowRef<Preferences>({ theme: 'system', ...DEFAULT_SOLVE_OPTIONS })
  listen(preferencesChanged, (preferences) => (current.value = preferences))

  return {
    current,
    /** Changes whenever results would. */
    solving: computed(() => `${current.value.method} ${current.value.error}`),
    async load(): Promise<void> {
      current.value = await call(getPreferences)
    },
    async change(changes: Partial<Preferences>): Promise<void> {
      current.value = await call(setPreferences, changes)
    },
  }
})
