import { defineStore } from 'pinia'
import { computed, shallowRef, type WritableComputedRef } from 'vue'

type DialogName = 'palette' | 'newProject' | 'preferences' | 'shortcuts'

/** Which of the shell's own dialogs is open. */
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
