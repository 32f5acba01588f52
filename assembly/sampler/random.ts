// SplitMix64, whose whole state is one number that the host can keep between calls.
/* eslint-disable no-loss-of-precision -- These are 64-bit integers. */
import * as host from './host'

let state: u64 = 0
let isHosted = false

/** Where `hosted`, the host's own generator is used instead. */
export function seed(low: u32, high: u32, hosted: bool): void {
  state = ((<u64>high) << 32) | low
  isHosted = hosted
}

export function seedWord(index: i32): u32 {
  return <u32>(state >> (32 * index))
}

/** Uniform over all 32-bit values. */
export function randomWord(): u32 {
  if (isHosted) return <u32>(host.random() * 4294967296)
  let mixed = (state += 0x9e3779b97f4a7c15)
  mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9
  return <u32>(((mixed ^ (mixed >> 27)) * 0x94d049bb133111eb) >> 32)
}

/** The words below this come up with the given chance. */
export function thresholdOf(chance: f64): u32 {
  return <u32>min<f64>(4294967295, chance * 4294967296)
}
