/**
 * All that is random in a battle. The sampler draws each answer, and for the exact walk the host gives every one in turn.
 * There is a stream of random numbers for each seed, sample, turn and fighter's place, which depends on nothing else.
 * Two versions of a battle therefore meet the same luck, even after they have taken different turns.
 */
import * as host from './host'
import { Die } from './shapes'
import { room } from './state'

/** The stream of what is no fighter's luck: the coin, and which encounter comes. */
export const COMMON_STREAM = 0

const GOLDEN_STEP: u32 = 0x9e3779b9
const TURNS_IN_STEP = 10_001

@unmanaged
class Streams {
  isHosted: bool
  sampleKey: u32
  sampleMask: u32
  turnMask: u32
  /** The address of the position of the stream in focus. */
  current: usize
  count: i32
  /** How far each has come in this turn. */
  positions: StaticArray<u32>
}

export const streams = changetype<Streams>(memory.data(offsetof<Streams>(), 8))

/** Every bit of the result depends on every bit of the word, and no two words give the same. */
function scramble(word: u32): u32 {
  let mixed = (word ^ (word >>> 16)) * 0x21f0aaad
  mixed = (mixed ^ (mixed >>> 15)) * 0x735a2d97
  return mixed ^ (mixed >>> 15)
}

export function makeStreams(fighters: i32): void {
  streams.count = 1 + 2 * fighters
  streams.positions = room<u32>(streams.count)
  focus(COMMON_STREAM)
}

export function beginSample(sample: u64, seed0: u32, seed1: u32, seed2: u32, seed3: u32): void {
  streams.sampleKey = scramble(scramble((<u32>sample) ^ seed0) + seed1)
  streams.sampleMask = scramble(scramble((<u32>sample) ^ seed2) + seed3 + <u32>(sample >>> 32))
}

/** Turn 0 covers all before the first. */
export function beginTurn(step: i32, turn: i32): void {
  const moment = scramble(step * TURNS_IN_STEP + turn)
  const key = scramble(streams.sampleKey ^ moment)
  streams.turnMask = scramble(streams.sampleMask + moment)
  const positions = streams.positions
  for (let i = 0, count = streams.count; i < count; i++) positions[i] = (i << 24) * GOLDEN_STEP + key
}

/** What follows is the luck of this fighter, by its `stream`. */
export function focus(stream: i32): void {
  streams.current = changetype<usize>(streams.positions) + 4 * stream
}

function nextWord(): u32 {
  const current = streams.current
  const position = load<u32>(current)
  store<u32>(current, position + GOLDEN_STEP)
  return scramble(scramble(position) ^ streams.turnMask)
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
  return streams.isHosted ? host.happens(chance) : random() < chance
}

/** A whole number from 0 up to but not including `count`, evenly. */
export function below(count: f64): f64 {
  return streams.isHosted ? host.below(count) : floor(random() * count)
}

/** One of `count` weights, by its share of `total`; or `count` for what they leave of it. */
export function pick(weights: StaticArray<f64>, count: i32, total: f64): i32 {
  if (streams.isHosted) return host.pick(weights, count, total)
  let spot = random() * total
  let passed = 0
  for (let i = 0; i < count; i++) passed += i32((spot -= weights[i]) >= 0)
  return passed
}

export function roll(die: Die): f64 {
  if (die.results === 1) return die.lowest
  return die.isEven ? die.lowest + below(die.results) : rollUneven(die)
}

function rollUneven(die: Die): f64 {
  if (streams.isHosted) return host.roll(die.dice)
  const atMost = die.atMost
  if (atMost === null) return host.throwDice(die.dice)
  const spot = random()
  let first = 0
  for (let left = atMost.length; left > 1; left -= left >> 1)
    first += select(left >> 1, 0, atMost[first + (left >> 1) - 1] <= spot)
  return die.lowest + first
}
