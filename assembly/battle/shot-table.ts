/**
 * A table is one shot, by the values that its formulas read. It throws the real dice, and fills in what each throw gives
 * as it comes up. So the same luck gives the same shot, however full the table is.
 */
import { MISS, SHOT_DAMAGE, SHOT_MULTIPLIER, SHOT_OUTCOME } from './cells'
import { asInt, most } from './doubles'
import { valueOf } from './formula'
import * as luck from './luck'
import { Shot } from './shapes'
import { assign, claim, noteOutcome, spreadOut } from './shot-rules'
import { cells, state } from './state'

const BUCKET_BITS = 12
const MAX_TABLES = 4 << BUCKET_BITS
const MAX_TABLE_CELLS = 8192
/** Shots that read health seldom repeat, and are not worth rows. */
const THROWS_BEFORE_TABLING = 4
export const TABLE_BYTES: usize = 32 << 20

@unmanaged
export class ShotTable {
  next: ShotTable | null
  shot: Shot
  /** No other table has it, even after this one is forgotten. */
  serial: i32
  throws: i32
  /** A row for each throw of the rules' dice: the outcomes' chances, their multipliers, and their damages. 0 for none. */
  rows: usize
  width: i32
  /** How many ways the damage of one outcome can be rolled. */
  ways: i32
  ignoreArmor: f64

  /** What the shot's varying values came to. */
  get numbers(): StaticArray<f64> {
    return changetype<StaticArray<f64>>(changetype<usize>(this) + offsetof<ShotTable>())
  }
}

const buckets = changetype<StaticArray<ShotTable | null>>(memory.data(4 << BUCKET_BITS, 8))
let start: usize = 0
let free: usize = 0
let count = 0
/** Goes up whenever all tables are forgotten. */
let era = 0
let serial = 0
/** The damage dice of the latest throw. */
export let rolledDamage: f64 = 0

/** Forgets all tables. New ones lie in the `TABLE_BYTES` from this address. */
export function keepTablesAt(address: usize): void {
  start = free = address
  count = 0
  era++
  memory.fill(changetype<usize>(buckets), 0, 4 << BUCKET_BITS)
}

/** The table for a shot at the state's `other`, once the modifiers are added up. */
export function tableFor(shot: Shot): ShotTable {
  const watched = shot.watched
  if (shot.era !== era) makeRoomForLatest(shot)
  // For each target: the latest table's address, and what the watched values came to then.
  const latest = <usize>shot.latest + 8 * (1 + watched.length) * state.other!.index
  const before = changetype<StaticArray<f64>>(latest + 8)
  let table = load<usize>(latest)
  for (let i = 0, count = watched.length; i < count; i++) {
    const value = valueOf(watched[i])
    if (value === before[i]) continue
    before[i] = value
    store<usize>(latest, (table = 0))
  }
  if (table !== 0) return changetype<ShotTable>(table)
  const found = lookUp(shot)
  if (shot.era === era) store<ShotTable>(latest, found)
  return found
}

/** Where tables have filled their memory, all are forgotten. */
function take(bytes: usize): usize {
  if (count === MAX_TABLES || free + bytes > start + TABLE_BYTES) keepTablesAt(start)
  free += bytes
  return free - bytes
}

function makeRoomForLatest(shot: Shot): void {
  const bytes = 8 * (1 + shot.watched.length) * state.battle.mostFighters
  shot.latest = <i32>take(bytes)
  shot.era = era
  memory.fill(shot.latest, 0, bytes)
}

function lookUp(shot: Shot): ShotTable {
  const varying = shot.varying
  let hash = <u64>changetype<usize>(shot)
  for (let i = 0, count = varying.length; i < count; i++) {
    const number = varying[i]
    const value = valueOf(number.value)
    cells[number.at] = value
    hash = rotl<u64>(hash, 23) + reinterpret<u64>(value)
  }
  const bucket = <i32>(
    (((hash ^ (hash >>> 32)) * (((<u64>0x9e3779b9) << 32) | 0x7f4a7c15)) >>> (64 - BUCKET_BITS))
  )
  let table = buckets[bucket]
  while (table !== null && !fits(table, shot)) table = table.next
  return table !== null ? table : addTable(shot, bucket)
}

