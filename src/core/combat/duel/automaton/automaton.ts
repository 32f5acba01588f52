import { sumOf } from '../../../arithmetic'
import { numKey, type Num } from '../../../formula/num'
import { memoize } from '../../../memo'
import { InputError } from '../../../problem'
import { contentKey } from '../../content-key'
import type { Situation } from '../../shots/offense'
import { PLAYER, SIDES, type Side } from '../../variables'
import { damageClasses, healthClasses, NO_CLASS, type AnswerClasses } from './answers'
import type { Script } from './script'
import { keyOf, MOMENTS, openingStates, PHASES, type DuelState } from './state'
import type { Facts, Step } from './step'
import { advance } from './turn'

/** A `Fault` stands where a formula fails. It is only an error once a duel gets there. Only the sampler meets a `Shield`. */
export const Kind = { Chance: 0, Shot: 1, Health: 2, EndOfTurn: 3, Question: 4, Fault: 5, Shield: 6 } as const

/** What a node may have to know before it can go on. The first two equal the side whose health is meant. */
export const Fact = { PlayerHealth: 0, EnemyHealth: 1, Damage: 2, Outcome: 3, Multiplier: 4 } as const
export type FactId = (typeof Fact)[keyof typeof Fact]

type Known = readonly (Num | undefined)[]
const NOTHING_KNOWN: Known = []

/** Thrown when the rules read a fact that has not been given. The automaton catches it and adds a question node. */
class Unknown {
  constructor(readonly fact: FactId) {}
}

/** A step of the duel, with the steps after it found on first use. One class for all kinds keeps the hot loops fast. */
export class DuelNode {
  /** The attacker of a shot, or the fighter whose health changes. */
  side: Side = PLAYER
  chance = 0.5
  loss: number | null = null
  situation: Situation | null = null
  /** Numbers the automaton's pairs of attacker and situation from 0. */
  situationIndex = 0
  fact: FactId = Fact.Damage
  fault: InputError | null = null
  moment = 0
  /** Rises along every path within a turn. */
  rank = 0
  /** Numbers the automaton's nodes from 0. */
  readonly index: number
  private nextNode: DuelNode | null = null
  private otherNode: DuelNode | null = null
  private byClass: DuelNode[] | null = null
  private byAnswer: Map<number | string, DuelNode> | null = null

  constructor(
    readonly kind: (typeof Kind)[keyof typeof Kind],
    private readonly automaton: Automaton,
    private nextState: DuelState | null,
    private otherState: DuelState | null = null,
    private readonly known: Known = NOTHING_KNOWN,
  ) {
    this.index = automaton.nodeCount++
  }

  /** What follows; for a chance, when it comes up, and for a shot, when it connects. */
  get next(): DuelNode {
    this.nextNode ??= this.automaton.nodeAt(this.nextState!, NOTHING_KNOWN)
    // States are most of an automaton's memory, and this one is no longer needed.
    this.nextState = null
    return this.nextNode
  }

  /** What follows a chance that fails or a shot that misses. */
  get otherwise(): DuelNode {
    this.otherNode ??= this.automaton.nodeAt(this.otherState!, NOTHING_KNOWN)
    this.otherState = null
    return this.otherNode
  }

  /** What follows a question. */
  given(answer: Num): DuelNode {
    const group = this.classes?.classOf(answer as number) ?? NO_CLASS
    if (group !== NO_CLASS) return ((this.byClass ??= [])[group] ??= this.answered(answer))
    const key = typeof answer === 'number' ? answer : numKey(answer)
    return memoize((this.byAnswer ??= new Map<number | string, DuelNode>()), key, () => this.answered(answer))
  }

  /** Groups of a question's answers that lead to the same node; null where each answer must be tried. */
  get classes(): AnswerClasses | null {
    return this.automaton.classes[this.fact] ?? null
  }

  private answered(answer: Num): DuelNode {
    const known = [...this.known]
    known[this.fact] = answer
    return this.automaton.nodeAt(this.nextState!, known)
  }
}

/** A script's rules, tabulated as far as any duel has gone. */
export class Automaton {
  /** Equally likely. */
  readonly starts: readonly DuelNode[]
  nodeCount = 0
  /** How often `nodeAt` has been called. Each call can add a node. */
  size = 0
  wasUsedLately = true
  /** By fact, for those whose answers fall into classes. */
  readonly classes: readonly (AnswerClasses | null)[]
  private readonly nodes = new Map<string, DuelNode>()
  private readonly situations = new Map<string, { situation: Situation; index: number }>()

  constructor(readonly script: Script) {
    this.classes = [...SIDES.map((side) => healthClasses(script, side)), damageClasses(script)]
    this.starts = openingStates(script).map((state) => this.nodeAt(state, NOTHING_KNOWN))
  }

