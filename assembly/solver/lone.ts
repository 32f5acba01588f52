// One fighter alone, wounded time after time.
import { Standing } from './health'
import { tooLarge } from './host'
import { cell } from './kernels'
import { Loss } from './loss'
import { Cells } from './memory'

const lone = new Standing()
/** Three lists, each with `room` for every wound. */
const lists = new Cells()
let room = 0
let wounds = 0
let fullHealth = 0
let workLeft: f64 = 0
let maxHealths = 0
let leftAtTheEnd: f64 = 0

export function beginRun(full: i32, mostWounds: i32, maxWork: f64, mostHealths: i32, left: f64): void {
  lone.refill(full)
  lists.reserve(3 * mostWounds)
  room = mostWounds
  wounds = 0
  fullHealth = full
  workLeft = maxWork
  maxHealths = mostHealths
  leftAtTheEnd = left
}

export function woundLone(loss: Loss): bool {
  const spread = <f64>lone.block.columns
  workLeft -= (spread + <f64>max(0, loss.most + 1)) * loss.size
  if (workLeft < 0 || min<f64>(fullHealth, spread + loss.most - loss.value(0)) > maxHealths) tooLarge()
  const at = cell(lists.at, wounds++)
  store<f64>(at, lone.felledBy(loss))
  const stands = lone.follow(lone, loss).chance >= leftAtTheEnd
  store<f64>(cell(at, room), stands ? lone.chance : 0)
  store<f64>(cell(at, 2 * room), stands ? lone.health : 0)
  return stands
}

export function endRun(): usize {
  for (let list = 1; list < 3; list++)
    memory.copy(cell(lists.at, list * wounds), cell(lists.at, list * room), cell(0, wounds))
  return lists.at
}
