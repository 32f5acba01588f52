/**
 * Where no die bears on both fighters' health, each side has a curve of when it falls, and the duel
 * goes to whoever falls later.
 */
import { RecentCache, memoize } from '../../../memo'
import { contentKey } from '../../content-key'
import type { Fight } from '../fight'
import type { Script } from '../automaton/script'
import { turnOf } from '../automaton/state'
import { exactScoreOf, type Score } from '../score'
import { other, PLAYER } from '../../variables'
import type { FallCurve } from './axis'
import type { Curves } from './curves'
import { flow } from './flow'
import { layOut } from './layout'

/** Joins the two sides' curves. */
export function scoreApart(player: Curves, enemy: Curves, fullHealth: number): Score {
  let win = 0
  let draw = 0
  let health = 0
  let winTurns = 0
  for (let start = 0; start < player.length; start++) {
    const { times: ownTimes, chances: ownChances, healths, standing: ownStanding } = player[start]
    const { times, chances, standing } = enemy[start]
    // The sign tells V8 that this is a number, which it would else box at every step of the loop.
    let stands = +ownStanding
    draw += stands * standing
    let own = ownChances.length - 1
    let i = chances.length - 1
    if (stands === 0) while (i >= 0 && times[i] >= ownTimes[own]) i--
    for (; i >= 0; i--) {
      if (chances[i] === 0) continue
      const time = times[i]
      while (own >= 0 && ownTimes[own] > time) stands += ownChances[own--]
      win += chances[i] * stands
      winTurns += chances[i] * stands * turnOf(time)
      if (stands > 0) health += chances[i] * (own < 0 ? +fullHealth : healths[own])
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
