/**
 * All that is random in a battle. The sampler draws each answer, and for the exact walk the host gives every one in turn.
 * There is a stream of random numbers for each seed, sample, turn and fighter's place, which depends on nothing else.
 * Two versions of a battle therefore meet the same luck, even after they have taken different turns.
 */
import * as host from './host'
import { Die } from './shapes'
import { isHosted, room } from './state'

/** The stream of what is no fighter's luck: the coin, and which encounter comes. */
export const COMMON_STREAM = 0

/** Each stream is a stretch of SplitMix64, whose numbers these are. */
const GOLDEN_STEP: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15
const FIRST_MIX: u64 = ((<u64>0xbf58476d) << 32) | 0x1ce4e5b9
const SECOND_MIX: u64 = ((<u64>0x94d049bb) << 32) | 0x133111eb

@unmanaged
class Streams {
  sampleKey: u64
  /** The address of the position of the stream in focus. */
  current: usize
  count: i32
  /** How far each has come in this turn. */
  positions: StaticArray<u64>
}

const streams = changetype<Streams>(memory.data(offsetof<Streams>(), 8))

function wide(high: u32, low: u32): u64 {
  return ((<u64>high) << 32) | low
}

/** Each of the result's high bits depends on every bit of the word, and no two words give the same. */
export function scramble(word: u64): u64 {
  const mixed = (word ^ (word >>> 30)) * FIRST_MIX
  return (mixed ^ (mixed >>> 27)) * SECOND_MIX
}

export function makeStreams(count: i32): void {
  streams.count = count
  streams.positions = room<u64>(count)
  focus(COMMON_STREAM)
}

export function beginSample(sample: u64, seedHigh: u32, seedLow: u32): void {
  streams.sampleKey = scramble(wide(seedHigh, seedLow) + sample * GOLDEN_STEP)
}

/** Turn 0 covers all before the first. */
export function beginTurn(step: i32, turn: i32): void {
  const positions = streams.positions
  let position = scramble(streams.sampleKey + wide(step, turn) * GOLDEN_STEP)
  for (let i = 0, count = streams.count; i < count; i++) positions[i] = position += FIRST_MIX
}

/** What follows is the luck of this fighter, by its `stream`. */
export function focus(stream: i32): void {
  streams.current = changetype<usize>(streams.positions) + 8 * stream
}

/** 32 random bits. */
function nextWord(): i64 {
  const current = streams.current
  const position = load<u64>(current)
  store<u64>(current, position + GOLDEN_STEP)
  return <i64>(scramble(position) >>> 32)
}

/** From 0 up to but not including 1. */
export function random(): f64 {
  return <f64>nextWord() / 4294967296.0
}

/** A chance outside 0 to 1 counts as that end. */
export function happens(chance: f64): bool {
  return chance >= 1 || (chance > 0 && isLucky(chance))
}

function isLucky(chance: f64): bool {
  return isHosted ? host.happens(chance) : random() < chance
}

/** A whole number from 0 up to but not including `count`, evenly. */
export function below(count: f64): f64 {
  return isHosted ? host.below(count) : floor(random() * count)
}

/** The same, and quicker, for a count that fits. */
export function oneOf(count: i32): i32 {
  return isHosted ? <i32>host.below(count) : <i32>((nextWord() * count) >>> 32)
}

/** One of `count` weights, by its share of `total`; or `count` for what they leave of it. */
export function pick(weights: StaticArray<f64>, count: i32, total: f64): i32 {
  if (isHosted) return host.pick(weights, count, total)
  let spot = random() * total
  let passed = 0
  for (let i = 0; i < count; i++) passed += i32((spot -= weights[i]) >= 0)
  return passed
}

export function roll(die: Die): f64 {
  return die.lowest + <f64>aboveLowest(die)
}

/** Rolls, and gives how far the result is above the lowest. */
export function aboveLowest(die: Die): i64 {
  if (die.evenResults > 1) return oneOf(die.evenResults)
  return die.evenResults === 1 ? 0 : rollUneven(die)
}

function rollUneven(die: Die): i64 {
  const atMost = die.atMost
  if (isHosted) return <i64>(host.roll(die.dice) - die.lowest)
  if (atMost === null) return <i64>(host.throwDice(die.dice) - die.lowest)
  const spot = random()
  let first = 0
  for (let left = atMost.length; left > 1; left -= left >> 1)
    first += select(left >> 1, 0, atMost[first + (left >> 1) - 1] <= spot)
  return first
}
