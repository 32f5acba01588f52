import type { Fight } from '../fight'
import { USUAL_ATTACK } from '../fighters/armament'
import { situationOf } from '../rules/action'
import { automatonOf, type Automaton } from '../rules/automaton'
import type { Script } from '../rules/script'
import { openingStates } from '../rules/state'
import { certain, meanOf, type Distribution } from '../shots/distribution'
import { MOST_RESULTS } from '../shots/shot'
import { both, ENEMY, other, PLAYER, SIDES, type Both, type Side } from '../variables'
import { IGNORED_HEALTH, type Axis } from './axis'
import type { FlowSetup } from './flow'
import { woundsIn } from './survey'
import { TooLarge } from './too-large'

/** Two kinds of wound need a triangle of counts, which only pays while the counts stay low. */
const MOST_SHOTS_FOR_TWO_KINDS = 30
const WORK_PER_AMOUNT = 2000
const MOST_HEALTH_VALUES = 20_000_000

/**
 * Chooses the cheapest valid axis for each side. Throws `TooLarge`, before anything is allocated,
 * where the fight cannot fit in memory or is predicted to pass `mostWork`. `given` axes are taken as they are.
 */
export function layOut(
  fight: Fight,
  script: Script,
  mostWork: number,
  needsPlayerHealth: boolean,
  given: Both<Axis | null> = [null, null],
): FlowSetup {
  const automaton = automatonOf(script)
  const { offenses, maxHealth } = fight
  const tracked = SIDES.filter((side) => script.parts[side].health !== 'ignored')
  const opening = both((side) =>
    tracked.includes(side) ? openingWound(fight, script, side, mostWork) : certain(0),
  )
  const shotsAt = (side: Side): number => script.parts[other(side)].attacks[USUAL_ATTACK].shots
  const turns = Math.min(
    script.maxTurns,
    ...tracked.map((side) => 1 + maxHealth[side] / (shotsAt(side) * meanOf(opening[side]))),
  )

  const kinds = both((side) => {
    if (given[side]) return []
    if (!tracked.includes(side) || (side === PLAYER && needsPlayerHealth)) return null
    const mostKinds = tracked.length === 2 && turns * shotsAt(side) <= MOST_SHOTS_FOR_TWO_KINDS ? 2 : 1
    return kindsOfWound(fight, automaton, side, mostKinds)
  })
  const isHealth = both((side) => tracked.includes(side) && !kinds[side])

  let cells = 1
  let taps = 0
  for (const side of tracked) {
    const { values } = opening[side]
    const spread = Math.min(
      maxHealth[side],
      1 + turns * shotsAt(side) * (values[values.length - 1] - values[0]),
    )
    cells *= isHealth[side] ? spread / 2 : 1 + (turns * shotsAt(side)) / 2
    taps += shotsAt(side) * (isHealth[side] ? values.length : 1)
    if (spread > MOST_HEALTH_VALUES || turns * shotsAt(side) * spread * values.length > 4 * mostWork)
      throw new TooLarge()
  }
  // Rules that ask about health or damage split every block many times over.
  const splitting = tracked.length === 2 && !woundsIn(automaton) ? 100 : 1
  if (cells > MOST_HEALTH_VALUES || 2 * turns * cells * taps * splitting > mostWork) throw new TooLarge()

  const axes = both((side): Axis => {
    const full = maxHealth[side]
    if (isHealth[side]) return { by: 'health', full, isFloored: script.parts[side].health === 'floored' }
    if (given[side]) return given[side]
    return kinds[side]?.length ? { by: 'wounds', full, kinds: kinds[side] } : IGNORED_HEALTH
  })
  const columnSide = isHealth[ENEMY] || !tracked.includes(PLAYER) ? ENEMY : PLAYER
  return { automaton, offenses, axes, columnSide, mostWork }
}

/** What the usual attack does to a side at the start, from which the duel's length is predicted. */
function openingWound(
  { offenses, maxHealth }: Fight,
  script: Script,
  side: Side,
  mostWork: number,
): Distribution {
  const attacker = other(side)
  const situation = situationOf(
    script,
    { ...openingStates(script)[0], distance: script.parts[attacker].attacks[USUAL_ATTACK].optimalRange },
    attacker,
  )
  const table = offenses[attacker].aim(situation).tableAt(maxHealth[PLAYER], maxHealth[ENEMY])
  if (table.results > MOST_RESULTS || table.results * WORK_PER_AMOUNT > mostWork) throw new TooLarge()
  return table.amounts
}

/** The different wounds that a side can take, if counting them can stand in for its health. */
function kindsOfWound(
  { offenses }: Fight,
  automaton: Automaton,
  side: Side,
  most: number,
): Distribution[] | null {
  const { parts } = automaton.script
  if (parts[side].health !== 'mortal' || parts.some(({ shotReads }) => shotReads.includes(`${side}.health`)))
    return null
  const wounds = woundsIn(automaton)?.[side]
  if (!wounds) return null
  const losses = [...wounds.fixed].map(certain)
  for (const { situation, outcomes } of wounds.shots) {
    const table = offenses[other(side)].aim(situation).only
    if (!table || table.results > MOST_RESULTS) return null
    losses.push(table.blend(outcomes).damage)
  }
  if (losses.some(({ values }) => values[0] < 0)) return null
  const kinds = new Map(losses.filter(({ values }) => values.at(-1)! > 0).map((loss) => [loss.key, loss]))
  return kinds.size <= most ? [...kinds.values()] : null
}
