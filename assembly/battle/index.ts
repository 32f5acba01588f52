// The rules of a battle, as a kernel that the host can watch. src/core/combat/rules/machine.ts says what each export does.
import { advance, progress } from './advance'
import { forgetTargets } from './attack'
import { PLACE } from './cells'
import { listStanding } from './places'
import { clearWorkingSpace, play as playSample, restart } from './playing'
import { addUpModifiers } from './shot'
import { cells, now, Phase, state, watch } from './state'

export { valueOf as calculate } from './formula'
export { random } from './luck'
export { cellsAddress, figuresAddress, install, reserve, restart } from './playing'
export { tableFor } from './shot-tables'
export { throwShot } from './throw'

export function play(sample: f64, seedHigh: u32, seedLow: u32): i32 {
  watch(false, true)
  return playSample(sample, seedHigh, seedLow)
}

export function step(): f64 {
  watch(true, false)
  clearWorkingSpace()
  state.field = state.battle.fields[now.lineup]
  listStanding()
  advance()
  forgetTargets()
  return now.phase === Phase.Over ? Infinity : progress()
}

export function pose(attacker: i32, move: i32, distance: f64): void {
  watch(true, false)
  clearWorkingSpace()
  restart()
  const fighters = state.field.fighters
  now.turn = 1
  cells[fighters[1].at + PLACE] = distance
  state.other = fighters[1 - attacker]
  if (move >= 0) addUpModifiers(fighters[attacker], fighters[attacker].moves[move], fighters[1 - attacker])
}
