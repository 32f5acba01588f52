/** Who stands, and where. */
import type { BattleState, Fighter } from './battle'
import { HEALTH, PLACE } from './cells'
import { maxHealthOf } from './stats'

export function stands({ cells }: BattleState, fighter: Fighter): boolean {
  return cells[fighter.at + HEALTH] > 0
}

/** Between two foes. */
export function distance({ cells }: BattleState, a: Fighter, b: Fighter): number {
  const gap = cells[b.at + PLACE] - cells[a.at + PLACE]
  return Math.max(0, a.side === 0 ? gap : -gap)
}

/** Moves a fighter away from the other side, or with a negative number toward it. */
export function moveBack({ cells }: BattleState, fighter: Fighter, steps: number): void {
  cells[fighter.at + PLACE] += fighter.side === 0 ? -steps : steps
}

/** The first listed on a tie, and where none stands. */
export function nearestFoe(state: BattleState, fighter: Fighter): Fighter {
  const foes = state.field.sides[1 - fighter.side]
  let nearest = foes[0]
  let least = Infinity
  for (let i = 0; i < foes.length && least > 0; i++) {
    if (!stands(state, foes[i])) continue
    const gap = distance(state, fighter, foes[i])
    if (gap >= least) continue
    nearest = foes[i]
    least = gap
  }
  return nearest
}

/** `other` if that is on the other side, and else the nearest foe. */
export function foeOf(state: BattleState, fighter: Fighter, other: Fighter | null): Fighter {
  return other !== null && other.side !== fighter.side ? other : nearestFoe(state, fighter)
}

/** A side's summed health, as a share of its most. */
export function healthShare(state: BattleState, side: number): number {
  const { cells, field } = state
  let health = 0
  let most = 0
  for (const fighter of field.sides[side]) {
    health += cells[fighter.at + HEALTH]
    most += maxHealthOf(state, fighter)
  }
  return health / most
}
