// Plays a fight over and over, drawing one branch of the automaton at each step.
import { Aim } from './aim'
import { Draw, Result } from './draw'
import { CHANCE, Link, Node, QUESTION, SHOT } from './graph'
import * as host from './host'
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
/** As `Totals` in src/core/combat/duel/sampling/machine.ts. */
const totals = memory.data(48, 8)

export function begin(player: i32, enemy: i32, mortal: i32, turns: i32, watched: bool): void {
  fight++
  fullPlayer = player
  fullEnemy = enemy
  mortals = mortal
  maxTurns = turns
  isWatched = watched
  memory.fill(totals, 0, 48)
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

  while (turn <= maxTurns) {
    let link: Link
    if (node.kind === SHOT) {
      const draw = node.aim.find(fight, player, enemy)
      result = (draw ? draw : changetype<Draw>(host.draw(node.id, player, enemy))).pick()
      damage = result.damage
      if (damage < 0) damage = host.roll(result.impact)
      link = node.after(result.outcome >= 0)
    } else if (node.kind !== QUESTION) {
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
