import { defineStore } from 'pinia'
import { computed, shallowRef, type WritableComputedRef } from 'vue'

type DialogName = 'palette' | 'newProject' | 'preferences' | 'shortcuts' | 'family'

/** Which dialog is open, of those that need no more state than that. */
export const useDialogs = defineStore('dialogs', () => ({ current: shallowRef<DialogName | null>(null) }))

export function useDialogOpen(name: DialogName): WritableComputedRef<boolean> {
  const dialogs = useDialogs()
  return computed({
    get: () => dialogs.current === name,
    set: (open) => {
      if (open || dialogs.current === name) dialogs.current = open ? name : null
    },
  })
}