function fits(table: ShotTable, shot: Shot): bool {
  if (table.shot !== shot) return false
  for (let i = 0; i < shot.varying.length; i++)
    if (table.numbers[i] !== cells[shot.varying[i].at]) return false
  return true
}

function addTable(shot: Shot, bucket: i32): ShotTable {
  const table = changetype<ShotTable>(take(offsetof<ShotTable>() + 8 * shot.varying.length))
  count++
  assign(shot.fixed)
  table.next = buckets[bucket]
  table.shot = shot
  table.serial = ++serial
  table.throws = 0
  table.rows = 0
  table.ignoreArmor = cells[state.battle.shotRules.ignoreArmorAt]
  for (let i = 0; i < shot.varying.length; i++) table.numbers[i] = cells[shot.varying[i].at]
  buckets[bucket] = table
  return table
}

function makeRows(table: ShotTable): void {
  const rules = state.battle.shotRules
  const reroll = table.shot.reroll
  const ways =
    table.shot.damage.results * (reroll === null ? 1 : reroll.results) * (table.ignoreArmor > 0 ? 2 : 1)
  let size = (2 + ways) * rules.outcomes.length
  table.ways = <i32>ways
  table.width = <i32>size
  for (let i = 0; i < rules.rolls.length; i++) size *= rules.rolls[i].die.results
  if (size > MAX_TABLE_CELLS || free + 8 * <usize>size > start + TABLE_BYTES) return
  table.rows = free
  // All bits set is NaN, which marks a cell as not worked out.
  memory.fill(free, 0xff, 8 * <usize>size)
  free += 8 * <usize>size
}

/** Lets the rules' formulas read the table's numbers and, `withValues`, what follows from them and the dice. */
function loadNumbers(table: ShotTable, withValues: bool): void {
  const varying = table.shot.varying
  assign(table.shot.fixed)
  for (let i = 0; i < varying.length; i++) cells[varying[i].at] = table.numbers[i]
  if (withValues) assign(state.battle.shotRules.values)
}

/** Leaves the result in the shot's cells. `rolled` is the damage where it has been rolled already, and else NaN. */
export function throwShot(table: ShotTable, rolled: f64): void {
  const rules = state.battle.shotRules
  const outcomes = rules.outcomes.length
  if (table.rows === 0 && ++table.throws === THROWS_BEFORE_TABLING) makeRows(table)
  const hasRows = table.rows !== 0
  let index: f64 = 0
  const rolls = rules.rolls
  for (let i = 0, count = rolls.length; i < count; i++) {
    const roll = rolls[i]
    const die = roll.die
    const total = luck.roll(die)
    cells[roll.at] = total
    index = index * die.results + total - die.lowest
  }
  const row = changetype<StaticArray<f64>>(hasRows ? table.rows + 8 * asInt(index) * table.width : state.top)
  const isLoaded = !hasRows || isNaN(row[0])
  if (isLoaded) {
    loadNumbers(table, true)
    claim(row)
  }
  const outcome = luck.pick(row, outcomes, 1)
  if (outcome === outcomes) {
    cells[SHOT_OUTCOME] = MISS
    cells[SHOT_MULTIPLIER] = 0
    cells[SHOT_DAMAGE] = rolledDamage = 0
    return
  }
  cells[SHOT_OUTCOME] = outcome
  cells[SHOT_MULTIPLIER] = row[outcomes + outcome]

  const die = table.shot.damage
  const reroll = table.shot.reroll
  rolledDamage = isNaN(rolled) ? luck.roll(die) : rolled
  const again = reroll === null ? 0 : luck.roll(reroll)
  const ignoresArmor = luck.happens(table.ignoreArmor)
  const way = rolledDamage - die.lowest + (reroll === null ? 0 : die.results * (again - reroll.lowest))
  const cell = 2 * outcomes + outcome * table.ways + asInt(way) + (ignoresArmor ? table.ways >> 1 : 0)
  let damage = hasRows ? row[cell] : NaN
  const spread = rules.spread
  if (isNaN(damage) || spread !== null) {
    if (!isLoaded) loadNumbers(table, isNaN(damage) || spread!.readsValues)
    noteOutcome(rolledDamage, again, ignoresArmor)
    if (isNaN(damage)) damage = most(0, valueOf(rules.damage))
    if (hasRows) row[cell] = damage
    if (spread !== null) damage = spreadOut(spread, damage)
  }
  cells[SHOT_DAMAGE] = damage
}
