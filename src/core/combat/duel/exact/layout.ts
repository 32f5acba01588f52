import { unlessItFails } from '../../../problem'
import type { Fight } from '../fight'
import { automatonOf } from '../automaton/automaton'
import type { Script } from '../automaton/script'
import { both, ENEMY, PLAYER, SIDES, type Both, type Side } from '../../variables'
import { IGNORED_HEALTH, MAX_HEALTHS, type Axis } from './axis'
import { openingOf, woundKindsOf, type Opening } from './exposure'
import type { FlowSetup } from './flow'
import { woundsIn } from './survey'
import { TooLarge } from './too-large'

/** Two kinds of wound need a triangle of counts, which only pays while the counts stay low. */
const MAX_SHOTS_FOR_TWO_KINDS = 30
/** Leaving the player's health out pays while it makes the duel no more than this many times as long. */
const MAX_LENGTHENING = 4
const MAX_CELLS = 20_000_000

/** Where the opening shot's formulas fail, nothing is predicted, and the solver's own limits end a fight that is too large. */
const UNKNOWN_OPENING: Opening = { shots: 1, meanOfTurn: Infinity, amounts: 1, spread: 0 }

export interface Layout extends FlowSetup {
  /** Set where the duel can be solved without the player's health (outlast.ts): a key for what that needs of the enemy's shots. */
  readonly sharedAs: string | null
}

function healthAxis({ maxHealth }: Fight, script: Script, side: Side): Axis {
  const { health } = script.parts[side]
  return health === 'ignored'
    ? IGNORED_HEALTH
    : { by: 'health', full: maxHealth[side], isFloored: health === 'floored' }
}

/** The full grid of healths. It is the slowest layout, and the only one that visits no state beyond the duel's end. */
export function layOutInFull(fight: Fight, script: Script, maxWork: number): Layout {
  return layOut(
    fight,
    script,
    maxWork,
    true,
    both((side) => healthAxis(fight, script, side)),
  )
}

/**
 * Chooses the cheapest valid axis for each side. Throws `TooLarge`, before anything is allocated,
 * where the fight cannot fit in memory or is predicted to pass `maxWork`. `given` axes are taken as they are.
 */
export function layOut(
  fight: Fight,
  script: Script,
  maxWork: number,
  needsPlayerHealth: boolean,
  given: Both<Axis | null> = [null, null],
): Layout {
  const automaton = automatonOf(script)
  const { offenses, maxHealth } = fight
  const openings = both((side) =>
    script.parts[side].health === 'ignored'
      ? null
      : (unlessItFails(() => openingOf(fight, script, side, maxWork)) ?? UNKNOWN_OPENING),
  )
  const isCoupled = openings[PLAYER] !== null && openings[ENEMY] !== null
  const turnsToFall = (side: Side): number =>
    Math.min(script.maxTurns, 1 + maxHealth[side] / (openings[side]?.meanOfTurn ?? 0))
  const turns = Math.min(turnsToFall(PLAYER), turnsToFall(ENEMY))

  const axes = both((side): Axis => {
    const opening = openings[side]
    if (given[side] || !opening) return given[side] ?? IGNORED_HEALTH
    const kinds = side === PLAYER && needsPlayerHealth ? null : woundKindsOf(fight, automaton, side)?.kinds
    const mostKinds = isCoupled && turns * opening.shots <= MAX_SHOTS_FOR_TWO_KINDS ? 2 : 1
    if (kinds && kinds.length <= mostKinds)
      return kinds.length > 0 ? { by: 'wounds', full: maxHealth[side], kinds } : IGNORED_HEALTH
    return healthAxis(fight, script, side)
  })

  let cells = 1
  let taps = 0
  for (const side of SIDES) {
    const opening = openings[side]
    if (!opening) continue
    const shots = turns * opening.shots
    const spread = Math.min(maxHealth[side], 1 + shots * opening.spread)
    const isHealth = axes[side].by === 'health'
    cells *= isHealth ? spread / 2 : 1 + shots / 2
    taps += opening.shots * (isHealth ? opening.amounts : 1)
    if (spread > MAX_HEALTHS || shots * spread * opening.amounts > 4 * maxWork) throw new TooLarge()
  }
  // Rules that ask about health or damage split every block many times over.
  const splitting = isCoupled && !woundsIn(automaton) ? 100 : 1
  if (cells > MAX_CELLS || 2 * turns * cells * taps * splitting > maxWork) throw new TooLarge()

  const { by } = axes[PLAYER]
  const pattern =
    by === 'shots' ? by : by === 'wounds' ? woundKindsOf(fight, automaton, PLAYER)!.pattern : null
  const endsSoon = (): boolean =>
    turnsToFall(ENEMY) <= MAX_LENGTHENING * turns &&
    [...(woundsIn(automaton)?.[ENEMY].fixed ?? [])].every((loss) => loss >= 0)
  const isShared = isCoupled && pattern !== null && endsSoon()
  const columnSide = axes[ENEMY].by === 'health' || !openings[PLAYER] ? ENEMY : PLAYER
  return {
    automaton,
    offenses,
    axes,
    columnSide,
    maxWork,
    expectedTurns: Math.min(script.maxTurns, 2 * turns),
    sharedAs: isShared ? `${pattern}${axes[ENEMY].by}` : null,
  }
}
