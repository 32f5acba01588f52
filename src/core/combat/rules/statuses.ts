/** The rows of `statuses`, on their bearers. */
import type { BattleState, Fighter, Status } from './battle'
import { cure } from './built-in-statuses'
import { AMOUNT, BORNE, SOURCE, STACKS, TURNS_LEFT } from './cells'
import { scheduleOf } from './layout'
import { workOutStats } from './stats'

/** Lets formulas read the `stacks` and `amount` of the status at `at`. False where it is not borne. */
export function readStatus(state: BattleState, at: number): boolean {
  if (state.cells[at + STACKS] === 0) return false
  state.stacks = state.cells[at + STACKS]
  state.amount = state.cells[at + AMOUNT]
  return true
}

export function applyStatus(
  state: BattleState,
  source: Fighter,
  bearer: Fighter,
  status: Status,
  turns: number,
  amount: number,
): void {
  const { cells } = state
  const { at, row } = status
  if (mustEnd(state, status)) return
  if (row.opposes !== null && weaken(state, bearer, row.opposes)) return
  const keepsPicks = state.battle.setup.rules.confusion?.keepsPicks && confusionOf(state, bearer) !== null
  const before = cells[at + STACKS]
  if (before === 0) cells[bearer.at + BORNE]++
  cells[at + STACKS] = Math.min(row.stacks, before + 1)
  cells[at + TURNS_LEFT] = row.restarts ? turns : Math.max(cells[at + TURNS_LEFT], turns)
  cells[at + AMOUNT] = before === 0 ? amount : Math.max(cells[at + AMOUNT], amount)
  if (row.endsWithSource) cells[at + SOURCE] = source.index + 1
  if (status.changes.length > 0) workOutStats(state, bearer)
  const { picksAt, picks } = state.battle.layout
  if (
    picks > 0 &&
    !keepsPicks &&
    cells[at + STACKS] > before &&
    (row.confuses !== null || skipChance(state, status) >= 1)
  )
    cells.fill(0, bearer.at + picksAt, bearer.at + picksAt + picks)
  state.log?.({
    kind: 'status',
    fighter: bearer.index,
    source: source.index,
    status: row.id,
    stacks: cells[at + STACKS],
    turns: cells[at + TURNS_LEFT] === Infinity ? null : cells[at + TURNS_LEFT],
    amount: cells[at + AMOUNT],
  })
  for (const borne of bearer.statuses)
    if (borne.endsWhen !== null && cells[borne.at + STACKS] > 0 && mustEnd(state, borne))
      endStatus(state, bearer, borne)
}

function mustEnd(state: BattleState, { endsWhen }: Status): boolean {
  state.other = null
  return endsWhen !== null && endsWhen.in(state) !== 0
}

/** Takes one stack. False where the fighter does not have that status. */
function weaken(state: BattleState, bearer: Fighter, id: string): boolean {
  const { cells, battle } = state
  const schedule = scheduleOf(battle.layout, id)
  if (schedule) return cure(state, bearer, schedule)
  const status = bearer.statuses.find(({ row }) => row.id === id)
  if (!status || cells[status.at + STACKS] === 0) return false
  if (cells[status.at + STACKS] === 1) endStatus(state, bearer, status)
  else {
    const stacks = --cells[status.at + STACKS]
    workOutStats(state, bearer)
    state.log?.({ kind: 'statusLost', fighter: bearer.index, status: id, stacks })
  }
  return true
}

export function endStatus(state: BattleState, bearer: Fighter, status: Status): void {
  const { cells } = state
  const { at } = status
  if (cells[at + STACKS] === 0) return
  cells[at + STACKS] = cells[at + TURNS_LEFT] = cells[at + AMOUNT] = cells[at + SOURCE] = 0
  cells[bearer.at + BORNE]--
  if (status.changes.length > 0) workOutStats(state, bearer)
  state.log?.({ kind: 'statusLost', fighter: bearer.index, status: status.row.id, stacks: 0 })
}

export function endAllStatuses(state: BattleState, bearer: Fighter): void {
  for (const status of bearer.statuses) endStatus(state, bearer, status)
  for (const schedule of state.battle.layout.schedules) cure(state, bearer, schedule)
}

export function endStatusesFrom(state: BattleState, source: Fighter): void {
  for (let i = 0; i < source.statuses.length; i++) {
    if (!source.statuses[i].row.endsWithSource) continue
    for (const bearer of state.field.fighters) {
      const status = bearer.statuses[i]
      if (state.cells[status.at + SOURCE] === source.index + 1) endStatus(state, bearer, status)
    }
  }
}

/** Takes a turn from the bearer's statuses of one timing. */
export function countDown({ cells }: BattleState, bearer: Fighter, ownTurns: boolean): void {
  if (cells[bearer.at + BORNE] === 0) return
  for (const { at, countsOwnTurns } of bearer.statuses)
    if (countsOwnTurns === ownTurns && cells[at + TURNS_LEFT] > 0) cells[at + TURNS_LEFT]--
}

export function endSpentStatuses(state: BattleState, bearer: Fighter, ownTurns: boolean): void {
  if (state.cells[bearer.at + BORNE] === 0) return
  for (const status of bearer.statuses)
    if (status.endsInOwnTurn === ownTurns && state.cells[status.at + TURNS_LEFT] <= 0)
      endStatus(state, bearer, status)
}

/** 0 where the status is not borne. */
export function skipChance(state: BattleState, { at, skips }: Status): number {
  if (skips === null || !readStatus(state, at)) return 0
  state.other = null
  return skips.in(state)
}

/** The last of its statuses that confuses, if any. */
export function confusionOf({ cells }: BattleState, bearer: Fighter): Status | null {
  if (cells[bearer.at + BORNE] === 0) return null
  for (let i = bearer.statuses.length - 1; i >= 0; i--) {
    const status = bearer.statuses[i]
    if (cells[status.at + STACKS] > 0 && status.row.confuses !== null) return status
  }
  return null
}
