import { defineStore } from 'pinia'
import { computed, shallowRef, watch, type ShallowRef } from 'vue'
import { boardOf } from '../../core/boards/boards'
import { cellId, type Cell, type CellResult, type Variant } from '../../core/boards/cell'
import type { LiveSide } from '../../ipc/commands/results'
import { EMPTY_SWEEP, type SweepView } from '../../ipc/sweep'
import { watchResults, type EarlyResult } from '../../ipc/watch'
import { usePacedSweep } from './paced-sweep'
import { projectRef, useProject } from './project'

/** An edit that is answered sooner than this never greys what it did not touch. */
const GRACE_MS = 250

/** True for a sweep of an earlier revision of the document. */
function isBehind(sweep: SweepView, revision: number | undefined): boolean {
  return 'revision' in sweep && sweep.revision !== revision
}

/** What is known of one cell. */
export interface LatestCell {
  readonly result?: CellResult
  readonly failure?: string
  /** True while the result may not be that of the document as it is now. */
  readonly isPending: boolean
}

/** The live sweeps of the working data and of the baseline. */
export const useResults = defineStore('results', () => {
  const project = useProject()

  const early = projectRef<EarlyResult | null>(null)

  function follow(side: LiveSide, onEarly?: (result: EarlyResult | null) => void): ShallowRef<SweepView> {
    const sweep = projectRef(EMPTY_SWEEP)
    watchResults(side, (view) => (sweep.value = view), onEarly)
    return sweep
  }

  /** The `cellId` of the matchup that is drawn before all others. */
  const first = shallowRef<string | null>(null)
  const latest = follow('working', (result) => (early.value = result))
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

  /** Follows every report as it comes. Only what is cheap to draw should read this, and the rest `working`. */
  function latestCell(id: string): LatestCell {
    const [sweep, ahead] = [latest.value, early.value]
    if (ahead && cellId(ahead.result) === id)
      return { result: ahead.result, isPending: ahead.revision !== project.revision }
    const isPending = sweep.pending.has(id) || isBehind(sweep, project.revision)
    return { result: sweep.results.get(id), failure: sweep.failures.get(id)?.message, isPending }
  }

  /** Exactly what a cell is fought in. Null for the usual variant, which the matchup panel follows by itself. */
  function exactVariant(cell: Cell, variant: Variant): Variant | null {
    const board = boardOf(cell.board)
    if (variant.kind === board.usualVariant.kind) return null
    const result = working.value.results.get(cellId(cell))
    const reading = result && board.read(result, 'win', variant)
    return reading === undefined ? variant : (reading?.variant ?? null)
  }

  return { first, latestCell, exactVariant, working, baseline, behind, overdue, progress }
})
