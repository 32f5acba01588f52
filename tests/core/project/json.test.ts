import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sameValue } from '../../../src/core/project/json'

test('two values are the same exactly where their JSON texts are', () => {
  // So few leaves and keys that equal values are common.
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(0, '0', null),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('a', 'b'), fc.option(tie('value'), { nil: undefined })),
    ),
  }))
  const holds = (a, b) => {
    expect(sameValue(a, b)).toBe(JSON.stringify(a) === JSON.stringify(b))
    expect(sameValue(a, JSON.parse(JSON.stringify(a)))).toBe(true)
  }
  fc.assert(fc.property(value, value, holds), { seed: 1, numRuns: 3000 })
  expect(sameValue({ a: 0, b: 0 }, { b: 0, a: 0 })).toBe(false)
})

test('a part that both values share is not read', () => {
  const shared = {
    get health() {
      return expect.unreachable()
    },
  }
  expect(sameValue({ rows: [shared, 1] }, { rows: [shared, 1] })).toBe(true)
})
