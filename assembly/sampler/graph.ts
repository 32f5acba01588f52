// The automaton as the sampler sees it. The host fills it in as duels first reach each node.
import { Draw } from './draw'
import * as host from './host'
import { Table } from './table'

// As `Kind` in src/core/combat/rules/automaton.ts.
export const CHANCE = 0
export const SHOT = 1
export const HEALTH = 2
export const END_OF_TURN = 3
export const QUESTION = 4

const MOST_BANDS = 8
const BEYOND_HEALTH = 1 << 30

/** A shot's table over a rectangle of the two healths. */
@unmanaged
class Band {
  draw: Draw = changetype<Draw>(0)
  playerStart: i32 = 0
  playerEnd: i32 = 0
  enemyStart: i32 = 0
  enemyEnd: i32 = 0
}

/** A shot in one situation, which many nodes share. Each fight gives it tables of its own. */
@unmanaged
export class Aim {
  private fight: i32 = 0
  /** The table, where health makes no difference. */
  private only: Draw | null = null
  private count: i32 = 0
  private bands: usize = heap.alloc(offsetof<Band>() * MOST_BANDS)

  find(fight: i32, player: i32, enemy: i32): Draw | null {
    if (this.fight !== fight) return null
    if (this.only) return this.only
    for (let i = 0; i < this.count; i++) {
      const band = changetype<Band>(this.bands + offsetof<Band>() * i)
      if (
        player >= band.playerStart &&
        player < band.playerEnd &&
        enemy >= band.enemyStart &&
        enemy < band.enemyEnd
      )
        return band.draw
    }
    return null
  }

  keep(fight: i32, draw: Draw, playerStart: i32, playerEnd: i32, enemyStart: i32, enemyEnd: i32): void {
    if (this.fight !== fight) this.count = 0
    this.fight = fight
    this.only = max(playerStart, enemyStart) === 1 && min(playerEnd, enemyEnd) === BEYOND_HEALTH ? draw : null
    if (this.count === MOST_BANDS) return
    const band = changetype<Band>(this.bands + offsetof<Band>() * this.count++)
    band.draw = draw
    band.playerStart = playerStart
    band.playerEnd = playerEnd
    band.enemyStart = enemyStart
    band.enemyEnd = enemyEnd
  }
}

/** The way to the next node that decides anything, past so many ends of turns. A node begins with two. */
@unmanaged
export class Link {
  node: Node = changetype<Node>(0)
  turns: i32 = 0
}

@unmanaged
export class Node {
  /** What follows a failure or a miss, and then what follows otherwise. */
  private failure: usize = 0
  private failureTurns: i32 = 0
  private success: usize = 0
  private successTurns: i32 = 0
  /** Whether both are known to be the same, so that the duel can go on without waiting for the dice. */
  private isSure: bool = false
  /** By the answer's class, or by the answer where there are no classes. */
  private answers: Table = changetype<Table>(0)

  constructor(
    public id: i32,
    public kind: i32,
    /** The fighter that is shot at or whose health changes, or the fact that is asked for. */
    public subject: i32,
    /** A chance's threshold, or a set loss of health. */
    public amount: i32,
    /** For a shot, that it takes its damage off health at once. For a change of health, that it is that damage. */
    public dealsDamage: bool,
    public aim: Aim | null,
    /** For each answer, its class plus 1. All questions about one fact share it. */
    private classes: Table | null,
  ) {
    if (kind === QUESTION) this.answers = new Table()
  }

  after(succeeds: bool): Link {
    if (this.isSure) return changetype<Link>(this)
    const link = changetype<Link>(changetype<usize>(this) + offsetof<Link>() * <usize>succeeds)
    if (changetype<usize>(link.node) === 0) host.link(this.id, succeeds)
    return link
  }

  link(succeeds: bool, next: usize, turns: i32): void {
    if (succeeds) {
      this.success = next
      this.successTurns = turns
    } else {
      this.failure = next
      this.failureTurns = turns
    }
    this.isSure = this.success === this.failure && this.successTurns === this.failureTurns
  }

  given(answer: i32): Node {
    const classes = this.classes
    let index = answer
    if (classes) {
      index = <i32>classes.at(answer) - 1
      if (index < 0) classes.keep(answer, (index = host.classOf(this.id, answer)) + 1)
    }
    let next = this.answers.at(index)
    if (next === 0) this.answers.keep(index, (next = host.given(this.id, answer)))
    return changetype<Node>(next)
  }
}
