import { defineStore } from 'pinia'
import { shallowRef, watch, type ShallowRef } from 'vue'
import type { LiveSide } from '../../ipc/commands/results'
import { EMPTY_SWEEP, type SweepView } from '../../ipc/sweep'
import { watchResults } from '../../ipc/watch'
import { useProject } from './project'

/** The live sweeps of the working data and of the baseline. */
export const useResults = defineStore('results', () => {
  const project = useProject()

  function follow(side: LiveSide): ShallowRef<SweepView> {
    const sweep = shallowRef(EMPTY_SWEEP)
    watchResults(side, (view) => (sweep.value = view))
    watch(
      () => project.session,
      () => (sweep.value = EMPTY_SWEEP),
      { flush: 'sync' },
    )
    return sweep
  }

  return { working: follow('working'), baseline: follow('baseline') }
})
