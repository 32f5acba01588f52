import { defineStore } from 'pinia'
import { computed, shallowReactive, shallowRef, watch, type WritableComputedRef } from 'vue'
import type { Json } from '../../core/project/document'
import { call } from '../../ipc/client'
import { getUiState, setUiState } from '../../ipc/commands/app'
import { useProject } from './project'

type Scope = 'app' | 'project'

export const useUiState = defineStore('uiState', () => {
  const project = useProject()
  const values = {
    app: shallowReactive(new Map<string, Json>()),
    project: shallowReactive(new Map<string, Json>()),
  }
  const loadedSession = shallowRef<number>()

  async function load(scope: Scope): Promise<void> {
    const stored = await call(getUiState, { scope })
    values[scope].clear()
    for (const [key, value] of Object.entries(stored)) values[scope].set(key, value)
  }

  watch(
    () => project.session,
    async (session) => {
      if (session !== undefined) await load('project').finally(() => (loadedSession.value = session))
    },
  )

  return {
    /** True once the open project's state is here, so that no screen flashes before the remembered one. */
    ready: computed(() => project.session !== undefined && loadedSession.value === project.session),
    load,
    read: (scope: Scope, key: string): Json | undefined => values[scope].get(key),
    write(scope: Scope, key: string, value: Json): void {
      values[scope].set(key, value)
      if (scope === 'app' || project.current) void call(setUiState, { scope, key, value })
    },
  }
})

/** A ref to plain data that outlasts a restart. Assign a whole new value to change it. */
export function useRemembered<Value>(
  key: string,
  fallback: Value,
  scope: Scope = 'project',
): WritableComputedRef<Value> {
  const state = useUiState()
  return computed({
    get: () => (state.read(scope, key) as Value | undefined) ?? fallback,
    set: (value) => state.write(scope, key, value as Json),
  })
}
