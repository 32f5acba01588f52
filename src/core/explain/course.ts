import { ROUNDING, sumOf } from '../arithmetic'
import { DuelSolver } from '../combat/duel/duel-solver'
import { resolveMatchup } from '../combat/matchup'
import type { Matchup, SolveOptions } from '../combat/options'
import type { Project } from '../project/resolved'
import { wholeBins } from './bins'

/** When the duel ends and how narrowly, in few enough bars to draw. All chances are of the whole. */
export interface CourseBars {
  readonly turnLabels: readonly string[]
  readonly wins: readonly number[]
  readonly losses: readonly number[]
  readonly draw: number
  readonly maxTurns: number
  readonly healthLabels: readonly string[]
  /** Adds up to the win chance. */
  readonly healthLeft: readonly number[]
  /** 0 where it is exact. */
  readonly duels: number
}

const MAX_BARS = 40
const HEALTH_BARS = 10
/** Turns so late that together they have less than this chance share the last bar. */
const TAIL = 0.001

export function courseBars(project: Project, matchup: Matchup, options: SolveOptions): CourseBars {
  const { pairing, outfit, terrain } = resolveMatchup(project, matchup)
  const solver = new DuelSolver(pairing, options, terrain)
  const { wins, losses, draw, healthLeft, duels } = solver.course(outfit, true)

  const longest = Math.max(1, wins.length, losses.length)
  const isTail = (turn: number): boolean => sumOf(wins.slice(turn - 1)) + sumOf(losses.slice(turn - 1)) < TAIL
  let last = longest
  while (last > 1 && isTail(last - 1)) last--
  const turns = wholeBins(1, last, MAX_BARS)
  const byTurn = (chances: readonly number[]): number[] =>
    turns.gather(
      chances.map((_, index) => index + 1),
      chances,
    )
  const openEnded = `${turns.labels.at(-1)!.split('–')[0]}+`

  const health = wholeBins(1, HEALTH_BARS, HEALTH_BARS)
  const step = 100 / HEALTH_BARS
  // A share on a boundary belongs to the bar below, whatever its last binary digit.
  const bars = [...healthLeft.keys()].map((share) => Math.max(1, Math.ceil(share * HEALTH_BARS - ROUNDING)))
  return {
    turnLabels: last < longest ? turns.labels.with(-1, openEnded) : turns.labels,
    wins: byTurn(wins),
    losses: byTurn(losses),
    draw,
    maxTurns: pairing.tier.arena.maxTurns,
    healthLabels: health.labels.map((_, index) => `${index * step}–${(index + 1) * step}%`),
    healthLeft: health.gather(bars, [...healthLeft.values()]),
    duels,
  }
}
