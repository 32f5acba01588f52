import type { Cell } from '../../boards/cell'
import { solverOf } from '../../boards/solvers'
import { unlessFaultyAsync } from '../../problem'
import type { Knob } from '../numbers/knob'
import { finestStep, snap, type Span } from '../numbers/span'
import type { Trials } from '../trials'

/** Beyond this, one hit more or less is nothing that a player feels. */
const MAX_HITS = 12

/** From `value` upwards, felling the enemy takes `after` typical hits in place of `before`. */
export interface Breakpoint {
  readonly value: number
  readonly before: number
  readonly after: number
}

/** Between the values plotted, each change is pinned down as finely as the number is written, whatever the span's step. */
export async function findBreakpoints(
  trials: Trials,
  knob: Knob,
  span: Span,
  plotted: readonly number[],
  cell: Cell,
): Promise<Breakpoint[]> {
  const { hitsToFell } = solverOf(cell.board)
  if (!hitsToFell) return []
  const variant = await trials.at(trials.origin).variantOf(cell)
  const fine = { ...span, step: finestStep(knob, [span.from, span.step]) }
  const known = new Map<number, number | null>()
  const hitsAt = async (value: number): Promise<number | null> => {
    if (!known.has(value))
      known.set(value, await unlessFaultyAsync(() => hitsToFell(trials.at([value]).project(), cell, variant)))
    return known.get(value)!
  }
  const found: Breakpoint[] = []
  async function narrow(low: number, high: number): Promise<void> {
    const [before, after] = [await hitsAt(low), await hitsAt(high)]
    if (before === after || Math.min(before ?? Infinity, after ?? Infinity) > MAX_HITS) return
    const middle = snap(fine, (low + high) / 2)
    if (middle <= low || middle >= high) {
      if (before !== null && after !== null) found.push({ value: high, before, after })
      return
    }
    await narrow(low, middle)
    await narrow(middle, high)
  }
  for (let at = 1; at < plotted.length; at++) await narrow(plotted[at - 1], plotted[at])
  return found
}
