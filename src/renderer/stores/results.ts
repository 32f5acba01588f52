import { defineStore } from 'pinia'
import { computed, shallowRef, watch, type ShallowRef } from 'vue'
import type { LiveSide } from '../../ipc/commands/results'
import { EMPTY_SWEEP, type SweepView } from '../../ipc/sweep'
import { watchResults, type LiveView } from '../../ipc/watch'
import { usePacedSweep } from './paced-sweep'
import { useProject } from './project'

/** An edit that is answered sooner than this never greys what it did not touch. */
const GRACE_MS = 250

/** True for a sweep of an earlier revision of the document. */
export function isBehind(sweep: SweepView, revision: number | undefined): boolean {
  return 'revision' in sweep && sweep.revision !== revision
}

/** True while a cell's result may not be that of this revision. */
export function isPending(
  sweep: SweepView & Pick<LiveView, 'early'>,
  id: string,
  revision: number | undefined,
): boolean {
  if (sweep.early?.id === id && sweep.early.revision === revision) return false
  return sweep.pending.has(id) || isBehind(sweep, revision)
}

/** The live sweeps of the working data and of the baseline. */
export const useResults = defineStore('results', () => {
  const project = useProject()

  function follow(side: LiveSide): ShallowRef<SweepView> {
    const sweep = shallowRef(EMPTY_SWEEP)
    watchResults(side, (view) => (sweep.value = view))
    project.onSwitch(() => (sweep.value = EMPTY_SWEEP))
    return sweep
  }

  /** The `cellId` of the matchup that is drawn before all others. */
  const first = shallowRef<string | null>(null)
  /** Every report as it comes. Only what is cheap to draw should follow this, and the rest `working`. */
  const latest = follow('working')
  const working = usePacedSweep(latest, first)
  const baseline = usePacedSweep(follow('baseline'), first)
  /** True from an edit until its sweep first reports, when nothing yet says which results it has touched. */
  const behind = computed(() => isBehind(working.value, project.revision))

  /** True once it has been behind for long enough to show. */
  const overdue = shallowRef(false)
  watch(behind, (isBehind, _before, onCleanup) => {
    const timer = setTimeout(() => (overdue.value = isBehind), GRACE_MS)
    overdue.value = false
    onCleanup(() => clearTimeout(timer))
  })

  /** Of the newest edit's sweep, even before it has reported. */
  const progress = computed(() => (behind.value ? EMPTY_SWEEP : working.value).progress)

  return { first, latest, working, baseline, behind, overdue, progress }
})
