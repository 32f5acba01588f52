/**
 * Works formulas out in doubles, and decides every comparison and rounding as exact fractions would:
 * where a double lands too near a boundary to be trusted, the host works that part out again in fractions.
 */
import { amountIn } from './built-in-statuses'
import { cancels, least, most, NOISE, withoutNoise } from './doubles'
import * as host from './host'
import { ABOVE, BELOW, EQUAL, Op } from './kinds'
import { distance, foeOf, healthShare, nearestFoe } from './places'
import { Fighter, Value } from './shapes'
import { cells, now, state } from './state'

/** Nearer than this, digits that a subtraction has lost may decide. */
function doubtAround(value: f64): f64 {
  return 1e-6 + 1e-13 * abs(value)
}

export function valueOf(value: Value): f64 {
  if (value.op === Op.Constant) return value.constant
  return value.op === Op.Cell ? cells[value.at] : calculate(value)
}

/** As `valueOf`, with no call for what is read of the target either. */
function operand(value: Value): f64 {
  if (value.op === Op.Constant) return value.constant
  if (value.op === Op.Cell) return cells[value.at]
  const target = state.other
  if (target !== null) {
    if (value.op === Op.TargetCell) return cells[target.at + value.at]
    if (value.op === Op.OfTarget) {
      const known = value.byFighter![target.index]
      if (!isNaN(known)) return known
    }
  }
  return calculate(value)
}

/** The commonest come first, as a jump through a table costs more than a few tests. */
function calculate(value: Value): f64 {
  if (value.op < Op.Add) return read(value)
  const a = operand(value.a!)
  if (value.op > Op.Compare) return applyRarer(value, a)
  const b = operand(value.b!)
  if (value.op <= Op.Subtract) {
    const total = value.op === Op.Add ? a + b : a - b
    return cancels(total, a) ? whatIsLeft(value, a, total) : total
  }
  if (value.op === Op.Compare) return f64(compare(value, a, b))
  return finite(value, value.op === Op.Multiply ? a * b : value.op === Op.Divide ? a / b : a ** b)
}

function read(value: Value): f64 {
  if (value.op === Op.OfTarget) return ofTarget(value)
  if (value.op === Op.TargetCell) return cells[targetOf(value).at + value.at]
  if (value.op === Op.Turn) return now.turn
  if (value.op === Op.HealthShare) return healthShare(value.at)
  if (value.op === Op.Suffered) return amountIn(value.at)
  const owner = state.field.fighters[value.owner]
  if (value.op === Op.TargetIsFoe) return f64(targetOf(value).side !== owner.side)
  const foe = foeOf(owner, state.other)
  if (value.op === Op.Distance) return distance(owner, foe)
  return value.op === Op.OfFoe ? value.byFighter![foe.index] : cells[foe.at + value.at]
}

/** A part that follows from the target alone is worked out once for each. */
function ofTarget(value: Value): f64 {
  const known = value.byFighter!
  const index = targetOf(value).index
  if (isNaN(known[index])) known[index] = calculate(value.a!)
  return known[index]
}

function targetOf(value: Value): Fighter {
  const other = state.other
  return other !== null ? other : nearestFoe(state.field.fighters[value.owner])
}

function applyRarer(value: Value, a: f64): f64 {
  if (value.op === Op.If) return valueOf(a !== 0 ? value.b! : value.c!)
  if (value.op === Op.Min) return least(a, valueOf(value.b!))
  if (value.op === Op.Max) return most(a, valueOf(value.b!))
  if (value.op >= Op.Floor) if (value.op <= Op.Round) return roundAsOnPaper(value, a)
  switch (value.op) {
    case Op.IsPositive:
      return f64(a > 0)
    case Op.And:
      return f64(a !== 0 && valueOf(value.b!) !== 0)
    case Op.Or:
      return f64(a !== 0 || valueOf(value.b!) !== 0)
    case Op.Not:
      return f64(a === 0)
    case Op.Abs:
      return abs(a)
    case Op.Sqrt:
      return finite(value, sqrt(a))
    case Op.Exp:
      return finite(value, Math.exp(a))
    case Op.Ln:
      return finite(value, Math.log(a))
    default:
      return host.curveAt(value.exact!, a)
  }
}

/** Of a sum that cancels much of its first operand. */
function whatIsLeft(value: Value, a: f64, total: f64): f64 {
  const left = withoutNoise(total, abs(a))
  return abs(total) < 1e-9 * abs(a) && total !== 0 ? exactly(value, left) : left
}

function compare(value: Value, a: f64, b: f64): bool {
  const gap = a - b
  if (abs(gap) > doubtAround(a)) return (value.at & select(BELOW, ABOVE, gap < 0)) !== 0
  const ifEqual = (value.at & EQUAL) !== 0
  if (abs(gap) <= least(0.25, NOISE * abs(a))) return ifEqual
  return exactly(value, f64(ifEqual)) !== 0
}

function roundAsOnPaper(value: Value, a: f64): f64 {
  const edge = value.op === Op.Round ? nearest(2 * a) / 2 : nearest(a)
  const gap = abs(a - edge)
  if (gap > doubtAround(a)) return roundBy(value.op, a)
  const atEdge = roundBy(value.op, edge)
  return gap <= least(1e-6, NOISE * abs(a)) ? atEdge : exactly(value, atEdge)
}

/** Adding 0 turns -0 into 0. */
function roundBy(op: Op, a: f64): f64 {
  if (op === Op.Floor) return floor(a) + 0
  return (op === Op.Ceil ? ceil(a) : op === Op.Trunc ? trunc(a) : copysign(floor(abs(a) + 0.5), a)) + 0
}

/** The fractions say what is wrong with a result that is not finite, such as a division by zero. */
function finite(value: Value, result: f64): f64 {
  return abs(result) < 1e300 ? result : exactly(value, result)
}

/** A part that the engine put together, and no designer wrote, has no fractions to turn to. */
function exactly(value: Value, otherwise: f64): f64 {
  const exact = value.exact
  return exact === null ? otherwise : host.exactly(exact)
}
