// Plays a fight over and over, drawing one branch of the automaton at each step.
import { Aim } from './aim'
import { Draw, Result } from './draw'
import { CHANCE, Link, Node, QUESTION, SHIELD, SHOT } from './graph'
import * as host from './host'
import { Lookup } from './lookup'
import { randomWord } from './random'

// As the sides in src/core/combat/variables.ts, and `Fact` in src/core/combat/duel/automaton/automaton.ts.
const PLAYER = 0
const ENEMY = 1
const DAMAGE = 2
const MULTIPLIER = 4
const DRAWN = -1

let fight = 0
let maxTurns = 0
let fullPlayer = 0
let fullEnemy = 0
/** One bit for each side that can fall. */
let mortals = 0
let isWatched = false
let left = 0
let hasShields = false
/** Each is by side. */
const shields = memory.data(8, 8)
const startShields = memory.data(8, 8)
const fullShields = memory.data(8, 8)
/** As `Totals` in src/core/combat/duel/sampling/machine.ts. */
const totals = memory.data(48, 8)

export function begin(player: i32, enemy: i32, mortal: i32, turns: i32, watched: bool): void {
  fight++
  fullPlayer = player
  fullEnemy = enemy
  mortals = mortal
  maxTurns = turns
  isWatched = watched
  hasShields = false
  store<u64>(startShields, 0)
  memory.fill(totals, 0, 48)
}

export function setShield(side: usize, start: i32, full: i32): void {
  hasShields = true
  store<i32>(startShields + 4 * side, start)
  store<i32>(fullShields + 4 * side, full)
}

/** Gives what the shield could not absorb. A negative loss refills it. */
function drain(side: usize, loss: i32): i32 {
  const shield = load<i32>(shields + 4 * side)
  store<i32>(shields + 4 * side, max(0, min(load<i32>(fullShields + 4 * side), shield - loss)))
  return max(0, loss - shield)
}

export function keepDraw(
  aim: Aim,
  draw: Draw,
  playerStart: i32,
  playerEnd: i32,
  enemyStart: i32,
  enemyEnd: i32,
): void {
  aim.keep(fight, draw, playerStart, playerEnd, enemyStart, enemyEnd)
}

/** Each duel starts from one of the two nodes. Gives how many were played, which `pause` can cut short. */
export function play(heads: Node, tails: Node, count: i32): i32 {
  let played = 0
  for (left = count; left > 0; played++) {
    left--
    duel(select<Node>(heads, tails, (randomWord() & 1) === 0))
  }
  return played
}

export function pause(): void {
  left = 0
}

export function totalsAt(): usize {
  return totals
}

function add(total: usize, amount: f64): void {
  store<f64>(totals + 8 * total, load<f64>(totals + 8 * total) + amount)
}

function duel(node: Node): void {
  let player = fullPlayer
  let enemy = fullEnemy
  let result = changetype<Result>(0)
  let damage = 0
  let turn = 1
  store<u64>(shields, load<u64>(startShields))

  while (turn <= maxTurns) {
    let link: Link
    if (node.kind === SHOT) {
      const draw = node.aim.find(fight, player, enemy)
      result = (draw ? draw : changetype<Draw>(host.draw(node.id, player, enemy))).pick()
      damage = result.damage
      if (damage < 0) damage = damage === -1 ? host.roll(result.impact) : changetype<Lookup>(-damage).roll()
      if (hasShields) damage = drain(node.fact, damage)
      link = node.after(result.outcome >= 0)
    } else if (node.kind !== QUESTION) {
      if (node.kind === SHIELD) drain(node.fact, -node.gain)
      link = node.after(node.kind === CHANCE && randomWord() < node.threshold)
    } else if (node.fact === MULTIPLIER) {
      link = node.givenOnce(result.impact)
    } else {
      const ofShot = node.fact === DAMAGE ? damage : result.outcome
      link = node.given(node.fact === PLAYER ? player : node.fact === ENEMY ? enemy : ofShot)
    }

    player -= damage & link.hurtsPlayer
    enemy -= damage & link.hurtsEnemy
    if (min(player, enemy) <= 0) {
      if (isMortal(player <= 0 ? PLAYER : ENEMY)) break
      player = max(1, player)
      enemy = max(1, enemy)
    }
    player = min(fullPlayer, player - link.playerLoss)
    enemy = min(fullEnemy, enemy - link.enemyLoss)
    if (min(player, enemy) <= 0) {
      if (isMortal(player <= 0 ? PLAYER : ENEMY)) break
      player = max(1, player)
      enemy = max(1, enemy)
    }
    node = changetype<Node>(link.node)
    turn += link.turnsEnded
  }
  const fallen = player <= 0 ? PLAYER : enemy <= 0 ? ENEMY : DRAWN
  if (isWatched) host.ended(fallen, turn, player)
  const won = <f64>(fallen === ENEMY)
  add(0, won)
  add(1, <f64>(fallen === DRAWN))
  add(2, won * player)
  add(3, won * player * player)
  add(4, won * turn)
  add(5, won * turn * turn)
}

function isMortal(side: i32): bool {
  return (mortals & (1 << side)) !== 0
}
