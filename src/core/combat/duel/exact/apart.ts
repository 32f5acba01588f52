/**
 * Where no die bears on both fighters' health, each side has a curve of when it falls, and the duel
 * goes to whoever falls later. One curve serves every fight with the same attacker and target.
 */
import { RecentCache, memoize } from '../../../memo'
import { contentKey } from '../../content-key'
import type { Fight } from '../fight'
import type { Script } from '../automaton/script'
import { turnOf } from '../automaton/state'
import { exactScoreOf, type Score } from '../score'
import type { Offense } from '../../shots/offense'
import { other, PLAYER, type Side } from '../../variables'
import type { FallCurve } from './axis'
import { flow } from './flow'
import { scheduledCurve } from './schedule'
import { automatonOf } from '../automaton/automaton'
import { TooLarge, unlessTooLarge } from './too-large'
import { layOut } from './layout'

/** One for each way that the duel can start. */
type Curves = readonly FallCurve[]

interface KnownCurves {
  readonly scriptKey: string
  readonly maxHealth: number
  readonly maxWork: number
  /** Null where they proved too large. */
  readonly curves: Curves | null
}

/** An offense is used with few scripts and healths, so searching a short list is quicker than building a key. */
const MAX_KNOWN = 24
const known = new WeakMap<Offense, KnownCurves[]>()

export function fallCurves(fight: Fight, script: Script, victim: Side, maxWork: number): Curves {
  const offense = fight.offenses[other(victim)]
  const maxHealth = fight.maxHealth[victim]
  const scriptKey = contentKey(script)
  let list = known.get(offense)
  if (!list) known.set(offense, (list = []))
  let entry: KnownCurves | undefined
  for (let i = 0; i < list.length && !entry; i++) {
    const one = list[i]
    if (one.scriptKey === scriptKey && one.maxHealth === maxHealth && one.maxWork === maxWork) entry = one
  }
  if (!entry) {
    entry = {
      scriptKey,
      maxHealth,
      maxWork,
      curves: unlessTooLarge(() => solveCurves(fight, script, victim, maxWork)),
    }
    if (list.unshift(entry) > MAX_KNOWN) list.pop()
  }
  if (!entry.curves) throw new TooLarge()
  return entry.curves
}

function solveCurves(fight: Fight, script: Script, victim: Side, maxWork: number): Curves {
  const automaton = automatonOf(script)
  const offense = fight.offenses[other(victim)]
  const scheduled = automaton.starts.map((start) =>
    scheduledCurve(automaton, start, offense, fight.maxHealth[victim], maxWork),
  )
  if (scheduled.every((curve) => curve !== null)) return scheduled
  const setup = layOut(fight, script, maxWork, false)
  return setup.automaton.starts.map((start) => {
    const { falls, standing } = flow(setup, [start], victim === PLAYER ? { gauges: 'losses' } : {})
    const { times, chances, healthLost } = falls[victim]
    let health = fight.maxHealth[PLAYER]
    const healths = victim === PLAYER ? healthLost.map((lost) => (health -= lost)) : []
    // Curves are most of what a sweep keeps, and a copy has no room to spare.
    return { times: times.slice(), chances: chances.slice(), standing, healths }
  })
}

/** Joins the two sides' curves. */
export function scoreApart(player: Curves, enemy: Curves, fullHealth: number): Score {
  let win = 0
  let draw = 0
  let health = 0
  let winTurns = 0
  for (let start = 0; start < player.length; start++) {
    const { times: ownTimes, chances: ownChances, healths, standing: ownStanding } = player[start]
    const { times, chances, standing } = enemy[start]
    let stands = ownStanding
    draw += stands * standing
    for (let i = chances.length - 1, own = ownChances.length - 1; i >= 0; i--) {
      const time = times[i]
      while (own >= 0 && ownTimes[own] > time) stands += ownChances[own--]
      win += chances[i] * stands
      winTurns += chances[i] * stands * turnOf(time)
      if (stands > 0) health += chances[i] * (own < 0 ? fullHealth : healths[own])
    }
  }
  const starts = player.length
  return exactScoreOf(win / starts, draw / starts, health / fullHealth / starts, winTurns / starts)
}

/** Tells `each` the chance, for each time, that `first` falls then while `second` stands. */
export function fallsFirst(
  first: FallCurve,
  second: FallCurve,
  each: (time: number, chance: number) => void,
): void {
  let secondStands = second.standing
  for (let i = first.chances.length - 1, j = second.chances.length - 1; i >= 0; i--) {
    while (j >= 0 && second.times[j] > first.times[i]) secondStands += second.chances[j--]
    if (first.chances[i] * secondStands > 0) each(first.times[i], first.chances[i] * secondStands)
  }
}

/** The player's health from `time` on: the chance of each value from `lowest` up. */
interface HealthAt {
  readonly time: number
  readonly lowest: number
  readonly chances: Float64Array
}

const histories = new RecentCache<HealthAt[][]>(2_000_000, (list) =>
  list.flat().reduce((size, { chances }) => size + chances.length + 20, 1),
)

/** For each way that the duel can start, how the player's health goes when nothing ends the duel but its own fall. */
export function playerHealthHistories(
  fight: Fight,
  script: Script,
  maxWork: number,
): readonly (readonly HealthAt[])[] {
  const key = `${contentKey(script)}${fight.offenses[other(PLAYER)].key}${fight.maxHealth[PLAYER]},${maxWork}`
  return memoize(histories, key, () => {
    const setup = layOut(fight, script, maxWork, true)
    return setup.automaton.starts.map((start) => {
      const history: HealthAt[] = [{ time: 0, lowest: fight.maxHealth[PLAYER], chances: Float64Array.of(1) }]
      flow(setup, [start], {
        onPlayerHealth: (time, lowest, chances) => history.push({ time, lowest, chances }),
      })
      return history
    })
  })
}
