import { memoize } from '../../../memo'
import type { Fight } from '../fight'
import { USUAL_ATTACK } from '../../fighters/armament'
import { situationOf } from '../automaton/action'
import type { Automaton } from '../automaton/automaton'
import type { Script } from '../automaton/script'
import { openingStates } from '../automaton/state'
import { certain, type Distribution } from '../../shots/distribution'
import type { Offense, Situation } from '../../shots/offense'
import { MAX_RESULTS } from '../../shots/shot'
import { both, ENEMY, other, PLAYER, type Both, type Side } from '../../variables'
import { woundsIn } from './survey'
import { isTooWide, TooLarge } from './too-large'

const MAX_KINDS = 2

/** What the usual attack does to a side at the start, from which the duel's length is predicted. */
export interface Opening {
  readonly shots: number
  readonly meanOfTurn: number
  readonly amounts: number
  readonly spread: number
}

const openingSituations = new WeakMap<Script, Both<Situation>>()

export function openingOf(
  { offenses, maxHealth }: Fight,
  script: Script,
  side: Side,
  maxWork: number,
): Opening {
  const usual = (attacker: Side): Script['parts'][Side]['attacks'][number] =>
    script.parts[attacker].attacks[USUAL_ATTACK]
  const situation = memoize(openingSituations, script, () =>
    both((attacker) =>
      situationOf(script, { ...openingStates(script)[0], distance: usual(attacker).optimalRange }, attacker),
    ),
  )[other(side)]
  const table = offenses[other(side)].aim(situation).tableAt(maxHealth[PLAYER], maxHealth[ENEMY])
  if (isTooWide(table, maxHealth[side], maxWork)) throw new TooLarge()
  const { shots } = usual(other(side))
  const { values } = table.amounts
  return {
    shots,
    meanOfTurn: shots * table.mean,
    amounts: values.length,
    spread: values[values.length - 1] - values[0],
  }
}

/** The different wounds that a side can take. */
export interface WoundKinds {
  readonly kinds: readonly Distribution[]
  /** Which kind each source of wounds deals, where no shot's luck bears on anything but its damage; else null. */
  readonly pattern: string | null
}

const known = new WeakMap<Automaton, WeakMap<Offense, WoundKinds | null>>()

/** Null unless the number of wounds of each kind is enough to tell when the side falls. */
export function woundKindsOf({ offenses }: Fight, automaton: Automaton, side: Side): WoundKinds | null {
  const offense = offenses[other(side)]
  const byOffense = memoize(known, automaton, () => new WeakMap())
  return memoize(byOffense, offense, () => findKinds(offense, automaton, side))
}

function findKinds(offense: Offense, automaton: Automaton, side: Side): WoundKinds | null {
  const { parts } = automaton.script
  if (parts[side].health !== 'mortal' || parts.some(({ shotReads }) => shotReads.includes(`${side}.health`)))
    return null
  const wounds = woundsIn(automaton)?.[side]
  if (!wounds) return null
  const losses = [...wounds.fixed].map(certain)
  for (const { situation, outcomes } of wounds.shots) {
    const table = offense.aim(situation).only
    if (!table || table.results > MAX_RESULTS) return null
    losses.push(table.blend(outcomes).damage)
  }
  const kinds: Distribution[] = []
  let pattern = ''
  for (const loss of losses) {
    if (loss.values[0] < 0) return null
    let kind = kinds.findIndex(({ key }) => key === loss.key)
    if (kind < 0 && loss.values.at(-1)! > 0) kind = kinds.push(loss) - 1
    pattern += kind
  }
  return kinds.length > MAX_KINDS ? null : { kinds, pattern: wounds.branches ? null : pattern }
}
