/** Who stands, where, and how well. */
import { HEALTH, PLACE, STANDING } from './cells'
import { most } from './doubles'
import { Fighter } from './shapes'
import { cells, state } from './state'

export function stands(fighter: Fighter): bool {
  return cells[fighter.at + HEALTH] > 0
}

/** Follows every fall and every raising. */
export function listStanding(): void {
  const standing = state.standing
  const fighters = state.field.fighters
  let count = 0
  let theirs = 0
  // Who stands is a toss-up to the processor, so this counts and does not branch.
  for (let i = 0, all = fighters.length; i < all; i++) {
    const fighter = fighters[i]
    const counts = i32(stands(fighter))
    standing[count] = fighter
    count += counts
    theirs += counts & fighter.side
  }
  cells[STANDING] = state.oursStanding = count - theirs
  cells[STANDING + 1] = state.theirsStanding = theirs
}

export function standingOn(side: i32): i32 {
  return select(state.theirsStanding, state.oursStanding, side)
}

/** The first `standingOn(side)` of these. */
export function whoStandsOn(side: i32): StaticArray<Fighter> {
  return changetype<StaticArray<Fighter>>(changetype<usize>(state.standing) + 4 * side * state.oursStanding)
}

export function maxHealthOf(fighter: Fighter): f64 {
  return fighter.maxHealthAt === 0 ? fighter.maxHealth : cells[fighter.maxHealthAt]
}

/** Between two foes. */
export function distance(a: Fighter, b: Fighter): f64 {
  const gap = cells[b.at + PLACE] - cells[a.at + PLACE]
  return most(0, a.side === 0 ? gap : -gap)
}

/** Moves a fighter away from the other side, or with a negative number toward it. */
export function moveBack(fighter: Fighter, steps: f64): void {
  cells[fighter.at + PLACE] += fighter.side === 0 ? -steps : steps
}

/** The first listed on a tie, and where none stands. */
export function nearestFoe(fighter: Fighter): Fighter {
  const foes = state.field.sides[1 - fighter.side]
  let found = foes[0]
  let shortest: f64 = Infinity
  for (let i = 0; i < foes.length && shortest > 0; i++) {
    if (!stands(foes[i])) continue
    const gap = distance(fighter, foes[i])
    if (gap >= shortest) continue
    found = foes[i]
    shortest = gap
  }
  return found
}

/** `other` if that is on the other side, and else the nearest foe. */
export function foeOf(fighter: Fighter, other: Fighter | null): Fighter {
  return other !== null && other.side !== fighter.side ? other : nearestFoe(fighter)
}

/** A side's summed health, as a share of its most. */
export function healthShare(side: i32): f64 {
  const fighters = state.field.sides[side]
  let health: f64 = 0
  let full: f64 = 0
  for (let i = 0; i < fighters.length; i++) {
    health += cells[fighters[i].at + HEALTH]
    full += maxHealthOf(fighters[i])
  }
  return health / full
}
