// The rules of a battle. `Exports` in src/core/combat/rules/machine.ts says what each export does.
import { advance, progress } from './advance'
import { PLACE } from './cells'
import { SPARE_FIGURES } from './figures'
import { valueOf } from './formula'
import { open } from './gauntlet'
import { beginSample, makeStreams, streams } from './luck'
import { Battle, Fighter, Value } from './shapes'
import { addUpModifiers } from './shot'
import { keepTablesAt, TABLE_BYTES } from './shot-table'
import { cells, CELLS_ADDRESS, now, Phase, room, state } from './state'
import { Firing } from './triggers'

export { random } from './luck'
export { tableFor, throwShot } from './shot-table'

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
  state.figures = room<f64>(battle.figureCount + SPARE_FIGURES)
  state.targets = room<Fighter>(fighters)
  state.recipients = room<Fighter>(fighters)
  state.scores = room<f64>(fighters)
  state.weights = room<f64>(battle.longestList)
  makeStreams(fighters)
  stack = state.top
  // Each fighter's fall can set off the next one's, and each trigger of a shot can fire for everyone.
  room<u8>((fighters + 1) * (battle.longestList + fighters) * (2 * <i32>offsetof<Firing>() + 32))
  room<f64>(battle.cellCount)
  reserve(state.top + TABLE_BYTES)
  keepTablesAt(state.top)
}

/** A formula that failed may have left a step half played. */
function clearWorkingSpace(isHosted: bool, isLogged: bool): void {
  streams.isHosted = isHosted
  state.isLogged = isLogged
  state.top = stack
  state.falling = 0
  state.leastHealth = 0
}

export function restart(): void {
  open(0)
  memory.fill(figuresAddress(), 0, 8 * (state.battle.figureCount + SPARE_FIGURES))
}

export function play(sample: f64, seed0: u32, seed1: u32, seed2: u32, seed3: u32, isLogged: bool): i32 {
  clearWorkingSpace(false, isLogged)
  restart()
  beginSample(<u64>sample, seed0, seed1, seed2, seed3)
  let steps = 0
  for (; now.phase !== Phase.Over; steps++) advance()
  return steps
}

export function step(): f64 {
  clearWorkingSpace(true, false)
  state.field = state.battle.fields[now.lineup]
  advance()
  return now.phase === Phase.Over ? Infinity : progress()
}

export function pose(attacker: i32, move: i32, distance: f64): void {
  clearWorkingSpace(true, false)
  restart()
  const fighters = state.field.fighters
  now.turn = 1
  cells[fighters[1].at + PLACE] = distance
  state.other = fighters[1 - attacker]
  if (move >= 0) addUpModifiers(fighters[attacker], fighters[attacker].moves[move], fighters[1 - attacker])
}

export function calculate(value: Value): f64 {
  return valueOf(value)
}
