// Joins a table of how duels end, by the player's count of wounds, with the chance of standing at each count.
import { cell, sum } from './kernels'
import { Cells } from './memory'
import { Count } from './tally'

const table = new Cells()

export function reserveEndings(length: i32): usize {
  return table.reserve(3 * length + 4)
}

/** It goes level by level, as no later level is more likely to stand than the likeliest of this one. */
export function weighEndings(count: Count, length: i32, tolerance: f64): usize {
  const wins = table.at
  const draws = cell(wins, length)
  const turns = cell(draws, length)
  let win: f64 = 0
  let draw: f64 = 0
  let health: f64 = 0
  let winTurns: f64 = 0
  let left = sum(wins, 2 * length)
  let likeliest: f64 = 1
  let i = 0
  while (i < length && left * likeliest > tolerance) {
    const end = min(length, count.levelEnd(i))
    count.extendTo(end)
    likeliest = 0
    for (; i < end; i++) {
      const standing = count.standing(i)
      const won = load<f64>(cell(wins, i))
      const drawn = load<f64>(cell(draws, i))
      win += standing * won
      draw += standing * drawn
      health += standing * won * count.health(i)
      winTurns += standing * load<f64>(cell(turns, i))
      left -= won + drawn
      likeliest = max(likeliest, standing)
    }
  }
  const sums = cell(turns, length)
  store<f64>(sums, win)
  store<f64>(sums, draw, 8)
  store<f64>(sums, health, 16)
  store<f64>(sums, winTurns, 24)
  return sums
}
