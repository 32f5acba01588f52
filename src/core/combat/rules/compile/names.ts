/** Binds each name that a formula can read to a number, or to the cell that holds it. */
import { calculation, type Binding, type Calculate } from '../../../formula/doubles'
import type { Formula } from '../../../formula/expr'
import * as num from '../../../formula/num'
import type { Num } from '../../../formula/num'
import { damageRate, MAX_HEALTH } from '../../../project/rates'
import type { Move, Rules } from '../../../project/resolved'
import { armorOf } from '../../setup/sheet'
import { statOn } from '../../setup/stats'
import type { Sheet } from '../../setup/types'
import type { Side } from '../../variables'
import type { BattleState, Fighter, Value } from '../battle'
import { BUILT_IN } from '../built-in-statuses'
import { COUNTERS, HEALTH, HITS_TAKEN, STANDING, STATUS_CELLS, TURN, TURNS_FIRING } from '../cells'
import { scheduleOf, type Layout } from '../layout'
import { distance, foeOf, healthShare, nearestFoe } from '../places'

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

export type Bound = Binding<BattleState>
type Whose = (state: BattleState) => Fighter

/** An effect formula. `move` is what it reads as `skill`. */
export function effectValue(owner: Owner, formula: Formula, move?: Move): Value {
  return calculation(formula, (name) => bindName(owner, name, move))
}

/** A formula of a `hit` or `hitTaken` trigger, in which the project's outcomes come before any other name. */
export function hitValue(owner: Owner, formula: Formula, move?: Move): Value {
  return calculation(formula, (name): Bound => {
    const outcome = owner.rules.outcomes.findIndex((row) => row.name === name)
    return outcome < 0 ? bindName(owner, name, move) : (state): number => Number(state.outcome === outcome)
  })
}

export function bindName(owner: Owner, name: string, move?: Move): Bound {
  const { layout, side, index } = owner
  const [head, field, key] = name.split('.') as [string, string?, string?]
  if (field === undefined) return bindBareName(owner, name)
  if (head === 'skill')
    return key === undefined
      ? (move?.stats?.get(field) ?? Number(field === 'heals' && move?.heals === true))
      : Number(move?.tags?.includes(key) ?? false)
  if (head === 'supplies') {
    const at = supplyAt(layout, side, field)
    return at === 0 ? 0 : ({ cells }): number => cells[at]
  }
  if (head === 'allies' || head === 'foes') {
    const of = head === 'allies' ? side : 1 - side
    if (field === 'level') return owner.levels[of]
    return field === 'standing'
      ? ({ cells }): number => cells[STANDING + of]
      : (state): number => healthShare(state, of)
  }
  const foe: Whose = (state) => foeOf(state, state.field.fighters[index], state.other)
  const target: Whose = (state) => state.other ?? nearestFoe(state, state.field.fighters[index])
  if (head === 'foe' || head === 'target') return bindField(owner, head === 'foe' ? foe : target, field, key)
  if (field === 'armor') return bySheet(owner, foe, (sheet) => armorOf(owner.sheet, sheet.usual.damageType))
  return bindField(owner, null, field, key)
}

/** 0 for a supply that nobody in the battle has. */
export function supplyAt({ supplies, suppliesAt }: Layout, side: Side, name: string): number {
  return supplies.includes(name) ? suppliesAt + side * supplies.length + supplies.indexOf(name) : 0
}

function bindBareName({ sheet, index }: Owner, name: string): Bound {
  if (name === 'level') return sheet.level
  if (name !== 'distance') return WORKING_VALUES[name]
  return (state) => {
    const self = state.field.fighters[index]
    return distance(state, self, foeOf(state, self, state.other))
  }
}

const WORKING_VALUES: Readonly<Record<string, Calculate<BattleState>>> = {
  turn: (state) => state.cells[TURN],
  roll: (state) => state.roll,
  stacks: (state) => state.stacks,
  amount: (state) => state.amount,
  dealt: (state) => state.dealt,
  multiplier: (state) => state.multiplier,
}

/** Something fixed about a fighter. It is a plain number where it is the same for everyone. */
export function bySheet({ sheet, sheets }: Owner, whose: Whose | null, read: (sheet: Sheet) => Num): Bound {
  const own = read(sheet)
  if (whose === null) return own
  const values = sheets.map(read)
  if (values.every((value) => num.compare(value, own) === 0)) return own
  const table = Float64Array.from(values, num.toFloat)
  return (state) => table[whose(state).index]
}

/** `whose` is null for the owner itself. */
function bindField(owner: Owner, whose: Whose | null, field: string, key?: string): Bound {
  const { layout, rules } = owner
  const fixed = (read: (sheet: Sheet) => Num): Bound => bySheet(owner, whose, read)
  const inCell = (offset: number): Calculate<BattleState> => {
    owner.cellsRead.add(offset)
    const at = owner.at + offset
    return whose === null
      ? ({ cells }): number => cells[at]
      : (state): number => state.cells[whose(state).at + offset]
  }
  const status = (id: string, isFlag: boolean): Bound => {
    const row = layout.statuses.indexOf(id)
    const offset = row >= 0 ? layout.statusesAt + STATUS_CELLS * row : scheduleOf(layout, id)?.at
    if (offset === undefined) return 0
    const read = inCell(offset)
    return row >= 0 && !isFlag ? read : (state): number => Number(read(state) > 0)
  }

  if (key !== undefined) {
    if (field === 'status') return status(key, false)
    if (field === 'tags') return fixed((sheet) => Number(sheet.tags.includes(key)))
    return resistTimes(
      fixed((sheet) => sheet.resist.get(key) ?? 0),
      bindStat(owner, whose, damageRate(key)),
    )
  }
  if (field === 'health') return inCell(HEALTH)
  if (field === 'hitsTaken') return inCell(HITS_TAKEN)
  if (field === 'turnsFiring') return inCell(TURNS_FIRING)
  if (field === MAX_HEALTH && !layout.changingStats.includes(field)) return fixed((sheet) => sheet.maxHealth)
  if (field === 'armor') return fixed((sheet) => armorOf(sheet, owner.sheet.usual.damageType))
  const flagged = Object.entries(BUILT_IN).find(([, { flag }]) => flag === field)
  if (flagged) return status(flagged[0], true)
  const counter = rules.counters.findIndex(({ name }) => name === field)
  if (counter >= 0) return inCell(COUNTERS + counter)
  return bindStat(owner, whose, field)
}

/** `whose` is null for the owner itself. */
export function bindStat(owner: Owner, whose: Whose | null, name: string): Bound {
  const stat = owner.layout.changingStats.indexOf(name)
  if (stat < 0) return bySheet(owner, whose, (sheet) => statOn(sheet, name))
  const offset = owner.layout.statsAt + stat
  const at = owner.at + offset
  return whose === null
    ? ({ cells }): number => cells[at]
    : (state): number => state.cells[whose(state).at + offset]
}

export function asFunction(bound: Bound): Calculate<BattleState> {
  if (typeof bound === 'function') return bound
  const value = num.toFloat(bound)
  return () => value
}

/** The resist that is left once the damage that gets through is multiplied. */
export function resistTimes(resist: Bound, multiplier: Bound): Bound {
  if (multiplier === 1) return resist
  const [own, times] = [asFunction(resist), asFunction(multiplier)]
  return (state) => 1 - (1 - own(state)) * times(state)
}
