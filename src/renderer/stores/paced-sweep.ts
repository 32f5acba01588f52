import { shallowRef, watch, type Ref, type ShallowRef } from 'vue'
import { EMPTY_SWEEP, type SweepView } from '../../ipc/sweep'

/** Long enough for what follows every report to be painted. */
const FRAME_MS = 20
/** How long the selected matchup may keep the rest of the window waiting. */
const HEAD_START_MS = 150

/** A large sweep is drawn less often, which leaves the cores to the solving. */
function restAfter({ progress }: SweepView): number {
  return Math.min(400, 50 + progress.total * 0.02)
}

/**
 * Follows `latest` at a pace that the window can draw: after the cell with the id `first`, in a task of its
 * own, and with a rest between two drawings. It always ends on the last report.
 */
export function usePacedSweep(
  latest: Readonly<Ref<SweepView>>,
  first: Readonly<Ref<string | null>>,
): Readonly<ShallowRef<SweepView>> {
  const shown = shallowRef(latest.value)
  let [dueAt, restsUntil] = [Infinity, 0]
  let timer: ReturnType<typeof setTimeout> | undefined

  function show(): void {
    clearTimeout(timer)
    const sweep = (shown.value = latest.value)
    dueAt = Infinity
    restsUntil = sweep.progress.state === 'running' ? performance.now() + restAfter(sweep) : 0
  }

  function plan(sweep: SweepView): void {
    if (sweep === EMPTY_SWEEP) return show()
    const now = performance.now()
    const wait = first.value !== null && sweep.pending.has(first.value) ? HEAD_START_MS : FRAME_MS
    const at = Math.max(now + wait, sweep.progress.state === 'running' ? restsUntil : 0)
    if (at >= dueAt) return
    dueAt = at
    clearTimeout(timer)
    timer = setTimeout(show, at - now)
  }

  watch(latest, plan, { flush: 'sync' })
  return shown
}
