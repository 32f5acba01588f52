/**
 * Where a side is only ever hurt by one unchanging shot, and that shot's luck bears on nothing else, the
 * number of shots fired at it says all. That holds even if the shot reads the target's health or its run
 * of hits taken, which would otherwise need the full grid.
 */
import { memoize } from '../../../memo'
import type { Fight } from '../fight'
import { formulasOf, type Part, type Script } from '../automaton/script'
import { sliceFor, targetOf } from '../automaton/slice'
import { turnOf } from '../automaton/state'
import { both, other, variablesInAll, type Both, type Side } from '../../variables'
import { fallCurves } from './apart'
import type { Axis, FallCurve } from './axis'
import type { Budget } from './budget'
import { layOut, type Layout } from './layout'

interface Counting {
  /** The script without the state that the counts stand in for. */
  readonly script: Script
  /** For each counted side, a script in which it is shot at once a turn and nothing else happens. */
  readonly firingRanges: Both<Script | null>
}

const countings = new WeakMap<Script, Counting>()
const axes = new WeakMap<FallCurve, Axis>()

/** Lays a coupled fight out, counting shots for each side that allows it. */
export function layOutCounted(fight: Fight, whole: Script, budget: Budget): Layout {
  const { script, firingRanges } = memoize(countings, whole, () => countingOf(whole))
  const given = both((side) => {
    const range = firingRanges[side]
    if (!range) return null
    const [curve] = fallCurves(fight, range, side, budget.curve)
    return memoize(axes, curve, () => axisOf(curve, fight.maxHealth[side]))
  })
  return layOut(fight, script, budget.coupled, false, given)
}

function countingOf(script: Script): Counting {
  const isCounted = both((side) => canCountShotsAt(script, side))
  const parts = both((side): Part => {
    const part = script.parts[side]
    return { ...part, caps: isCounted[side] ? { ...part.caps, hitsTaken: 0 } : part.caps }
  })
  return {
    script: { ...script, parts },
    firingRanges: both((side) => (isCounted[side] ? firingRange(script, side) : null)),
  }
}

function canCountShotsAt(script: Script, target: Side): boolean {
  const attacker = other(target)
  const [victim, shooter] = [script.parts[target], script.parts[attacker]]
  const own = [`${target}.health`, `${target}.hitsTaken`]
  const readElsewhere = [...variablesInAll(formulasOf(script)), ...victim.shotReads]
  const interferes = (owner: Side, event: string): boolean =>
    script.parts[owner].triggers.some(
      (trigger) =>
        trigger.effect.on === event ||
        [`${target}.health`, `${target}.bleeding`, `${attacker}.afraid`].includes(targetOf(trigger, owner)),
    )
  return (
    // A shot that reads neither is counted by the tally already.
    shooter.shotReads.length > 0 &&
    shooter.shotReads.every((variable) => own.includes(variable)) &&
    !readElsewhere.some((variable) => own.includes(variable)) &&
    shooter.moves.length === 0 &&
    shooter.attacks[0].minRange === 0 &&
    !victim.counters.some(({ absorbs }) => absorbs) &&
    !interferes(attacker, 'hit') &&
    !interferes(target, 'hitTaken')
  )
}

function firingRange(script: Script, target: Side): Script {
  const shooter = script.parts[other(target)]
  const { expr } = shooter.tempo
  const mostActions = expr.kind === 'number' && expr.value === 1 ? 1 : 10
  const parts = both((side): Part => ({
    ...script.parts[side],
    clip: null,
    tempo: { ...shooter.tempo, expr: { kind: 'number', value: 1 } },
    attacks: [{ shots: 1, minRange: 0, optimalRange: 0 }],
    moves: [],
    triggers: [],
  }))
  const maxTurns = script.maxTurns * shooter.attacks[0].shots * mostActions
  return sliceFor({ ...script, parts, maxTurns, startDistance: 0, initiative: 'player', turnPeriod: 1 }, [
    target,
  ])
}

/** From the chance of falling to each shot and the mean health after it, to both for a fighter that still stands. */
function axisOf({ times, chances, standing, healths: means }: FallCurve, full: number): Axis {
  const last = chances.length > 0 ? turnOf(times[chances.length - 1]) : 0
  const [falls, healths]: number[][] = [[], []]
  for (let shots = last, i = chances.length - 1, stood = standing, fellNext = 0; shots >= 0; shots--) {
    const mean = i < 0 ? full : means[i]
    falls.push(stood > 0 ? fellNext / stood : 1)
    healths.push(stood > 0 ? Math.min(full, Math.max(0, mean / stood)) : 0)
    fellNext = i >= 0 && turnOf(times[i]) === shots ? chances[i--] : 0
    stood += fellNext
  }
  return { by: 'shots', falls: falls.reverse(), healths: healths.reverse() }
}
