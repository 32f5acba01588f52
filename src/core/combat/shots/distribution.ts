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

export function addWeight(weights: Map<number, number>, value: number, weight: number): void {
  if (weight > 0) weights.set(value, (weights.get(value) ?? 0) + weight)
}

export function meanOf({ values, chances }: Distribution): number {
  return values.reduce((total, value, i) => total + value * chances[i], 0)
}
