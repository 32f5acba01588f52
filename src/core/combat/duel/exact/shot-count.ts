/** Counts the shots fired at a side in place of its health, where its firing range tells what each one does. */
import { memoize } from '../../../memo'
import type { Fight } from '../fight'
import { countingOf } from '../automaton/firing-range'
import type { Script } from '../automaton/script'
import { both } from '../../variables'
import { runOnRange } from './curves'
import type { Axis } from './axis'
import type { Budget } from './budget'
import { layOut, type Layout } from './layout'
import type { Run } from './lone'

const axes = new WeakMap<Run, Axis>()

/** Lays a coupled fight out, counting shots for each side that allows it. */
export function layOutCounted(fight: Fight, whole: Script, budget: Budget): Layout {
  const { script, firingRanges } = countingOf(whole)
  const given = both((side) => {
    const range = firingRanges[side]
    if (!range) return null
    const run = runOnRange(fight, range, side, budget.curve)
    return memoize(axes, run, () => axisOf(run, fight.maxHealth[side]))
  })
  return layOut(fight, script, budget.coupled, false, given)
}

/** From the chance of falling to each shot and the mean health after it, to both for a fighter that still stands. */
function axisOf(run: Run, full: number): Axis {
  const standing = [1, ...run.standing]
  const means = [full, ...run.healths]
  return {
    by: 'shots',
    falls: standing.map((stood, shots) => (stood > 0 ? Math.min(1, (run.falls[shots] ?? 0) / stood) : 1)),
    healths: standing.map((stood, shots) =>
      stood > 0 ? Math.min(full, Math.max(0, means[shots] / stood)) : 0,
    ),
  }
}
