/** Stun, bleed and fear, which start in the turn after they are applied and never stack. */
import type { Status } from '../../project/resolved'
import type { BattleState, Fighter } from './battle'
import type { Schedule } from './layout'

/** An empty cell is 0, so this stands for a status that is active with an amount of 0. */
const NO_AMOUNT = Number.MIN_VALUE

interface BuiltIn {
  /** The name by which formulas read whether it is active. */
  readonly flag: string
  readonly turns: number
  /** From the amount that the trigger gave, if any. */
  readonly amount: (given: number | null, victim: Fighter) => number
}

export const BUILT_IN: Readonly<Record<Status, BuiltIn>> = {
  stun: { flag: 'stunned', turns: 1, amount: () => 0 },
  bleed: {
    flag: 'bleeding',
    turns: Infinity,
    amount: (given, victim) => Math.max(1, given ?? Math.floor(victim.maxHealth / 20)),
  },
  fear: { flag: 'afraid', turns: 1, amount: (given) => Math.max(0, given ?? 2) },
}

export function suffers({ cells }: BattleState, fighter: Fighter, schedule: Schedule | null): boolean {
  return schedule !== null && cells[fighter.at + schedule.at] > 0
}

export function amountSuffered({ cells }: BattleState, fighter: Fighter, schedule: Schedule): number {
  const amount = cells[fighter.at + schedule.at]
  return amount === NO_AMOUNT ? 0 : amount
}

export function afflict(
  state: BattleState,
  source: Fighter,
  victim: Fighter,
  { status, at, length }: Schedule,
  turns: number,
  amount: number,
): void {
  const { cells } = state
  const isForGood = turns >= state.battle.maxTurns
  const first = victim.at + at
  for (let cell = first + (isForGood ? length - 1 : turns); cell > first; cell--)
    cells[cell] = Math.max(cells[cell], amount, NO_AMOUNT)
  state.log?.({
    kind: 'status',
    fighter: victim.index,
    source: source.index,
    status,
    stacks: 1,
    turns: isForGood ? null : turns,
    amount,
  })
}

/** Ends it, whether active or waiting. False where there was none. */
export function cure(state: BattleState, fighter: Fighter, { status, at, length }: Schedule): boolean {
  const first = fighter.at + at
  if (state.cells[first] === 0 && state.cells[first + 1] === 0) return false
  state.cells.fill(0, first, first + length)
  state.log?.({ kind: 'statusLost', fighter: fighter.index, status, stacks: 0 })
  return true
}

/** Moves every schedule on to a new turn. */
export function advanceSchedules(state: BattleState): void {
  const { cells } = state
  for (const schedule of state.battle.layout.schedules) {
    for (const fighter of state.field.fighters) {
      const first = fighter.at + schedule.at
      if (cells[first + 1] === 0) cure(state, fighter, schedule)
      const last = first + schedule.length - 1
      for (let cell = first; cell < last && (cell === first || cells[cell] > 0); cell++)
        cells[cell] = cells[cell + 1]
    }
  }
}
