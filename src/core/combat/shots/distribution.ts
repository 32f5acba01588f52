import { sumOf } from '../../arithmetic'

/** The values that something can take, rising, and their chances, which add up to 1. */
export interface Distribution {
  /** Equal keys mean equal distributions. */
  readonly key: string
  readonly values: readonly number[]
  readonly chances: readonly number[]
}

export function certain(value: number): Distribution {
  return { key: `=${value}`, values: [value], chances: [1] }
}

/** The weights need not add up to 1. */
export function fromWeights(key: string, weights: ReadonlyMap<number, number>): Distribution {
  const values = [...weights.keys()].sort((a, b) => a - b)
  let total = 0
  for (const value of values) total += weights.get(value)!
  return { key, values, chances: values.map((value) => weights.get(value)! / total) }
}

/** One distribution of several, which is drawn from this often. */
export interface Part {
  readonly share: number
  readonly of: Distribution
}

/** It merges the parts' rising lists, which is much quicker than adding up their weights in a map. */
export function mixture(key: string, parts: readonly Part[]): Distribution {
  let values: number[] = []
  let weights: number[] = []
  for (const { share, of } of parts) {
    const known = values
    const knownWeights = weights
    const added = of.values
    values = []
    weights = []
    for (let i = 0, j = 0; i < known.length || j < added.length;) {
      const order = i === known.length ? 1 : j === added.length ? -1 : known[i] - added[j]
      const value = order > 0 ? added[j] : known[i]
      const weight = (order > 0 ? 0 : knownWeights[i++]) + (order < 0 ? 0 : share * of.chances[j++])
      if (weight > 0) {
        values.push(value)
        weights.push(weight)
      }
    }
  }
  const total = sumOf(weights)
  // Distributions are kept, and a copy has no room to spare.
  return { key, values: values.slice(), chances: weights.map((weight) => weight / total) }
}

export function addWeight(weights: Map<number, number>, value: number, weight: number): void {
  if (weight > 0) weights.set(value, (weights.get(value) ?? 0) + weight)
}

export function meanOf({ values, chances }: Distribution): number {
  return values.reduce((total, value, i) => total + value * chances[i], 0)
}