  nodeAt(state: DuelState, known: Known): DuelNode {
    this.size++
    this.wasUsedLately = true
    if (++growth > GROWTH_BETWEEN_CLEARINGS) dropUnused()
    try {
      const step = advance(this.script, state, factsFrom(known))
      return memoize(this.nodes, stepKey(step), () => this.nodeFor(step))
    } catch (error) {
      if (error instanceof InputError) {
        const node = placed(new DuelNode(Kind.Fault, this, null), state.moment, state)
        node.fault = error
        return node
      }
      if (!(error instanceof Unknown)) throw error
      const node = placed(new DuelNode(Kind.Question, this, state, null, known), state.moment, state)
      node.fact = error.fact
      return node
    }
  }

  private nodeFor(step: Step): DuelNode {
    if (step.kind === 'endOfTurn')
      return placed(new DuelNode(Kind.EndOfTurn, this, step.next), MOMENTS - 1, step.next)
    if (step.kind === 'chance') {
      const node = placed(new DuelNode(Kind.Chance, this, step.yes, step.no), step.yes.moment, step.yes)
      node.chance = step.chance
      return node
    }
    if (step.kind === 'health' || step.kind === 'shield') {
      const [kind, moment] =
        step.kind === 'health' ? [Kind.Health, step.moment] : [Kind.Shield, step.next.moment]
      const node = placed(new DuelNode(kind, this, step.next), moment, step.next, 1)
      node.side = step.side
      node.loss = step.loss
      return node
    }
    const node = placed(
      new DuelNode(Kind.Shot, this, step.hit, step.miss),
      step.miss.moment,
      step.miss,
      -Infinity,
    )
    node.side = step.attacker
    const { situation, index } = memoize(this.situations, step.attacker + step.situation.key, () => ({
      situation: step.situation,
      index: this.situations.size,
    }))
    node.situation = situation
    node.situationIndex = index
    return node
  }
}

/** `nudge` orders nodes that share a place in the turn: a shot comes before the triggers that it queues. */
function placed(node: DuelNode, moment: number, state: DuelState, nudge: number = 0): DuelNode {
  const place = [state.tried, PHASES.indexOf(state.phase), state.shotsFired, state.nextTrigger]
  const withinPlace = Math.max(0, 255 - 2 * state.queue.length - 2 * Math.max(0, nudge) + nudge)
  node.moment = moment
  node.rank = [...place, withinPlace].reduce((rank, digit) => rank * 256 + Math.min(255, digit), moment)
  return node
}

function stepKey(step: Step): string {
  if (step.kind === 'chance') return `c${step.chance}:${keyOf(step.yes)}:${keyOf(step.no)}`
  if (step.kind === 'shot') return `s${keyOf(step.hit)}`
  if (step.kind === 'health') return `h${step.side}${step.loss}@${step.moment}:${keyOf(step.next)}`
  if (step.kind === 'shield') return `d${step.side}${step.loss}:${keyOf(step.next)}`
  return `e${keyOf(step.next)}`
}

function factsFrom(known: Known): Facts {
  const ask = (fact: FactId): Num => {
    const answer = known[fact]
    if (answer === undefined) throw new Unknown(fact)
    return answer
  }
  return {
    health: (side) => ask(side) as number,
    damage: () => ask(Fact.Damage) as number,
    outcome: () => ask(Fact.Outcome) as number,
    multiplier: () => ask(Fact.Multiplier),
  }
}

/** Both are in sizes of automata. */
const GROWTH_BETWEEN_CLEARINGS = 30_000
const MAX_KEPT = 300_000
const automata = new Map<string, Automaton>()
let growth = 0
let generation = 0

/** Equal scripts share one automaton, for as long as it is in use. */
export function automatonOf(script: Script): Automaton {
  const automaton = memoize(automata, contentKey(script), () => new Automaton(script))
  automaton.wasUsedLately = true
  return automaton
}

/** Rises each time that some are dropped, when whoever keeps nodes should let go of them too. */
export function automataGeneration(): number {
  return generation
}

/** Drops them all if even those in use outgrow their share of memory. */
function dropUnused(): void {
  const used = [...automata.values()].filter(({ wasUsedLately }) => wasUsedLately)
  const isTooMuch = sumOf(used.map(({ size }) => size)) > MAX_KEPT
  if (isTooMuch || used.length < automata.size) generation++
  for (const [key, automaton] of automata) {
    if (isTooMuch || !automaton.wasUsedLately) automata.delete(key)
    automaton.wasUsedLately = false
  }
  growth = 0
}
