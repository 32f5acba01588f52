/** Binds each name that a formula can read to a number, or to the cell that holds it. */
import type { Formula } from '../../../formula/expr'
import * as num from '../../../formula/num'
import type { Num } from '../../../formula/num'
import { damageRate, MAX_HEALTH } from '../../../project/rates'
import type { Move, Rules } from '../../../project/resolved'
import { armorOf } from '../../setup/sheet'
import { statOn } from '../../setup/stats'
import type { Sheet } from '../../setup/types'
import type { Side } from '../../variables'
import type { Value } from '../battle'
import * as at from '../cells'
import { EQUAL, Op } from '../kinds'
import { scheduleOf, type Layout } from '../layout'
import { asValue, bindFormula, cell, comparison, operation, reading, type Bound } from './values'

/** One fighter of one lineup, while its formulas are compiled. */
export interface Owner {
  readonly rules: Rules
  readonly layout: Layout
  /** Everyone's, in listed order. */
  readonly sheets: readonly Sheet[]
  readonly sheet: Sheet
  /** The highest on each side. */
  readonly levels: readonly Num[]
  readonly index: number
  readonly side: Side
  readonly at: number
  /** Gathers the fighters' cells that the lineup's formulas read. */
  readonly cellsRead: Set<number>
}

/** The owner itself; the other fighter of the formula; or that one if it is a foe, and else the nearest foe. */
type Whose = 'self' | 'target' | 'foe'

/** An effect formula. `move` is what it reads as `skill`. */
export function effectValue(owner: Owner, formula: Formula, move?: Move): Value {
  return asValue(bindFormula(formula, (name) => bindName(owner, name, move)))
}

export function optionalValue(owner: Owner, formula: Formula | null | undefined): Value | null {
  return formula ? effectValue(owner, formula) : null
}

/** A formula of a `hit` or `hitTaken` trigger, in which the project's outcomes come before any other name. */
export function hitValue(owner: Owner, formula: Formula, move?: Move): Value {
  const bind = (name: string): Bound => {
    const outcome = owner.rules.outcomes.findIndex((row) => row.name === name)
    return outcome < 0 ? bindName(owner, name, move) : comparison(EQUAL, cell(at.SHOT_OUTCOME), outcome)
  }
  return asValue(bindFormula(formula, bind))
}

export function bindName(owner: Owner, name: string, move?: Move): Bound {
  const { layout, side } = owner
  const [head, field, key] = name.split('.') as [string, string?, string?]
  if (field === undefined) return bindBareName(owner, name)
  if (head === 'skill')
    return key === undefined
      ? (move?.stats?.get(field) ?? Number(field === 'heals' && move?.heals === true))
      : Number(move?.tags?.includes(key) ?? false)
  if (head === 'supplies') {
    const supply = supplyAt(layout, side, field)
    return supply === 0 ? 0 : cell(supply)
  }
  if (head === 'allies' || head === 'foes') {
    const of = head === 'allies' ? side : 1 - side
    if (field === 'level') return owner.levels[of]
    return field === 'standing' ? cell(at.STANDING + of) : reading(Op.HealthShare, of)
  }
  if (head === 'foe' || head === 'target') return bindField(owner, head, field, key)
  if (field === 'armor') return bySheet(owner, 'foe', (sheet) => armorOf(owner.sheet, sheet.usual.damageType))
  return bindField(owner, 'self', field, key)
}

/** 0 for a supply that nobody in the battle has. */
export function supplyAt({ supplies, suppliesAt }: Layout, side: Side, name: string): number {
  return supplies.includes(name) ? suppliesAt + side * supplies.length + supplies.indexOf(name) : 0
}

function bindBareName({ sheet, index }: Owner, name: string): Bound {
  if (name === 'level') return sheet.level
  return name === 'distance' ? reading(Op.Distance, 0, index) : WORKING_VALUES[name]
}

const WORKING_VALUES: Readonly<Record<string, Value>> = {
  turn: reading(Op.Turn),
  roll: cell(at.ROLL),
  stacks: cell(at.STACKS_READ),
  amount: cell(at.AMOUNT_READ),
  dealt: cell(at.SHOT_DEALT),
  multiplier: cell(at.SHOT_MULTIPLIER),
}

/** The names by which formulas read whether a built-in status is active. */
const FLAGS = new Map([
  ['stunned', 'stun'],
  ['bleeding', 'bleed'],
  ['afraid', 'fear'],
])

/** Something fixed about a fighter. It is a plain number where it is the same for everyone. */
export function bySheet({ sheet, sheets, index }: Owner, whose: Whose, read: (sheet: Sheet) => Num): Bound {
  const own = read(sheet)
  if (whose === 'self') return own
  const values = sheets.map(read)
  if (values.every((value) => num.compare(value, own) === 0)) return own
  return reading(whose === 'foe' ? Op.OfFoe : Op.OfTarget, 0, index, values.map(num.toFloat))
}

/** `offset` is counted from the fighter's first cell. */
function cellOf(owner: Owner, whose: Whose, offset: number): Value {
  owner.cellsRead.add(offset)
  if (whose === 'self') return cell(owner.at + offset)
  return reading(whose === 'foe' ? Op.FoeCell : Op.TargetCell, offset, owner.index)
}

function bindField(owner: Owner, whose: Whose, field: string, key?: string): Bound {
  const { layout, rules } = owner
  const fixed = (read: (sheet: Sheet) => Num): Bound => bySheet(owner, whose, read)
  const inCell = (offset: number): Value => cellOf(owner, whose, offset)
  const status = (id: string, isFlag: boolean): Bound => {
    const row = layout.statuses.indexOf(id)
    const offset = row >= 0 ? layout.statusesAt + at.STATUS_CELLS * row : scheduleOf(layout, id)?.at
    if (offset === undefined) return 0
    return row >= 0 && !isFlag ? inCell(offset) : operation(Op.IsPositive, inCell(offset))
  }

  if (key !== undefined) {
    if (field === 'status') return status(key, false)
    if (field === 'tags') return fixed((sheet) => Number(sheet.tags.includes(key)))
    return resistTimes(
      fixed((sheet) => sheet.resist.get(key) ?? 0),
      bindStat(owner, whose, damageRate(key)),
    )
  }
  if (field === 'health') return inCell(at.HEALTH)
  if (field === 'hitsTaken') return inCell(at.HITS_TAKEN)
  if (field === 'turnsFiring') return inCell(at.TURNS_FIRING)
  if (field === MAX_HEALTH && !layout.changingStats.includes(field)) return fixed((sheet) => sheet.maxHealth)
  if (field === 'armor') return fixed((sheet) => armorOf(sheet, owner.sheet.usual.damageType))
  const flagged = FLAGS.get(field)
  if (flagged) return status(flagged, true)
  const counter = rules.counters.findIndex(({ name }) => name === field)
  if (counter >= 0) return inCell(at.COUNTERS + counter)
  return bindStat(owner, whose, field)
}

export function bindStat(owner: Owner, whose: Whose, name: string): Bound {
  const stat = owner.layout.changingStats.indexOf(name)
  if (stat < 0) return bySheet(owner, whose, (sheet) => statOn(sheet, name))
  return cellOf(owner, whose, owner.layout.statsAt + stat)
}

/** The resist that is left once the damage that gets through is multiplied. */
export function resistTimes(resist: Bound, multiplier: Bound): Bound {
  if (multiplier === 1) return resist
  return operation(Op.Subtract, 1, operation(Op.Multiply, operation(Op.Subtract, 1, resist), multiplier))
}
