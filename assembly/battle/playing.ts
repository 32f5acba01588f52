/** Getting a battle ready, and playing whole samples of it. */
import { advance } from './advance'
import { SPARE_FIGURES } from './figures'
import { open } from './gauntlet'
import { beginSample, makeStreams } from './luck'
import { Battle, Fighter } from './shapes'
import { keepTablesAt, TABLE_BYTES } from './shot-tables'
import { CELLS_ADDRESS, now, Phase, room, state } from './state'
import { Firing } from './triggers'

let stack: usize = 0

export function cellsAddress(): usize {
  return CELLS_ADDRESS
}

export function figuresAddress(): usize {
  return changetype<usize>(state.figures)
}

export function reserve(end: usize): void {
  const missing = <i32>((end + 0xffff) >>> 16) - memory.size()
  if (missing > 0) memory.grow(missing)
}

export function install(battle: Battle, free: usize): void {
  const fighters = battle.mostFighters
  state.battle = battle
  state.top = free
  state.targets = changetype<StaticArray<Fighter>>(CELLS_ADDRESS + 8 * battle.targetsAt)
  state.figures = room<f64>(battle.figureCount + SPARE_FIGURES)
  state.standing = room<Fighter>(fighters)
  state.sifted = room<Fighter>(fighters)
  state.recipients = room<Fighter>(fighters)
  state.scores = room<f64>(fighters)
  state.weights = room<f64>(battle.longestList)
  makeStreams(battle.streamCount)
  stack = state.top
  // Each fighter's fall can set off the next one's, and each trigger of a shot can fire for everyone.
  room<u8>((fighters + 1) * (battle.longestList + fighters) * (2 * <i32>offsetof<Firing>() + 32))
  room<f64>(battle.cellCount)
  reserve(state.top + TABLE_BYTES)
  keepTablesAt(state.top)
}

/** A formula that failed may have left a step half played. */
export function clearWorkingSpace(): void {
  state.top = stack
  state.falling = 0
  state.leastHealth = 0
}

export function restart(): void {
  open(0)
  memory.fill(figuresAddress(), 0, 8 * (state.battle.figureCount + SPARE_FIGURES))
}

export function play(sample: f64, seedHigh: u32, seedLow: u32): i32 {
  clearWorkingSpace()
  restart()
  beginSample(<u64>sample, seedHigh, seedLow)
  let steps = 0
  for (; now.phase !== Phase.Over; steps++) advance()
  return steps
}
