import * as num from '../../../formula/num'
import type { InputError } from '../../../problem'
import type { Num } from '../../../formula/num'
import type { Status } from '../../../project/resolved'
import { both, fieldOf, other, sideOf, type Side, type Variable } from '../../variables'
import type { Script } from './script'

/** In the order in which they come within one moment. */
export const PHASES = [
  'begin',
  'bleed',
  'turn',
  'act',
  'move',
  'use',
  'attack',
  'shoot',
  'landed',
  'choose',
] as const
export type Phase = (typeof PHASES)[number]

/** A turn's moments: two bleeds, two sets of `turn` triggers, then the actions. The two fighters alternate. */
export const FIRST_TRIGGER_MOMENT = 2
export const FIRST_ACTION_MOMENT = 4
export const MOMENTS = 32

export interface Affliction {
  readonly status: Status
  readonly amount: Num
  readonly turns: number
}

/** A trigger whose formulas have been worked out, waiting for its chance to be rolled. */
export interface Firing {
  /** Set where one of its formulas failed, which only counts if its turn in the queue comes. */
  readonly fault?: InputError
  readonly owner: Side
  readonly trigger: number
  readonly chance: number
  readonly cooldown: number
  readonly amount: Num
  readonly turns: number
}

export interface FighterState {
  rounds: number
  actions: number
  turnsFiring: number
  hitsTaken: number
  counters: readonly number[]
  /** Turns left for each trigger, and then for each move. */
  cooldowns: readonly number[]
  active: readonly Affliction[]
  pending: readonly Affliction[]
}

/** The state of a duel in progress. The two healths are not in it: each solver tracks them in its own way. */
export interface DuelState {
  turn: number
  distance: number
  /** Who acts first unless the rules say otherwise. */
  coin: Side
  first: Side
  moment: number
  phase: Phase
  /** How many moves have been tried in this action. */
  tried: number
  attack: number
  shotsFired: number
  nextTrigger: number
  queue: readonly Firing[]
  readonly fighters: readonly [FighterState, FighterState]
}

/** The equally likely ways for a duel to start. */
export function openingStates(script: Script): DuelState[] {
  const { initiative } = script
  const coins: Side[] = initiative === 'player' ? [0] : initiative === 'enemy' ? [1] : [0, 1]
  return coins.map((coin) => ({
    turn: 1,
    distance: script.startDistance,
    coin,
    first: coin,
    moment: 0,
    phase: 'begin',
    tried: 0,
    attack: 0,
    shotsFired: 0,
    nextTrigger: 0,
    queue: [],
    fighters: both((side) => {
      const { clip, counters, triggers, moves } = script.parts[side]
      return {
        rounds: clip ?? Infinity,
        actions: 0,
        turnsFiring: 0,
        hitsTaken: 0,
        counters: counters.map(({ start }) => start),
        cooldowns: [...triggers, ...moves].map(() => 0),
        active: [],
        pending: [],
      }
    }),
  }))
}

/** Lists in a state are replaced, never changed, so copies can share them. */
export function copyOf(state: DuelState): DuelState {
  // Spelled out, as a spread is several times slower and this is most of the cost of tabulating the rules.
  const { turn, distance, coin, first, moment, phase, tried, attack, shotsFired, nextTrigger, queue } = state
  const fighters = [fighterCopy(state.fighters[0]), fighterCopy(state.fighters[1])] as const
  return {
    turn,
    distance,
    coin,
    first,
    moment,
    phase,
    tried,
    attack,
    shotsFired,
    nextTrigger,
    queue,
    fighters,
  }
}

function fighterCopy(fighter: FighterState): FighterState {
  const { rounds, actions, turnsFiring, hitsTaken, counters, cooldowns, active, pending } = fighter
  return { rounds, actions, turnsFiring, hitsTaken, counters, cooldowns, active, pending }
}

export function actorOf({ moment, first }: DuelState): Side {
  return moment % 2 === 0 ? first : other(first)
}

export function keyOf(state: DuelState): string {
  const { turn, distance, coin, first, moment, phase, tried, attack, shotsFired, nextTrigger } = state
  const parts: (number | string)[] = [
    turn,
    distance,
    4 * moment + 2 * first + coin,
    PHASES.indexOf(phase),
    tried,
    attack,
    shotsFired,
    nextTrigger,
  ]
  for (const {
    rounds,
    actions,
    turnsFiring,
    hitsTaken,
    counters,
    cooldowns,
    active,
    pending,
  } of state.fighters) {
    parts.push(rounds === Infinity ? '' : rounds, actions, turnsFiring, hitsTaken)
    for (let i = 0; i < counters.length; i++) parts.push(counters[i])
    for (let i = 0; i < cooldowns.length; i++) parts.push(cooldowns[i])
    parts.push(afflictionsKey(active), afflictionsKey(pending))
  }
  for (const { owner, trigger, chance, cooldown, amount, turns } of state.queue)
    parts.push(owner, trigger, chance, cooldown, num.numKey(amount), turns)
  // Joined in one go, the key is a short flat text rather than a tree of pieces.
  return parts.join()
}

function afflictionsKey(list: readonly Affliction[]): string {
  return list.reduce((key, { status, amount, turns }) => `${key}${status}${num.numKey(amount)}x${turns}`, '')
}

/** Statuses do not stack, so one that another outlasts at no smaller amount is dropped. */
export function withAffliction(list: readonly Affliction[], added: Affliction): readonly Affliction[] {
  const covers = (a: Affliction, b: Affliction): boolean =>
    a.status === b.status && a.turns >= b.turns && num.compare(a.amount, b.amount) >= 0
  if (list.some((entry) => covers(entry, added))) return list
  const kept = [...list.filter((entry) => !covers(added, entry)), added]
  return kept.sort((a, b) =>
    a.status === b.status ? num.compare(b.amount, a.amount) : a.status < b.status ? -1 : 1,
  )
}

/** The active one with the largest amount. */
export function suffered({ active }: FighterState, status: Status): Affliction | undefined {
  return active.find((entry) => entry.status === status)
}

export const STATUS_VARIABLES: Readonly<Record<Status, string>> = {
  stun: 'stunned',
  bleed: 'bleeding',
  fear: 'afraid',
}

/** The value of a changing variable other than health. */
export function stateValue(script: Script, state: DuelState, variable: Variable): number {
  const side = sideOf(variable)
  if (side === null) return variable === 'turn' ? state.turn : state.distance
  const fighter = state.fighters[side]
  const field = fieldOf(variable)
  if (field === 'hitsTaken' || field === 'turnsFiring') return fighter[field]
  const counter = script.parts[side].counters.findIndex(({ name }) => name === field)
  if (counter >= 0) return fighter.counters[counter]
  return Number(fighter.active.some(({ status }) => STATUS_VARIABLES[status] === field))
}

/** A time is turn × MOMENTS + moment. */
export function turnOf(time: number): number {
  return Math.floor(time / MOMENTS)
}
