import { sumOf } from '../../../arithmetic'
import { RecentCache, memoize } from '../../../memo'
import { unlessItFails } from '../../../problem'
import { addAtTurn, type Course } from '../course'
import type { Fight } from '../fight'
import type { Script } from '../automaton/script'
import { hasLargeShield } from '../automaton/shields'
import { flooredScript } from '../automaton/slice'
import { turnOf } from '../automaton/state'
import { exactScoreOf, type Score } from '../score'
import { addWeight } from '../../shots/distribution'
import { both, ENEMY, other, PLAYER, type Both, type Side } from '../../variables'
import { fallsFirst, playerHealthHistories, scoreApart } from './apart'
import type { Budget } from './budget'
import { fallCurves } from './curves'
import { flow, type Falls } from './flow'
import { unlessTooLarge } from './too-large'
import { layOut, layOutInFull, type Layout } from './layout'
import { scoreByOutlasting } from './outlast'
import { courseWithShields, scoreWithShields } from './shielded'
import { layOutCounted } from './shot-count'

/** `score` is null where the fight is too large. `work` leaves out the tables that other fights share. */
interface Attempt {
  readonly score: Score | null
  readonly work: number
}

const attempts = new RecentCache<Attempt>(4000)

// Shortcuts work past the duel's end. Where a formula fails in one, the full grid decides whether any duel gets there.

/** Null where it would not fit in memory or in the budget. */
export function exactScore(fight: Fight, budget: Budget): Score | null {
  const { apart, unshielded } = fight.scripts
  if (unshielded) return scoreWithShields(fight, (pooled) => exactScore(pooled, budget))
  if (isLeftToSampler(fight, budget)) return null
  const score = apart ? unlessItFails(() => attemptApart(fight, apart, budget.curve)) : undefined
  if (score !== undefined) return score
  return (apart ? attemptInFull(fight, budget) : attemptCoupled(fight, budget)).score
}

function isLeftToSampler({ scripts }: Fight, budget: Budget): boolean {
  return budget.coupled < Infinity && hasLargeShield(scripts.trimmed)
}

/** The work that this fight alone takes, cached or not. One that is too large counts as its whole budget. */
export function ownWork(fight: Fight, budget: Budget): number {
  const pooled = fight.withShieldsAsHealth()
  if (isLeftToSampler(pooled, budget)) return budget.coupled
  return pooled.scripts.apart ? 0 : attemptCoupled(pooled, budget).work
}

function attemptCoupled(fight: Fight, budget: Budget): Attempt {
  return unlessItFails(() => attemptByShortcuts(fight, budget)) ?? attemptInFull(fight, budget)
}

function attemptByShortcuts(fight: Fight, budget: Budget): Attempt {
  const layout = unlessTooLarge(() => layOutCounted(fight, fight.scripts.trimmed, budget))
  if (!layout) return { score: null, work: budget.coupled }
  const shared = layout.sharedAs === null ? null : unlessTooLarge(() => scoreByOutlasting(fight, layout))
  if (shared !== null) return { score: shared, work: 0 }
  return memoize(attempts, `${fight.key},${budget.coupled}`, () => attempt(fight, () => layout, budget))
}

function attemptInFull(fight: Fight, budget: Budget): Attempt {
  return memoize(attempts, `${fight.key},${budget.coupled},full`, () =>
    attempt(fight, () => layOutInFull(fight, fight.scripts.trimmed, budget.coupled), budget),
  )
}

function attempt(fight: Fight, layoutOf: () => Layout, budget: Budget): Attempt {
  const solved = unlessTooLarge((): Attempt => {
    const layout = layoutOf()
    const { falls, standing, healthAtWins, work } = flow(layout, layout.automaton.starts, {
      winsOnly: true,
      gauges: 'wins',
    })
    const { times, chances } = falls[ENEMY]
    const win = sumOf(chances)
    const isUnhurt = layout.axes[PLAYER].by === 'nothing'
    const winTurns = sumOf(chances.map((chance, i) => chance * turnOf(times[i])))
    const healthLeft = isUnhurt ? win : healthAtWins / fight.maxHealth[PLAYER]
    return { score: exactScoreOf(win, standing, healthLeft, winTurns), work }
  })
  return solved ?? { score: null, work: budget.coupled }
}

function attemptApart(fight: Fight, scripts: Both<Script>, maxWork: number): Score | null {
  return unlessTooLarge(() =>
    scoreApart(
      fallCurves(fight, scripts[PLAYER], PLAYER, maxWork),
      fallCurves(fight, scripts[ENEMY], ENEMY, maxWork),
      fight.maxHealth[PLAYER],
    ),
  )
}

/** `healthLeft` is left empty unless it is asked for, as it costs more than the rest. */
export function exactCourse(fight: Fight, budget: Budget, withHealthLeft: boolean): Course | null {
  const { apart, trimmed, unshielded } = fight.scripts
  if (unshielded) return courseWithShields(fight, (pooled) => exactCourse(pooled, budget, withHealthLeft))
  if (isLeftToSampler(fight, budget)) return null
  return unlessTooLarge(() =>
    apart
      ? (unlessItFails(() => courseApart(fight, apart, budget.curve, withHealthLeft)) ??
        courseIn(layOutInFull(fight, trimmed, budget.coupled), fight, withHealthLeft))
      : courseOf(fight, trimmed, budget.coupled, withHealthLeft),
  )
}

/** The course where only the victim can fall, as the other's health stops at 1. */
export function exactFlooredCourse(shielded: Fight, victim: Side, budget: Budget): Course | null {
  const fight = shielded.withShieldsAsHealth()
  if (isLeftToSampler(fight, budget)) return null
  const { apart, whole } = fight.scripts
  const script = flooredScript(whole, other(victim))
  const isOneSided = script.parts.some(({ health }) => health === 'ignored')
  return unlessTooLarge(
    () =>
      (apart && unlessItFails(() => courseAlone(fight, apart[victim], victim, budget.curve))) ??
      courseOf(fight, script, isOneSided ? budget.curve : budget.coupled, false),
  )
}

function courseAlone(fight: Fight, script: Script, victim: Side, maxWork: number): Course {
  const curves = fallCurves(fight, script, victim, maxWork)
  const falls: number[] = []
  for (const { times, chances } of curves)
    chances.forEach((chance, i) => addAtTurn(falls, turnOf(times[i]), chance / curves.length))
  const draw = sumOf(curves.map(({ standing }) => standing)) / curves.length
  const [wins, losses] = victim === ENEMY ? [falls, []] : [[], falls]
  return { wins, losses, draw, healthLeft: new Map(), duels: 0 }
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
  times.forEach((time, i) => addAtTurn(list, turnOf(time), chances[i]))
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
      addAtTurn(list, turnOf(time), share * chance)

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
