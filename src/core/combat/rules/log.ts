import type { Battle } from './battle'
import { COUNTERS, HEALTH } from './cells'

/**
 * What happens in a battle, in order, for a replay or a collector. A fighter is its position in listed order,
 * ours first, in the lineup of the latest `battle` event. A `label` is the name of the perk, status or move at work.
 */
export type BattleEvent =
  /** `health` and `counters` are each fighter's as the battle opens. */
  | {
      readonly kind: 'battle'
      readonly lineup: number
      readonly health: readonly number[]
      readonly counters: readonly (readonly number[])[]
    }
  | { readonly kind: 'rest' }
  | { readonly kind: 'turn'; readonly turn: number }
  | { readonly kind: 'order'; readonly order: readonly number[] }
  | { readonly kind: 'end'; readonly result: 'win' | 'loss' | 'draw' }
  | ({ readonly fighter: number } & FighterEvent)

type FighterEvent =
  | { readonly kind: 'ownTurn' | 'reload' | 'fall' | 'raised' }
  /** `label` is the status that cost it the action, or null where it had no pick that it could use. */
  | { readonly kind: 'lostAction'; readonly label: string | null }
  | { readonly kind: 'confused'; readonly label: string; readonly againstOwnSide: boolean }
  | { readonly kind: 'step'; readonly place: number }
  /** `move` is its position in the sheet's moves, or null for the usual attack. */
  | {
      readonly kind: 'move'
      readonly move: number | null
      readonly label: string
      readonly targets: readonly number[]
    }
  | {
      readonly kind: 'shot'
      readonly target: number
      readonly move: number | null
      /** The totals of `rules.rolls`, in order. */
      readonly dice: readonly number[]
      /** Null for a miss, whose amounts are all 0. */
      readonly outcome: string | null
      readonly rolled: number
      readonly damage: number
      /** The health that the target lost. */
      readonly dealt: number
    }
  /** `source` is the fighter whose shot, trigger or cost it was; for a bleed, the one who bleeds. */
  | {
      readonly kind: 'health'
      readonly source: number
      readonly label: string
      readonly by: number
      readonly now: number
    }
  | {
      readonly kind: 'counter' | 'supply'
      readonly name: string
      readonly label: string
      readonly by: number
      readonly now: number
    }
  | { readonly kind: 'pushed'; readonly label: string; readonly place: number }
  /** Null turns last until the battle ends. A built-in status starts in the next turn. */
  | {
      readonly kind: 'status'
      readonly source: number
      readonly status: string
      readonly stacks: number
      readonly turns: number | null
      readonly amount: number
    }
  /** It has `stacks` left, and at 0 the status has ended. */
  | { readonly kind: 'statusLost'; readonly status: string; readonly stacks: number }

export type Log = (event: BattleEvent) => void

interface Listener {
  readonly tell: Log
  /** The text that a handle stands for. */
  readonly text: (handle: number) => string
  readonly battle: () => Battle
  readonly cells: () => Float64Array
}

/** The functions of assembly/battle/log.ts. */
export function eventsFor({
  tell,
  text,
  battle,
  cells,
}: Listener): Record<string, (...numbers: number[]) => void> {
  const listed: number[] = []
  const plain = (kind: 'ownTurn' | 'reload' | 'fall' | 'raised') => (fighter: number) =>
    tell({ kind, fighter })
  const spent =
    (kind: 'counter' | 'supply') => (fighter: number, name: number, label: number, by: number, now: number) =>
      tell({ kind, fighter, name: text(name), label: text(label), by, now })
  const ofSheet = (move: number): number | null => (move === 0 ? null : move - 1)
  return {
    listed: (value) => listed.push(value),
    battle(lineup) {
      const { fighters } = battle().fields[lineup]
      tell({
        kind: 'battle',
        lineup,
        health: fighters.map(({ at }) => cells()[at + HEALTH]),
        counters: fighters.map(({ at, counters }) => counters.map((_, i) => cells()[at + COUNTERS + i])),
      })
    },
    rest: () => tell({ kind: 'rest' }),
    turn: (turn) => tell({ kind: 'turn', turn }),
    order: () => tell({ kind: 'order', order: listed.splice(0) }),
    end: (isWon, isLost) => tell({ kind: 'end', result: isWon ? 'win' : isLost ? 'loss' : 'draw' }),
    ownTurn: plain('ownTurn'),
    reload: plain('reload'),
    fall: plain('fall'),
    raised: plain('raised'),
    lostAction: (fighter, label) => tell({ kind: 'lostAction', fighter, label: text(label) }),
    confused: (fighter, label, againstOwnSide) =>
      tell({ kind: 'confused', fighter, label: text(label), againstOwnSide: againstOwnSide === 1 }),
    step: (fighter, place) => tell({ kind: 'step', fighter, place }),
    move: (fighter, move, label) =>
      tell({ kind: 'move', fighter, move: ofSheet(move), label: text(label), targets: listed.splice(0) }),
    shot: (fighter, target, move, outcome, rolled, damage, dealt) =>
      tell({
        kind: 'shot',
        fighter,
        target,
        move: ofSheet(move),
        dice: listed.splice(0),
        outcome: text(outcome),
        rolled,
        damage,
        dealt,
      }),
    health: (fighter, source, label, by, now) =>
      tell({ kind: 'health', fighter, source, label: text(label), by, now }),
    trimmed: (fighter, by, now) =>
      tell({ kind: 'health', fighter, source: fighter, label: 'Maximum health', by, now }),
    counter: spent('counter'),
    supply: spent('supply'),
    pushed: (fighter, label, place) => tell({ kind: 'pushed', fighter, label: text(label), place }),
    status: (fighter, source, id, stacks, turns, amount) =>
      tell({
        kind: 'status',
        fighter,
        source,
        status: text(id),
        stacks,
        turns: turns === Infinity ? null : turns,
        amount,
      }),
    statusLost: (fighter, id, stacks) => tell({ kind: 'statusLost', fighter, status: text(id), stacks }),
  }
}
