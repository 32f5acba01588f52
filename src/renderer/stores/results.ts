import { defineStore } from 'pinia'
import { computed, shallowRef, watch, type ShallowRef } from 'vue'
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

  const working = follow('working')
  /** True from an edit until its sweep first reports, when nothing yet says which results it has touched. */
  const behind = computed(() => 'revision' in working.value && working.value.revision !== project.revision)

  /** Of the newest edit's sweep, even before it has reported. */
  const progress = computed(() => (behind.value ? EMPTY_SWEEP : working.value).progress)

  return { working, baseline: follow('baseline'), behind, progress }
})
