import { ADDING_ERROR } from '../../arithmetic'
import type { Estimate, Measure } from '../../measures'
import type { Course } from './course'

/** Means over all the duels of one fight. In the last two, a duel that is not won counts 0. */
export interface Score {
  readonly win: number
  readonly draw: number
  /** As a share of full health. */
  readonly healthLeft: number
  readonly winTurns: number
  /** Absent where the score is exact. */
  readonly sample?: Sample
}

/** What the errors of a sampled score come from: its size, and the means of the squares. */
export interface Sample {
  readonly duels: number
  readonly healthLeftSquared: number
  readonly winTurnsSquared: number
}

/** Plays one fight over and over, each time going on from where it stopped. */
export interface FightSampler {
  readonly duels: number
  /** Of the duels so far. */
  readonly score: Score
  play(count: number): void
  course(count: number): Course
}

export type ShareMeasure = 'win' | 'loss' | 'draw' | 'healthLeft'

/** What every fight's score tells. `turnsToWin` is null where no duel is won. */
export type ScoreFigures = Readonly<Record<ShareMeasure, Estimate>> & { readonly turnsToWin: Estimate | null }

/** Keeps the rounding of long sums from taking a figure out of its range. */
export function exactScoreOf(win: number, draw: number, healthLeft: number, winTurns: number): Score {
  win = Math.min(1, win)
  return { win, draw: Math.min(1, draw), healthLeft: Math.max(0, Math.min(win, healthLeft)), winTurns }
}

function shareIn(score: Score, measure: ShareMeasure): number {
  if (measure !== 'loss') return score[measure]
  // What the solver drops as negligible may be a loss, so the win is not called certain.
  const rest = 1 - score.win - score.draw
  return rest < ADDING_ERROR ? 0 : rest
}

/** Two duels at each extreme are added to the error's formula, so that a clean sweep does not pass for exact. */
export function errorOf(score: Score, measure: ShareMeasure): number {
  if (!score.sample) return 0
  const { duels, healthLeftSquared } = score.sample
  const value = shareIn(score, measure)
  const smoothed = (mean: number): number => (mean * duels + 2) / (duels + 4)
  const square = smoothed(measure === 'healthLeft' ? healthLeftSquared : value)
  return Math.sqrt((square - smoothed(value) ** 2) / duels)
}

/** The weighted mean over independent fights. */
export function shareOf(
  scores: readonly Score[],
  weights: readonly number[],
  measure: ShareMeasure,
): Estimate {
  let value = 0
  let variance = 0
  for (let i = 0; i < scores.length; i++) {
    value += weights[i] * shareIn(scores[i], measure)
    variance += (weights[i] * errorOf(scores[i], measure)) ** 2
  }
  return { value: Math.min(1, value), standardError: Math.sqrt(variance) }
}

/** The mean over the duels that are won, so a fight that is won more often weighs more. */
export function turnsToWinOf(scores: readonly Score[], weights: readonly number[]): Estimate | null {
  const wins = shareOf(scores, weights, 'win').value
  if (wins === 0) return null
  const value = scores.reduce((total, { winTurns }, i) => total + weights[i] * winTurns, 0) / wins
  let variance = 0
  scores.forEach(({ win, winTurns, sample }, i) => {
    if (!sample) return
    const spread = Math.max(0, sample.winTurnsSquared - 2 * value * winTurns + value ** 2 * win)
    // One win of another length is added, so that a few wins of one length do not pass for exact.
    variance += (weights[i] ** 2 * (spread + (value / 2) ** 2 / sample.duels)) / sample.duels
  })
  return { value, standardError: Math.sqrt(variance) / wins }
}

export function isScored(measure: Measure): measure is keyof ScoreFigures {
  return measure !== 'meanTurns' && measure !== 'turnsToKill' && measure !== 'turnsToDie'
}

export function figuresOf(scores: readonly Score[], weights: readonly number[]): ScoreFigures {
  return {
    win: shareOf(scores, weights, 'win'),
    healthLeft: shareOf(scores, weights, 'healthLeft'),
    turnsToWin: turnsToWinOf(scores, weights),
    loss: shareOf(scores, weights, 'loss'),
    draw: shareOf(scores, weights, 'draw'),
  }
}
