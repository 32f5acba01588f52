/** Quick forms of the tests that can have a move passed over. */
import type { Cost, Sieve, Value } from '../battle'
import { ABOVE, BELOW, EQUAL, Funds, Op } from '../kinds'
import type { Owner } from './names'

/** The tests that the rules make first, and without a branch. */
export interface Gate {
  readonly blockerAt: number
  readonly fundsAt: number
  readonly price: number
  /** With the cooldown and the candidates, these are all the move's tests. */
  readonly isAll: boolean
}

export function gateOf(
  blockersAt: readonly number[],
  requires: Value | null,
  costs: readonly Cost[],
  needsRounds: boolean,
): Gate {
  const first = costs.at(0)
  // `requires` is read before any cost, and may fail.
  const cost =
    requires === null && first?.amount.op === Op.Constant && first.funds !== Funds.health ? first : null
  return {
    blockerAt: blockersAt[0] ?? 0,
    fundsAt: cost?.at ?? 0,
    price: Math.max(0, cost?.amount.constant ?? 0),
    isAll:
      blockersAt.length <= 1 && !needsRounds && requires === null && costs.length === Number(cost !== null),
  }
}

export function sieveOf(owner: Owner, condition: Value): Sieve {
  const readsAt = thresholdCellOf(owner, condition)
  const nothingSeen = (): number[] =>
    Array.from({ length: 4 * owner.sheets.length }, (_, i) => (i % 2 === 0 ? Infinity : -Infinity))
  return { condition, readsAt: readsAt ?? 0, seen: readsAt === null ? null : nothingSeen() }
}

/** The target's cell, for a condition that reads no other and changes at most once as that grows. */
function thresholdCellOf(owner: Owner, condition: Value): number | null {
  const { op, at, a } = condition
  if (op === Op.Not) return thresholdCellOf(owner, a!)
  // Only a stat can be below 0, and so hold on both sides of it.
  if (op === Op.TargetCell) return at < owner.layout.statsAt ? at : null
  const isOrdering = op === Op.Compare && at !== EQUAL && at !== (BELOW | ABOVE)
  return isOrdering || op === Op.IsPositive ? steadyCellOf(condition) : null
}

// prettier-ignore
const STEADY_OPS = new Set([Op.Add, Op.Subtract, Op.Multiply, Op.Divide, Op.Min, Op.Max, Op.Floor, Op.Ceil, Op.Trunc, Op.Round])

/** The target's cell with which one operand only rises or only falls, where the other is fixed for each target. */
function steadyCellOf({ op, a, b }: Value): number | null {
  const isFixed = (value: Value | null): boolean =>
    !value || value.op === Op.Constant || value.op === Op.OfTarget
  const moving = isFixed(b) ? a : isFixed(a) && op !== Op.Divide ? b : null
  if (moving?.op === Op.TargetCell) return moving.at
  return moving && STEADY_OPS.has(moving.op) ? steadyCellOf(moving) : null
}
