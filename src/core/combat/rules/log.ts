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
