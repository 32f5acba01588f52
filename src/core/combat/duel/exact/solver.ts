import { sumOf } from '../../../arithmetic'
import { RecentCache, memoize } from '../../../memo'
import { unlessItFails } from '../../../problem'
import { addAtTurn, type Course } from '../course'
import type { Fight } from '../fight'
import type { Script } from '../automaton/script'
import { MOMENTS } from '../automaton/state'
import { addWeight } from '../../shots/distribution'
import { both, ENEMY, PLAYER, type Both } from '../../variables'
import { fallCurves, fallsFirst, playerHealthHistories } from './apart'
import type { Budget } from './budget'
import { flow, type Falls } from './flow'
import { unlessTooLarge } from './too-large'
import { layOut, layOutInFull, type Layout } from './layout'
import { winByOutlasting } from './outlast'
import { layOutCounted } from './shot-count'

/** `win` is null where the fight is too large. `work` leaves out the tables that other fights share. */
interface Attempt {
  readonly win: number | null
  readonly work: number
}

const attempts = new RecentCache<Attempt>(30_000)

// Shortcuts work past the duel's end. Where a formula fails in one, the full grid decides whether any duel gets there.

/** The true win chance, or null where it would not fit in memory or in the budget. */
export function exactWin(fight: Fight, budget: Budget): number | null {
  const { apart } = fight.scripts
  const win = apart ? unlessItFails(() => winApart(fight, apart, budget.curve)) : undefined
  if (win !== undefined) return win
  return (apart ? attemptInFull(fight, budget) : attemptCoupled(fight, budget)).win
}

/** The work that this fight alone takes, cached or not. One that is too large counts as its whole budget. */
export function ownWork(fight: Fight, budget: Budget): number {
  return fight.scripts.apart ? 0 : attemptCoupled(fight, budget).work
}

function attemptCoupled(fight: Fight, budget: Budget): Attempt {
  return unlessItFails(() => attemptByShortcuts(fight, budget)) ?? attemptInFull(fight, budget)
}

function attemptByShortcuts(fight: Fight, budget: Budget): Attempt {
  const layout = unlessTooLarge(() => layOutCounted(fight, fight.scripts.trimmed, budget))
  if (!layout) return { win: null, work: budget.coupled }
  const shared = layout.sharedAs === null ? null : unlessTooLarge(() => winByOutlasting(fight, layout))
  if (shared !== null) return { win: Math.min(1, shared), work: 0 }
  return memoize(attempts, `${fight.key},${budget.coupled}`, () => attempt(() => layout, budget))
}

function attemptInFull(fight: Fight, budget: Budget): Attempt {
  return memoize(attempts, `${fight.key},${budget.coupled},full`, () =>
    attempt(() => layOutInFull(fight, fight.scripts.trimmed, budget.coupled), budget),
  )
}

function attempt(layoutOf: () => Layout, budget: Budget): Attempt {
  const result = unlessTooLarge(() => {
    const layout = layoutOf()
    return flow(layout, layout.automaton.starts, { winsOnly: true })
  })
  if (!result) return { win: null, work: budget.coupled }
  return { win: Math.min(1, sumOf(result.falls[ENEMY].chances)), work: result.work }
}

function winApart(fight: Fight, scripts: Both<Script>, maxWork: number): number | null {
  return unlessTooLarge(() => {
    const player = fallCurves(fight, scripts[PLAYER], PLAYER, maxWork)
    const enemy = fallCurves(fight, scripts[ENEMY], ENEMY, maxWork)
    let total = 0
    for (let start = 0; start < player.length; start++) total += fallsFirst(enemy[start], player[start])
    return Math.min(1, total / player.length)
  })
}

/** `healthLeft` is left empty unless it is asked for, as it costs more than the rest. */
export function exactCourse(fight: Fight, budget: Budget, withHealthLeft: boolean): Course | null {
  const { apart, trimmed } = fight.scripts
  return unlessTooLarge(() =>
    apart
      ? (unlessItFails(() => courseApart(fight, apart, budget.curve, withHealthLeft)) ??
        courseIn(layOutInFull(fight, trimmed, budget.coupled), fight, withHealthLeft))
      : courseOf(fight, trimmed, budget.coupled, withHealthLeft),
  )
}

/** The course of a script in which one side's health stops at 1. */
export function exactFlooredCourse(fight: Fight, script: Script, budget: Budget): Course | null {
  const isOneSided = script.parts.some(({ health }) => health === 'ignored')
  return unlessTooLarge(() => courseOf(fight, script, isOneSided ? budget.curve : budget.coupled, false))
}

function courseOf(fight: Fight, script: Script, maxWork: number, withHealthLeft: boolean): Course {
  return (
    unlessItFails(() => courseIn(layOut(fight, script, maxWork, withHealthLeft), fight, withHealthLeft)) ??
    courseIn(layOutInFull(fight, script, maxWork), fight, withHealthLeft)
  )
}

function courseIn(setup: Layout, fight: Fight, withHealthLeft: boolean): Course {
  const healthLeft = new Map<number, number>()
  const onWin = (health: number, chance: number): void =>
    addWeight(healthLeft, health / fight.maxHealth[PLAYER], chance)
  const { falls, standing } = flow(setup, setup.automaton.starts, withHealthLeft ? { onWin } : {})
  return { wins: byTurn(falls[ENEMY]), losses: byTurn(falls[PLAYER]), draw: standing, healthLeft, duels: 0 }
}

function byTurn({ times, chances }: Falls): number[] {
  const list: number[] = []
  times.forEach((time, i) => addAtTurn(list, Math.floor(time / MOMENTS), chances[i]))
  return list
}

function courseApart(fight: Fight, scripts: Both<Script>, maxWork: number, withHealthLeft: boolean): Course {
  const [player, enemy] = both((side) => fallCurves(fight, scripts[side], side, maxWork))
  const histories = withHealthLeft ? playerHealthHistories(fight, scripts[PLAYER], maxWork) : []
  const share = 1 / player.length
  const course = { wins: [], losses: [], draw: 0, healthLeft: new Map<number, number>(), duels: 0 }
  const record =
    (list: number[]) =>
    (time: number, chance: number): void =>
      addAtTurn(list, Math.floor(time / MOMENTS), share * chance)

  player.forEach((playerFalls, start) => {
    const enemyFalls = enemy[start]
    fallsFirst(enemyFalls, playerFalls, record(course.wins))
    fallsFirst(playerFalls, enemyFalls, record(course.losses))
    course.draw += share * playerFalls.standing * enemyFalls.standing
    const lastStand = playerFalls.standing > 0 ? Infinity : playerFalls.times[playerFalls.chances.length - 1]
    let next = 0
    histories[start]?.forEach(({ lowest, chances }, index, history) => {
      const until = Math.min(lastStand, history[index + 1]?.time ?? Infinity)
      let wins = 0
      while (next < enemyFalls.chances.length && enemyFalls.times[next] < until)
        wins += share * enemyFalls.chances[next++]
      if (wins > 0)
        chances.forEach((chance, i) =>
          addWeight(course.healthLeft, (lowest + i) / fight.maxHealth[PLAYER], wins * chance),
        )
    })
  })
  return course
}
