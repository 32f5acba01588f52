import { Kind, type DuelNode } from '../rules/automaton'
import { unlessItFails } from '../unless-it-fails'
import type { Side } from '../variables'

/** Why the sampler stops at a node. */
export const Stop = { Chance: 0, Shot: 1, Question: 2, Pass: 3 } as const

export const NOBODY = -1
const MOST_TURNS_SKIPPED = 8

/** Steps that need no dice, taken as one: a shot's damage, then a set loss of health, then ends of turns. */
export interface Link {
  hurt: Side | typeof NOBODY
  readonly losses: [number, number]
  turnsEnded: number
  /** Where it leads. If a formula fails on the way there, this is the last step before that. */
  to: DuelNode
  fails: boolean
}

export function linkFrom(first: DuelNode): Link {
  const link: Link = { hurt: NOBODY, losses: [0, 0], turnsEnded: 0, to: first, fails: false }
  const passes = (kind: DuelNode['kind']): boolean => !link.fails && link.to.kind === kind
  const goOn = (): void => {
    const next = unlessItFails(() => link.to.next)
    if (next) link.to = next
    else link.fails = true
  }
  if (passes(Kind.Health) && first.loss === null) {
    link.hurt = first.side
    goOn()
  }
  if (passes(Kind.Health)) {
    link.losses[link.to.side] = link.to.loss!
    goOn()
  }
  for (; passes(Kind.EndOfTurn) && link.turnsEnded < MOST_TURNS_SKIPPED; link.turnsEnded++) goOn()
  return link
}
