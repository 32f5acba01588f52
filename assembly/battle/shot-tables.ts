/** The tables of shots, kept by the numbers that their formulas read. Shots with the same numbers and dice share one. */
import { valueOf } from './formula'
import { scramble } from './luck'
import { Die, Shot } from './shapes'
import { cells, isHosted, state } from './state'

const BUCKET_BITS = 12
const MAX_TABLES = 4 << BUCKET_BITS
const SHORTCUT_BITS = 13
const MAX_SHORTCUTS = 1 << (SHORTCUT_BITS - 1)
const MAX_TABLE_CELLS = 8192
/** Shots that read health seldom repeat, and are worth neither rows nor a shortcut. */
const USES_BEFORE_TABLING = 2
export const TABLE_BYTES: usize = 32 << 20

@unmanaged
export class ShotTable {
  /** For each throw that differs to them: the outcomes' chances, and then their multipliers. Null until it has rows. */
  claims: StaticArray<f64> | null
  /** For each throw that differs to it, each outcome, and each of its `ways`. */
  damages: StaticArray<f64>
  /** How many ways the damage of one outcome can be rolled. */
  ways: i32
  damage: Die
  reroll: Die | null
  next: ShotTable | null
  /** No other table has it, even after this one is forgotten. */
  serial: i32
  uses: i32
  /** The shot's numbers begin with these two, and the rest follow. */
  flatDamage: f64
  ignoreArmor: f64
}

/** Leads from a shot, its target and what it watches straight to their table. It knows them by a hash of 64 bits. */
@unmanaged
class Shortcut {
  hash: u64
  table: ShotTable | null
}

const buckets = changetype<StaticArray<ShotTable | null>>(memory.data(4 << BUCKET_BITS, 8))
const shortcuts = memory.data(16 << SHORTCUT_BITS, 16)
let start: usize = 0
let free: usize = 0
let tableCount = 0
let shortcutCount = 0
let numberCount = 0
let serial = 0

/** Forgets all tables. New ones lie in the `TABLE_BYTES` from this address. */
export function keepTablesAt(address: usize): void {
  start = free = address
  tableCount = 0
  memory.fill(changetype<usize>(buckets), 0, 4 << BUCKET_BITS)
  forgetShortcuts()
}

function forgetShortcuts(): void {
  if (shortcutCount > 0) memory.fill(shortcuts, 0, 16 << SHORTCUT_BITS)
  shortcutCount = 0
}

/** The table for a shot at the state's `other`, once the modifiers are added up. */
export function tableFor(shot: Shot): ShotTable {
  const watched = shot.watched
  let hash = ((<u64>changetype<usize>(shot)) << 32) | changetype<usize>(state.other)
  hash = scramble(scramble(hash) + reinterpret<u64>(cells[shot.watchedAt]))
  for (let i = 0, count = watched.length; i < count; i++)
    hash = scramble(hash + reinterpret<u64>(valueOf(watched[i])))
  const table = shortcutFor(hash).table
  return table !== null ? table : lookUp(shot, hash)
}

/** The one with this hash, or else the free place for it. */
function shortcutFor(hash: u64): Shortcut {
  let slot = <usize>(hash >>> (64 - SHORTCUT_BITS))
  let shortcut = changetype<Shortcut>(shortcuts + 16 * slot)
  while (shortcut.hash !== hash && shortcut.table !== null) {
    slot = (slot + 1) & ((1 << SHORTCUT_BITS) - 1)
    shortcut = changetype<Shortcut>(shortcuts + 16 * slot)
  }
  return shortcut
}

function lookUp(shot: Shot, shortcutHash: u64): ShotTable {
  const first = state.battle.shotRules.flatDamageAt
  let hash = <u64>changetype<usize>(shot.damage)
  numberCount = shot.numbers.length
  for (let i = 0; i < numberCount; i++) {
    cells[first + i] = valueOf(shot.numbers[i])
    hash = rotl<u64>(hash, 23) + reinterpret<u64>(cells[first + i])
  }
  const bucket = <i32>(scramble(hash) >>> (64 - BUCKET_BITS))
  let table = buckets[bucket]
  while (table !== null && !fits(table, shot)) table = table.next
  if (table === null) table = addTable(shot, bucket)
  // The host tries every throw, so for it rows pay at once.
  if (++table.uses === (isHosted ? 1 : USES_BEFORE_TABLING)) makeRows(table)
  if (table.uses < USES_BEFORE_TABLING) return table
  if (shortcutCount === MAX_SHORTCUTS) forgetShortcuts()
  const shortcut = shortcutFor(shortcutHash)
  shortcut.hash = shortcutHash
  shortcut.table = table
  shortcutCount++
  return table
}

function numbersOf(table: ShotTable): StaticArray<f64> {
  return changetype<StaticArray<f64>>(changetype<usize>(table) + offsetof<ShotTable>('flatDamage'))
}

/** Lets the rules' formulas read the table's numbers. */
export function loadNumbers(table: ShotTable): void {
  const first = state.battle.shotRules.flatDamageAt
  for (let i = 0, count = numberCount; i < count; i++) cells[first + i] = numbersOf(table)[i]
}

function fits(table: ShotTable, shot: Shot): bool {
  const first = state.battle.shotRules.flatDamageAt
  for (let i = 0; i < numberCount; i++) if (numbersOf(table)[i] !== cells[first + i]) return false
  return table.damage === shot.damage && table.reroll === shot.reroll
}

/** Where tables have filled their memory, all are forgotten. */
function addTable(shot: Shot, bucket: i32): ShotTable {
  const bytes = offsetof<ShotTable>('flatDamage') + 8 * numberCount
  if (tableCount === MAX_TABLES || free + bytes > start + TABLE_BYTES) keepTablesAt(start)
  const table = changetype<ShotTable>(free)
  free += bytes
  tableCount++
  table.claims = null
  table.damage = shot.damage
  table.reroll = shot.reroll
  table.next = buckets[bucket]
  table.serial = ++serial
  table.uses = 0
  for (let i = 0; i < numberCount; i++) numbersOf(table)[i] = cells[state.battle.shotRules.flatDamageAt + i]
  buckets[bucket] = table
  return table
}

function makeRows(table: ShotTable): void {
  const rules = state.battle.shotRules
  const reroll = table.reroll
  const ways = table.damage.results * (reroll === null ? 1 : reroll.results) * (table.ignoreArmor > 0 ? 2 : 1)
  const claimCells = 2 * rules.claimThrows * rules.outcomes.length
  const size = claimCells + ways * rules.damageThrows * rules.outcomes.length
  if (size > MAX_TABLE_CELLS || free + 8 * <usize>size > start + TABLE_BYTES) return
  table.ways = <i32>ways
  table.claims = changetype<StaticArray<f64>>(free)
  table.damages = changetype<StaticArray<f64>>(free + 8 * <usize>claimCells)
  // All bits set is NaN, which marks a cell as not worked out.
  memory.fill(free, 0xff, 8 * <usize>size)
  free += 8 * <usize>size
}
