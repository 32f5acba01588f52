/**
 * Where no die decides anything but the damage, the duel is a schedule of wounds: walking, reloading and
 * sure triggers only say when each comes. The chance that each wound fells is then shared by every
 * weapon and range that deals the same wounds in the same order.
 */
import { RecentCache, memoize } from '../../../memo'
import { hashText } from '../../content-key'
import { Kind, type Automaton, type DuelNode } from '../automaton/automaton'
import { MOMENTS, turnOf } from '../automaton/state'
import { certain, type Distribution } from '../../shots/distribution'
import type { Offense, Situation } from '../../shots/offense'
import type { FallCurve } from './axis'
import { runOf, type Run } from './lone'
import { routesOf } from './survey'
import { isTooWide } from './too-large'

export interface Schedule {
  readonly times: readonly number[]
  /** For each time, its position in `kinds`. */
  readonly pattern: readonly number[]
  readonly patternKey: string
  /** A shot, or a loss of a set amount. */
  readonly kinds: readonly (Situation | number)[]
}

const MAX_WOUNDS = 20_000
const schedules = new WeakMap<Automaton, readonly Schedule[] | null>()

/** One for each way that the duel can start, if a script with one mortal side is a schedule. */
export function schedulesOf(automaton: Automaton): readonly Schedule[] | null {
  return memoize(schedules, automaton, () => {
    const found = automaton.starts.map((start) => scheduleFrom(start, automaton))
    return found.every((schedule) => schedule !== null) ? found : null
  })
}

function scheduleFrom(start: DuelNode, automaton: Automaton): Schedule | null {
  const times: number[] = []
  const pattern: number[] = []
  const kinds: (Situation | number)[] = []
  // An automaton has one object for each situation.
  const positions = new Map<Situation | number, number>()
  const { maxTurns } = automaton.script
  /** For each end of a turn that has been passed, that turn and how many wounds had come by then. */
  const passed = new Map<DuelNode, { readonly turn: number; readonly wounds: number }>()
  for (let node = start, turn = 1; ;) {
    if (node.kind === Kind.EndOfTurn) {
      const before = passed.get(node)
      if (before) repeat(times, pattern, before.wounds, turn - before.turn, maxTurns)
      if (before || turn === maxTurns) break
      passed.set(node, { turn: turn++, wounds: times.length })
      node = node.next
      continue
    }
    const routes = node.kind === Kind.Shot ? routesOf(node, automaton) : null
    if ((node.kind !== Kind.Health && routes?.length !== 1) || times.length > MAX_WOUNDS) return null
    const kind = node.situation ?? node.loss!
    times.push(turn * MOMENTS + node.moment)
    if (!positions.has(kind)) positions.set(kind, kinds.push(kind) - 1)
    pattern.push(positions.get(kind)!)
    node = routes ? routes[0].next : node.next
  }
  if (times.length > MAX_WOUNDS) return null
  return { times, pattern, kinds, patternKey: kinds.length === 1 ? '' : hashText(pattern.join()) }
}

/** Repeats the wounds from `first` on every `period` turns, until the duel ends or they are too many. */
function repeat(times: number[], pattern: number[], first: number, period: number, maxTurns: number): void {
  for (let i = first; i < times.length && times.length <= MAX_WOUNDS; i++) {
    if (turnOf(times[i]) + period > maxTurns) return
    times.push(times[i] + period * MOMENTS)
    pattern.push(pattern[i])
  }
}

/** Sizes are in doubles. */
const runs = new RecentCache<Run>(500_000, ({ falls }) => 3 * falls.length + 70)

/** Null where a shot depends on health, or is too wide. */
export function runOn(schedule: Schedule, offense: Offense, maxHealth: number, maxWork: number): Run | null {
  const wounds: Distribution[] = []
  let key = `${schedule.patternKey}${maxHealth},${maxWork}`
  for (const kind of schedule.kinds) {
    const table = typeof kind === 'number' ? undefined : offense.aim(kind).only
    if (table === null || (table && isTooWide(table, maxHealth, maxWork))) return null
    wounds.push(table ? table.amounts : certain(kind as number))
    key += wounds[wounds.length - 1].key
  }

  const { times, pattern } = schedule
  let run = runs.get(key)
  if (!run || (run.falls.length < times.length && run.standing.at(-1) !== 0)) {
    runs.set(key, (run = runOf(pattern, wounds, maxHealth, maxWork)))
  }
  return run
}

export function curveOf({ times }: Schedule, run: Run): FallCurve {
  const count = Math.min(times.length, run.falls.length)
  return {
    times,
    chances: count < run.falls.length ? run.falls.subarray(0, count) : run.falls,
    standing: run.standing[count - 1] ?? 1,
    healths: run.healths,
  }
}
