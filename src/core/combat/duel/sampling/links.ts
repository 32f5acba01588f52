import { Kind, type DuelNode } from '../automaton/automaton'
import type { Side } from '../../variables'

/** Why the sampler stops at a node. */
export const Stop = { Chance: 0, Shot: 1, Question: 2, Pass: 3, Shield: 4 } as const

const NOBODY = -1
const MAX_TURNS_SKIPPED = 8

/** Steps that need no dice, taken as one: a shot's damage, then a set loss of health, then ends of turns. */
export interface Link {
  hurt: Side | typeof NOBODY
  readonly losses: [number, number]
  turnsEnded: number
  to: DuelNode
}

export function linkFrom(first: DuelNode): Link {
  const link: Link = { hurt: NOBODY, losses: [0, 0], turnsEnded: 0, to: first }
  if (first.kind === Kind.Health && first.loss === null) {
    link.hurt = first.side
    link.to = first.next
  }
  if (link.to.kind === Kind.Health) {
    link.losses[link.to.side] = link.to.loss!
    link.to = link.to.next
  }
  for (; link.to.kind === Kind.EndOfTurn && link.turnsEnded < MAX_TURNS_SKIPPED; link.turnsEnded++)
    link.to = link.to.next
  return link
}
