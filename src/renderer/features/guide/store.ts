import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { useRemembered } from '../../stores/ui-state'

/** The first-run tour. It is offered until it is finished or turned down, and the palette brings it back. */
export const useGuide = defineStore('guide', () => {
  const isDismissed = useRemembered('guideDismissed', false, 'app')
  /** Null while it is not under way. */
  const step = shallowRef<number | null>(null)
  return {
    isDismissed,
    step,
    dismiss(): void {
      step.value = null
      isDismissed.value = true
    },
  }
})
