/** How one move finds the table of its next shot. */
import { Calculation, calculation } from '../../../formula/doubles'
import * as num from '../../../formula/num'
import type { Num } from '../../../formula/num'
import { damageRate, extraType } from '../../../project/rates'
import type { Move } from '../../../project/resolved'
import { UNTYPED } from '../../../project/schema/traits'
import { typeMultiplier } from '../../fighters/terms'
import { armorOf } from '../../setup/sheet'
import type { Sheet, Strike } from '../../setup/types'
import type { BattleState, Fighter } from '../battle'
import { amountSuffered } from '../built-in-statuses'
import { modifierSlot, scheduleOf } from '../layout'
import type { Die } from '../luck'
import { distance } from '../places'
import { ShotTable, type ShotRules } from '../shot-table'
import { asFunction, bindName, bindStat, bySheet, resistTimes, type Bound, type Owner } from './names'

const MAX_TABLES_OF_MOVE = 2000

function plus(a: Bound, b: Bound): Bound {
  if (a === 0 || b === 0) return a === 0 ? b : a
  if (typeof a !== 'function' && typeof b !== 'function') return num.add(a, b)
  const [first, second] = [asFunction(a), asFunction(b)]
  return (state) => first(state) + second(state)
}

function modifiers({ layout }: Owner, stat: string, isOfTarget: boolean): Bound {
  const slot = modifierSlot(layout, stat, isOfTarget)
  return slot < 0 ? 0 : ({ added }): number => added[slot]
}

const shotAt = (state: BattleState): Fighter => state.other!

function resistAgainst(owner: Owner, type: string): Bound {
  const own = plus(
    bySheet(owner, shotAt, ({ resist }) => resist.get(type) ?? 0),
    modifiers(owner, 'resist', true),
  )
  const charted = resistTimes(
    own,
    bySheet(owner, shotAt, ({ tags }) => typeMultiplier(owner.rules, type, tags)),
  )
  return resistTimes(charted, bindStat(owner, shotAt, damageRate(type)))
}

/** Of a shot with several types, the least resisted counts. */
function bindResist(owner: Owner, { damageType, isUsualType }: Strike): Bound {
  const prefix = extraType('')
  const stats = isUsualType ? new Set([...owner.sheet.stats.keys(), ...owner.layout.changingStats]) : []
  const extras = [...stats].filter((stat) => stat.startsWith(prefix))
  if (extras.length === 0) return resistAgainst(owner, damageType)
  const usual = asFunction(resistAgainst(owner, damageType))
  const others = extras.map((stat) => ({
    isHeld: asFunction(bindStat(owner, null, stat)),
    resist: asFunction(resistAgainst(owner, stat.slice(prefix.length))),
  }))
  return (state) => {
    let least = damageType === UNTYPED ? Infinity : usual(state)
    for (const { isHeld, resist } of others) if (isHeld(state) > 0) least = Math.min(least, resist(state))
    return least === Infinity ? usual(state) : least
  }
}

/** A name in the rules or in `power`, with modifiers added. The state's `other` is the target. */
export function bindShotName(owner: Owner, strike: Strike, move: Move | undefined, name: string): Bound {
  const { sheet, index, layout } = owner
  const { damageType, minRange } = strike
  const ofTarget = (read: (target: Sheet) => Num): Bound => bySheet(owner, (state) => state.other!, read)
  switch (name) {
    case 'accuracy': {
      const fear = scheduleOf(layout, 'fear')
      const lost: Bound = fear
        ? (state): number => -amountSuffered(state, state.field.fighters[index], fear)
        : 0
      return plus(plus(strike.accuracy, lost), modifiers(owner, name, false))
    }
    case 'hitPenalty':
      return sheet.hitPenalty
    case 'bonus':
      return plus(sheet.bonus, modifiers(owner, name, false))
    case 'rangePenalty': {
      const penalty = num.toFloat(sheet.tooClosePenalty)
      if (minRange === 0) return 0
      return (state) => {
        const target = state.other!
        return target.side !== owner.side && distance(state, state.field.fighters[index], target) < minRange
          ? penalty
          : 0
      }
    }
    case 'defense':
      return plus(
        ofTarget((target) => target.defense),
        modifiers(owner, name, true),
      )
    case 'armor':
      return plus(
        ofTarget((target) => armorOf(target, damageType)),
        modifiers(owner, name, true),
      )
    case 'resist':
      return bindResist(owner, strike)
  }
  const [head, stat, key] = name.split('.') as [string, string?, string?]
  const isStat =
    stat !== undefined && key === undefined && stat !== 'armor' && (head === 'attacker' || head === 'target')
  return plus(bindName(owner, name, move), isStat ? modifiers(owner, stat, head === 'target') : 0)
}

export function tableFinder(
  owner: Owner,
  shotRules: ShotRules,
  strike: Strike,
  damage: Die,
  move?: Move,
): (state: BattleState) => ShotTable {
  const bind = (name: string): Bound => bindShotName(owner, strike, move, name)
  const power = move?.power ? calculation(move.power, bind).binding : 0
  const flatDamage = plus(plus(owner.sheet.flatDamage, modifiers(owner, 'flatDamage', false)), power)
  const sources = [flatDamage, modifiers(owner, 'ignoreArmor', false), ...shotRules.inputs.map(bind)]
  const numbers = sources.map((source) => new Calculation(source).constant)
  const slots = sources.flatMap((source, slot) => (typeof source === 'function' ? [slot] : []))
  const reads = slots.map((slot) => asFunction(sources[slot]))
  const latest = owner.sheets.map((): ShotTable | null => null)
  const tables = new Map<number, ShotTable>()

  const fits = (table: ShotTable): boolean => {
    for (let i = 0; i < slots.length; i++) if (table.numbers[slots[i]] !== numbers[slots[i]]) return false
    return true
  }
  const lookUp = (): ShotTable => {
    let hash = 0
    for (const slot of slots) hash = (Math.imul(hash, 0x9e3779b1) + ((numbers[slot] * 4099) | 0)) >> 1
    let table = tables.get(hash)
    if (table !== undefined && fits(table)) return table
    if (tables.size === MAX_TABLES_OF_MOVE) tables.clear()
    tables.set(hash, (table = new ShotTable(shotRules, [...numbers], damage)))
    return table
  }
  return (state) => {
    const { index } = state.other!
    for (let i = 0; i < slots.length; i++) numbers[slots[i]] = reads[i](state)
    const table = latest[index]
    return table !== null && fits(table) ? table : (latest[index] = lookUp())
  }
}
