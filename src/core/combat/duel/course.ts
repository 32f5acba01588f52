import { sumOf } from '../../arithmetic'
import type { Estimate } from '../../measures'

/** How a duel goes. Lists by turn start at turn 1, and end with the last turn in which anything happens. */
export interface Course {
  readonly wins: readonly number[]
  readonly losses: readonly number[]
  readonly draw: number
  /** For each share of the player's health, the chance of winning with exactly that share left. */
  readonly healthLeft: ReadonlyMap<number, number>
  /** How many duels were sampled; 0 where it is exact. */
  readonly duels: number
  /** The mean turns, where a duel can end in ways that the lists do not tell: before turn 1, or in an early draw. */
  readonly length?: Estimate
}

export const NOTABLY_CUT_SHORT = 0.001

export function addAtTurn(list: number[], turn: number, chance: number): void {
  while (list.length < turn) list.push(0)
  list[turn - 1] += chance
}

/** `results` pairs a value with its chance; the chance that is left over counts as 0. */
export function meanWithError(results: readonly (readonly [number, number])[], duels: number): Estimate {
  const value = sumOf(results.map(([result, chance]) => result * chance))
  const square = sumOf(results.map(([result, chance]) => result * result * chance))
  return { value, standardError: duels === 0 ? 0 : Math.sqrt(Math.max(0, square - value * value) / duels) }
}

/** A duel that runs out of turns counts as `maxTurns` long, which makes the mean a bound unless few do. */
export function meanTurnsOf({ wins, losses, draw, duels, length }: Course, maxTurns: number): Estimate {
  if (length) return length
  const byTurn = (list: readonly number[]): [number, number][] =>
    list.map((chance, index) => [index + 1, chance])
  const mean = meanWithError([...byTurn(wins), ...byTurn(losses), [maxTurns, draw]], duels)
  return draw >= NOTABLY_CUT_SHORT ? { ...mean, atLeast: true } : mean
}

/** The weighted mean of independent estimates. */
export function weightedEstimate(estimates: readonly Estimate[], weights: readonly number[]): Estimate {
  let [value, variance] = [0, 0]
  for (let i = 0; i < estimates.length; i++) {
    value += weights[i] * estimates[i].value
    variance += (weights[i] * estimates[i].standardError) ** 2
  }
  const mean = { value, standardError: Math.sqrt(variance) }
  return estimates.some(({ atLeast }) => atLeast) ? { ...mean, atLeast: true } : mean
}

export function weightedCourse(courses: readonly Course[], weights: readonly number[]): Course {
  const mixed = { wins: [], losses: [], draw: 0, healthLeft: new Map<number, number>(), duels: 0 }
  courses.forEach(({ wins, losses, draw, healthLeft, duels }, i) => {
    wins.forEach((chance, turn) => addAtTurn(mixed.wins, turn + 1, weights[i] * chance))
    losses.forEach((chance, turn) => addAtTurn(mixed.losses, turn + 1, weights[i] * chance))
    for (const [share, chance] of healthLeft)
      mixed.healthLeft.set(share, (mixed.healthLeft.get(share) ?? 0) + weights[i] * chance)
    mixed.draw += weights[i] * draw
    mixed.duels += duels
  })
  return mixed
}
