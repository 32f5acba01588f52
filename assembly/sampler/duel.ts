// Plays a fight over and over, drawing one branch of the automaton at each step.
import { Draw, Result } from './draw'
import { Aim, CHANCE, END_OF_TURN, HEALTH, Node, QUESTION, SHOT } from './graph'
import * as host from './host'
import { randomWord } from './random'

// As the sides in src/core/combat/variables.ts, and `Fact` in src/core/combat/rules/automaton.ts.
const PLAYER = 0
const ENEMY = 1
const DAMAGE = 2
const OUTCOME = 3
const DRAWN = -1

let fight = 0
let maxTurns = 0
let fullPlayer = 0
let fullEnemy = 0
/** One bit for each side that can fall. */
let mortals = 0
let isWatched = false
let left = 0
let wins = 0

export function begin(player: i32, enemy: i32, mortal: i32, turns: i32, watched: bool): void {
  fight++
  fullPlayer = player
  fullEnemy = enemy
  mortals = mortal
  maxTurns = turns
  isWatched = watched
  wins = 0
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
    wins += <i32>(duel(select<Node>(heads, tails, (randomWord() & 1) === 0)) === ENEMY)
  }
  return played
}

export function pause(): void {
  left = 0
}

export function winCount(): i32 {
  return wins
}

/** The side that falls. */
function duel(node: Node): i32 {
  let player = fullPlayer
  let enemy = fullEnemy
  let result = changetype<Result>(0)
  let damage = 0
  let turn = 1
  let fallen = DRAWN

  while (turn <= maxTurns) {
    const kind = node.kind
    if (kind === QUESTION) {
      const fact = node.subject
      if (fact === PLAYER || fact === ENEMY) node = node.given(fact === PLAYER ? player : enemy)
      else if (fact === DAMAGE || fact === OUTCOME)
        node = node.given(fact === DAMAGE ? damage : result.outcome)
      else node = changetype<Node>(host.given(node.id, result.impact))
      continue
    }
    let succeeds = true
    if (kind === SHOT) {
      const draw = changetype<Aim>(node.aim).find(fight, player, enemy)
      result = (draw ? draw : changetype<Draw>(host.draw(node.id, player, enemy))).pick()
      damage = result.damage
      if (damage < 0) damage = host.roll(result.impact)
      succeeds = result.outcome >= 0
    } else if (kind === CHANCE) {
      succeeds = randomWord() < <u32>node.amount
    }
    if (node.dealsDamage || kind === HEALTH) {
      const loss = node.dealsDamage ? damage : node.amount
      const enemyLoss = loss & (0 - node.subject)
      player = min(fullPlayer, player - loss + enemyLoss)
      enemy = min(fullEnemy, enemy - enemyLoss)
      if (min(player, enemy) <= 0) {
        if (mortals & (1 << node.subject)) {
          fallen = node.subject
          break
        }
        player = max(1, player)
        enemy = max(1, enemy)
      }
    }
    // The rules are not asked about a turn that never comes.
    if (kind === END_OF_TURN && turn === maxTurns) break
    const link = node.after(succeeds)
    node = link.node
    turn += link.turns
  }
  if (isWatched) host.ended(fallen, turn, player)
  return fallen
}
