/** The rows of `statuses`, on their bearers. */
import { cure } from './built-in-statuses'
import { AMOUNT, SOURCE, STACKS, STATUS_BITS, TURNS_LEFT } from './cells'
import { exceeds, least, most } from './doubles'
import { valueOf } from './formula'
import { Confuses } from './kinds'
import * as log from './log'
import { Fighter, Status } from './shapes'
import { isLogged, cells, state } from './state'
import { borneBy, readStatus, setBorne, workOutStats } from './stats'

/** False only where no status costs it actions or confuses it. */
export function mayBeHindered(fighter: Fighter): bool {
  return (borneBy(fighter) & fighter.hindering) !== 0
}

export function applyStatus(source: Fighter, bearer: Fighter, status: Status, turns: f64, amount: f64): void {
  const at = status.at
  if (mustEnd(status) || weakenOpposite(bearer, status)) return
  const keepsPicks = state.battle.confusionKeepsPicks && confusionOf(bearer) !== null
  const before = cells[at + STACKS]
  setBorne(bearer, borneBy(bearer) | status.bit)
  cells[at + STACKS] = least(status.mostStacks, before + 1)
  cells[at + TURNS_LEFT] = status.restarts ? turns : most(cells[at + TURNS_LEFT], turns)
  const amountBefore = cells[at + AMOUNT]
  cells[at + AMOUNT] = before === 0 ? amount : most(cells[at + AMOUNT], amount)
  if (status.endsWithSource) cells[at + SOURCE] = source.index + 1
  if (status.changes.length > 0 && (cells[at + STACKS] > before || amount > amountBefore))
    workOutStats(bearer)
  if (
    state.battle.picks > 0 &&
    !keepsPicks &&
    cells[at + STACKS] > before &&
    (status.confuses !== Confuses.nobody || alwaysSkips(status))
  )
    dropPicks(bearer)
  if (isLogged)
    log.status(
      bearer.index,
      source.index,
      status.id,
      cells[at + STACKS],
      cells[at + TURNS_LEFT],
      cells[at + AMOUNT],
    )
  for (let i = 0; i < bearer.conditional.length; i++) {
    const borne = bearer.conditional[i]
    if (cells[borne.at + STACKS] > 0 && mustEnd(borne)) endStatus(bearer, borne)
  }
}

export function dropPicks(fighter: Fighter): void {
  for (let i = 0; i < state.battle.picks; i++) cells[fighter.at + state.battle.picksAt + i] = 0
}

function mustEnd(status: Status): bool {
  state.other = null
  return status.endsWhen !== null && valueOf(status.endsWhen!) !== 0
}

/** Takes one stack of the status that this one opposes. False where the fighter has none. */
function weakenOpposite(bearer: Fighter, applied: Status): bool {
  if (applied.opposesBuiltIn !== null) return cure(bearer, applied.opposesBuiltIn!)
  if (applied.opposes < 0) return false
  const status = bearer.statuses[applied.opposes]
  const stacks = cells[status.at + STACKS]
  if (stacks <= 1) endStatus(bearer, status)
  else {
    cells[status.at + STACKS] = stacks - 1
    workOutStats(bearer)
    if (isLogged) log.statusLost(bearer.index, status.id, stacks - 1)
  }
  return stacks > 0
}

export function endStatus(bearer: Fighter, status: Status): void {
  const at = status.at
  if (cells[at + STACKS] === 0) return
  cells[at + STACKS] = 0
  cells[at + TURNS_LEFT] = 0
  cells[at + AMOUNT] = 0
  cells[at + SOURCE] = 0
  if (bearer.statuses.length <= STATUS_BITS || !bearsAnyWith(bearer, status.bit))
    setBorne(bearer, borneBy(bearer) & ~status.bit)
  if (status.changes.length > 0) workOutStats(bearer)
  if (isLogged) log.statusLost(bearer.index, status.id, 0)
}

function bearsAnyWith(bearer: Fighter, bit: i32): bool {
  const statuses = bearer.statuses
  for (let i = ctz(bit); i < statuses.length; i += STATUS_BITS)
    if (cells[statuses[i].at + STACKS] > 0) return true
  return false
}

export function endAllStatuses(bearer: Fighter): void {
  const schedules = state.battle.schedules
  for (let i = 0; i < bearer.statuses.length && borneBy(bearer) !== 0; i++)
    endStatus(bearer, bearer.statuses[i])
  for (let i = 0; i < schedules.length; i++) cure(bearer, schedules[i])
}

export function endStatusesFrom(source: Fighter): void {
  const fighters = state.field.fighters
  for (let i = 0; i < source.statuses.length; i++) {
    if (!source.statuses[i].endsWithSource) continue
    for (let f = 0; f < fighters.length; f++) {
      const status = fighters[f].statuses[i]
      if (cells[status.at + SOURCE] === source.index + 1) endStatus(fighters[f], status)
    }
  }
}

/** Takes a turn from each status that it bears, of those that count its own turns or else of the others. */
export function countDown(bearer: Fighter, isOwnTurn: bool): void {
  const statuses = bearer.statuses
  for (let bits = borneBy(bearer); bits !== 0; bits &= bits - 1)
    for (let i = ctz(bits); i < statuses.length; i += STATUS_BITS) {
      const status = statuses[i]
      if (status.countsOwnTurns === isOwnTurn && cells[status.at + TURNS_LEFT] > 0)
        cells[status.at + TURNS_LEFT] -= 1
    }
}

export function endSpentStatuses(bearer: Fighter, isOwnTurn: bool): void {
  const statuses = bearer.statuses
  for (let bits = borneBy(bearer); bits !== 0; bits &= bits - 1)
    for (let i = ctz(bits); i < statuses.length; i += STATUS_BITS) {
      const status = statuses[i]
      if (cells[status.at + TURNS_LEFT] <= 0 && status.endsInOwnTurn === isOwnTurn) endStatus(bearer, status)
    }
}

/** 0 where the status is not borne. */
export function skipChance(status: Status): f64 {
  if (status.skips === null || !readStatus(status.at)) return 0
  state.other = null
  return valueOf(status.skips!)
}

export function alwaysSkips(status: Status): bool {
  return !exceeds(1, skipChance(status))
}

/** The last of its statuses that confuses, if any. */
export function confusionOf(bearer: Fighter): Status | null {
  const confusing = bearer.confusing
  if (!mayBeHindered(bearer)) return null
  for (let i = confusing.length - 1; i >= 0; i--) if (cells[confusing[i].at + STACKS] > 0) return confusing[i]
  return null
}
