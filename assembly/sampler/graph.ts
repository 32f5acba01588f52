// The automaton as the sampler sees it. The host fills it in as duels first reach each node.
import { Aim } from './aim'
import { Classes, grown } from './classes'
import * as host from './host'

// As `Stop` in src/core/combat/duel/sampling/links.ts. Any other kind has one way on.
export const CHANCE = 0
export const SHOT = 1
export const QUESTION = 2
export const SHIELD = 4

/** The way from one node to the next that decides anything, with all that happens on the way, in this order. */
@unmanaged
export class Link {
  /** 0 until the host has been asked. */
  node: usize = 0
  /** All bits are set for the fighter that takes the last shot's damage. */
  hurtsPlayer: i8 = 0
  hurtsEnemy: i8 = 0
  turnsEnded: u16 = 0
  /** Set amounts, of which one at most is not 0. Negative ones heal. */
  playerLoss: i32 = 0
  enemyLoss: i32 = 0
}

/** For answers past this the host is asked each time, as a table for each would fill the memory. */
const MAX_LINKS: u32 = 128
const unkept = new Link()

@unmanaged
export class Node {
  /** For a failure or a miss and then a success or a hit; or one for each answer or class of answers. */
  private links: usize = 0
  private linkCount: u32 = 0
  /** Whether a miss goes the way of a hit, so that the duel can go on without waiting for the dice. */
  private isSure: bool = false

  constructor(
    public id: i32,
    public kind: u8,
    /** What a question asks for, or the side whose shield a shot or a change meets. */
    public fact: u8,
    /** A chance's threshold, a shot's aim, a question's classes if it has any, or what a shield gains. */
    private detail: usize,
  ) {
    if (kind !== QUESTION) this.makeRoom(2)
  }

  get threshold(): u32 {
    return <u32>this.detail
  }

  get gain(): i32 {
    return <i32>this.detail
  }

  get aim(): Aim {
    return changetype<Aim>(this.detail)
  }

  after(succeeds: bool): Link {
    if (this.isSure) return this.link(1)
    const link = this.link(<u32>succeeds)
    if (link.node === 0) this.resolve(succeeds)
    return link
  }

  given(answer: i32): Link {
    const index = <u32>(this.detail !== 0 ? changetype<Classes>(this.detail).of(this.id, answer) : answer)
    return index < this.linkCount && this.link(index).node !== 0 ? this.link(index) : this.ask(answer, index)
  }

  /** For an answer whose number means nothing in another duel. */
  givenOnce(answer: i32): Link {
    return this.ask(answer, MAX_LINKS)
  }

  private resolve(succeeds: bool): void {
    host.link(this.id, <i32>succeeds, changetype<usize>(this.link(<u32>succeeds)))
    const miss = this.link(0)
    const hit = this.link(1)
    const losesAlike = miss.playerLoss === hit.playerLoss && miss.enemyLoss === hit.enemyLoss
    this.isSure =
      this.kind === SHOT && miss.node === hit.node && miss.turnsEnded === hit.turnsEnded && losesAlike
  }

  private ask(answer: i32, index: u32): Link {
    if (index < MAX_LINKS && index >= this.linkCount) this.makeRoom(index + 2 + (index >> 1))
    const link = index < MAX_LINKS ? this.link(index) : unkept
    host.link(this.id, answer, changetype<usize>(link))
    return link
  }

  private link(index: u32): Link {
    return changetype<Link>(this.links + offsetof<Link>() * index)
  }

  private makeRoom(count: u32): void {
    this.links = grown(this.links, offsetof<Link>() * this.linkCount, offsetof<Link>() * count)
    this.linkCount = count
  }
}
