import { expect } from 'vitest'

const TOLERANCE = 1e-8
const LABELS = ['tier', 'place', 'id', 'weapon', 'enemy']

const isObject = (value) => typeof value === 'object' && value !== null

/** Rows may come in any order: each is held against the one with its labels. */
function counterpart(row, rows) {
  if (!isObject(row)) return rows.find((other) => other === row)
  return rows.find((other) => LABELS.every((label) => !(label in row) || other[label] === row[label]))
}

/** Everything that `expected` says must be in `actual`, which may say more. */
export function expectToHold(actual, expected, where) {
  if (typeof expected === 'number') {
    expect(actual, where).toBeTypeOf('number')
    const message = `${where} is ${actual}, not ${expected}`
    expect(Math.abs(actual - expected), message).toBeLessThanOrEqual(
      TOLERANCE * Math.max(1, Math.abs(expected)),
    )
  } else if (Array.isArray(expected)) {
    expect(actual, where).toHaveLength(expected.length)
    expected.forEach((row, index) => expectToHold(counterpart(row, actual), row, `${where}[${index}]`))
  } else if (isObject(expected)) {
    expect(actual, where).toBeTypeOf('object')
    for (const [key, value] of Object.entries(expected)) expectToHold(actual[key], value, `${where}.${key}`)
  } else {
    expect(actual, where).toBe(expected)
  }
}
