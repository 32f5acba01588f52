/**
 * Where a side is only ever hurt by one unchanging shot, and that shot's luck bears on nothing else, the
 * number of shots fired at it says all. That holds even if the shot reads the target's health or its run
 * of hits taken, which would otherwise need the full grid.
 */
import { memoize } from '../../../memo'
import { both, other, variablesInAll, type Both, type Side } from '../../variables'
import { formulasOf, type Part, type Script } from './script'
import { sliceFor, targetOf } from './slice'

interface Counting {
  /** The script without the state that the counts stand in for. */
  readonly script: Script
  /** For each counted side, a script in which it is shot at once a turn and nothing else happens. */
  readonly firingRanges: Both<Script | null>
}

const countings = new WeakMap<Script, Counting>()

export function countingOf(script: Script): Counting {
  return memoize(countings, script, () => findCounting(script))
}

function findCounting(script: Script): Counting {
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
