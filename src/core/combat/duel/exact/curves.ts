/** When one side falls, if nothing else ends the duel. One curve serves every fight with the same attacker and target. */
import { memoize } from '../../../memo'
import { contentKey } from '../../content-key'
import type { Fight } from '../fight'
import { automatonOf } from '../automaton/automaton'
import { countingOf } from '../automaton/firing-range'
import type { Script } from '../automaton/script'
import { turnOf } from '../automaton/state'
import type { Offense } from '../../shots/offense'
import { other, PLAYER, type Side } from '../../variables'
import type { FallCurve } from './axis'
import { flow } from './flow'
import { layOut } from './layout'
import { runIn, type Run } from './lone'
import { curveOf, runOn, schedulesOf } from './schedule'
import { TooLarge, unlessTooLarge } from './too-large'

/** One for each way that the duel can start. */
export type Curves = readonly FallCurve[]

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
    entry = { scriptKey, maxHealth, maxWork, curves: solveCurves(fight, script, victim, maxWork) }
    if (list.unshift(entry) > MAX_KNOWN) list.pop()
  }
  if (!entry.curves) throw new TooLarge()
  return entry.curves
}

function solveCurves(fight: Fight, script: Script, victim: Side, maxWork: number): Curves | null {
  return unlessTooLarge(
    () =>
      scheduledCurves(fight, script, victim, maxWork) ??
      unlessTooLarge(() => countedCurves(fight, script, victim, maxWork)) ??
      followedCurves(fight, script, victim, maxWork),
  )
}

function scheduledCurves(fight: Fight, script: Script, victim: Side, maxWork: number): Curves | null {
  const schedules = schedulesOf(automatonOf(script))
  if (!schedules) return null
  const curves: FallCurve[] = []
  for (const schedule of schedules) {
    const run = runOn(schedule, fight.offenses[other(victim)], fight.maxHealth[victim], maxWork)
    if (!run) return null
    curves.push(curveOf(schedule, run))
  }
  return curves
}

/** For shots that come on a schedule, but read their target's health or its run of hits. */
function countedCurves(fight: Fight, script: Script, victim: Side, maxWork: number): Curves | null {
  const counting = countingOf(script)
  const range = counting.firingRanges[victim]
  const schedules = range && schedulesOf(automatonOf(counting.script))
  if (!schedules) return null
  const run = runOnRange(fight, range, victim, maxWork)
  return schedules.map((schedule) => curveOf(schedule, run))
}

function followedCurves(fight: Fight, script: Script, victim: Side, maxWork: number): Curves {
  const setup = layOut(fight, script, maxWork, false)
  return setup.automaton.starts.map((start) => {
    const { falls, standing } = flow(setup, [start], victim === PLAYER ? { gauges: 'losses' } : {})
    const { times, chances, healthLost } = falls[victim]
    // Curves are most of what a sweep keeps, so both lists share one buffer with no room to spare.
    const lists = new Float64Array((victim === PLAYER ? 2 : 1) * chances.length)
    const healths = lists.subarray(chances.length)
    lists.set(chances)
    for (let i = 0, health = fight.maxHealth[PLAYER]; i < healths.length; i++)
      healths[i] = health -= healthLost[i]
    return { times: times.slice(), chances: lists.subarray(0, chances.length), standing, healths }
  })
}

const rangeRuns = new WeakMap<Offense, Map<string, Run | null>>()

/** What each shot in turn does on a firing range. Only the player's run has true healths. */
export function runOnRange(fight: Fight, range: Script, victim: Side, maxWork: number): Run {
  const full = fight.maxHealth[victim]
  const runs = memoize(rangeRuns, fight.offenses[other(victim)], () => new Map())
  const run = memoize(runs, `${contentKey(range)}${full},${maxWork}`, () =>
    unlessTooLarge(() => {
      const [curve] =
        scheduledCurves(fight, range, victim, maxWork) ?? followedCurves(fight, range, victim, maxWork)
      return byShot(curve, full)
    }),
  )
  if (!run) throw new TooLarge()
  return run
}

/** A range has one shot a turn, and its curve leaves out those that change nothing. */
function byShot(curve: FallCurve, full: number): Run {
  const { times, chances } = curve
  const shots = chances.length > 0 ? turnOf(times[chances.length - 1]) : 0
  const run = runIn(new Float64Array(3 * shots))
  for (let shot = shots - 1, i = chances.length - 1, stands = curve.standing; shot >= 0; shot--) {
    run.healths[shot] = curve.healths[i] ?? full
    run.standing[shot] = stands
    if (i >= 0 && turnOf(times[i]) === shot + 1) stands += run.falls[shot] = chances[i--]
  }
  return run
}
