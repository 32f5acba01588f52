import { memoize } from '../../../memo'
import { Fact, Kind, type Automaton, type DuelNode } from '../automaton/automaton'
import type { Situation } from '../../shots/offense'
import { MISS, outcomeSet, type OutcomeSet } from '../../shots/shot-table'
import { both, other, type Both } from '../../variables'

/** Outcomes of a shot after which the duel goes on alike. */
export interface Route extends OutcomeSet {
  readonly next: DuelNode
}

/** Weak by automaton and not by node, as each weak entry slows the garbage collector. */
const routes = new WeakMap<Automaton, Map<DuelNode, readonly Route[] | null>>()

/** Null where what follows the shot depends on more than its outcome. */
export function routesOf(shot: DuelNode, automaton: Automaton): readonly Route[] | null {
  const known = memoize(routes, automaton, () => new Map())
  return memoize(known, shot, () => {
    const groups = new Map<DuelNode, number[]>([[shot.otherwise, [MISS]]])
    const landed = shot.next
    for (let outcome = 0; outcome < automaton.script.outcomes.length; outcome++) {
      const wound =
        landed.kind === Kind.Question && landed.fact === Fact.Outcome ? landed.given(outcome) : landed
      if (wound.kind !== Kind.Health || wound.loss !== null) return null
      memoize(groups, wound.next, () => []).push(outcome)
    }
    return [...groups].map(([next, group]) => {
      const { key, outcomes } = outcomeSet(group)
      return { key, outcomes, next }
    })
  })
}

/** Where a node can lead, whatever the healths. Nodes with equal keys branch alike. */
export interface Fork {
  readonly key: string
  readonly nexts: readonly DuelNode[]
}

/** Null where the rules must be asked about health or damage, or a formula fails. */
export function forkOf(node: DuelNode, automaton: Automaton): Fork | null {
  if (node.kind === Kind.Question || node.fault) return null
  if (node.kind === Kind.Chance) return { key: `c${node.chance}`, nexts: [node.next, node.otherwise] }
  if (node.kind !== Kind.Shot) return { key: `h${node.side}${node.loss}`, nexts: [node.next] }
  const found = routesOf(node, automaton)
  if (!found) return null
  return {
    key: `s${node.situationIndex}:${found.map(({ key }) => key).join(';')}`,
    nexts: found.map(({ next }) => next),
  }
}

export interface Wounds {
  readonly shots: { readonly situation: Situation; readonly outcomes: OutcomeSet }[]
  /** Losses of a set amount; negative for healing. */
  readonly fixed: Set<number>
  /** Whether the luck of any of the shots decides what comes next. */
  branches: boolean
}

const MAX_SURVEYED = 6000
const surveys = new WeakMap<Automaton, Both<Wounds> | null>()

/** Every way in which each side can lose health. Null where the rules read health, can fail, or have too many states. */
export function woundsIn(automaton: Automaton): Both<Wounds> | null {
  return memoize(surveys, automaton, () => {
    const wounds = both((): Wounds => ({ shots: [], fixed: new Set(), branches: false }))
    const listed = new Set<string>()
    const nodes = new Set(automaton.starts)
    for (const node of nodes) {
      if (node.kind === Kind.Question || node.fault || nodes.size > MAX_SURVEYED) return null
      if (node.kind !== Kind.Shot) {
        nodes.add(node.next)
        if (node.kind === Kind.Chance) nodes.add(node.otherwise)
        if (node.kind === Kind.Health) wounds[node.side].fixed.add(node.loss!)
        continue
      }
      const found = routesOf(node, automaton)
      if (!found) return null
      wounds[other(node.side)].branches ||= found.length > 1
      for (const route of found) {
        nodes.add(route.next)
        const key = `${node.situationIndex}:${route.key}`
        if (!listed.has(key))
          wounds[other(node.side)].shots.push({ situation: node.situation!, outcomes: route })
        listed.add(key)
      }
    }
    return wounds
  })
}
