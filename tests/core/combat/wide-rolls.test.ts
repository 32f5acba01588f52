import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { duelReport } from '../../../src/core/combat/duel/report'
import { BulkDamage } from '../../../src/core/combat/shots/bulk-damage'
import { settled } from '../../../src/core/combat/shots/settle'
import { evaluate } from '../../../src/core/formula/evaluate'
import { add, fromFloat, wholePart } from '../../../src/core/formula/num'
import { unlessItFails } from '../../../src/core/problem'
import { MATCHUP, resolved, solveBy } from './games'

const apply = (operator, ...args) => ({ kind: 'apply', operator, args, offset: 0 })
const X = { kind: 'name', name: 'x', offset: 0 }
const UNARY = ['negate', 'not', 'floor', 'ceil', 'round', 'trunc', 'abs', 'sqrt', 'exp', 'ln']
const BINARY = [...'+-*/+-*/^<>', '==', '!=', '<=', '>=', 'and', 'or', 'min', 'max']

const { expr: expressions } = fc.letrec((tie) => {
  const part = tie('expr')
  const of = (operators, ...args) =>
    fc.tuple(fc.constantFrom(...operators), ...args).map((all) => apply(...all))
  const number = fc
    .constantFrom(0, 1, 2, 3, -1, 10, 0.1, 0.3, 0.5, 1.1, 1.15, -0.7, 1e6)
    .map((value) => ({ kind: 'number', value: fromFloat(value) }))
  return {
    expr: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(fc.constant(X), number),
      of(UNARY, part),
      { arbitrary: of(BINARY, part, part), weight: 4 },
      of(['if', 'clamp', 'min'], part, part, part),
    ),
  }
})

function inBulkAndExactly(expr, first, flat) {
  const formula = { text: '', expr, place: { path: [] } }
  const exactly = (rolled) => Math.max(0, wholePart(evaluate(formula, () => add(rolled, flat))))
  const orFault = (rolled) => unlessItFails(() => exactly(rolled)) ?? 'fails'
  let fallbacks = 0
  const bulk = new BulkDamage(
    settled(formula, expect.unreachable),
    flat,
    (rolled) => (fallbacks++, orFault(rolled)),
  )
  const amounts = bulk.amounts(first, 70)
  return { amounts, fallbacks, exact: amounts.map((_, i) => orFault(first + i)) }
}

test('damage worked out in bulk is the exact damage, and fails where that does', () => {
  const firsts = fc.constantFrom(-30, 0, 990, 99_990, 2 ** 36 - 30)
  fc.assert(
    fc.property(expressions, firsts, fc.constantFrom(0, 0, 3, fromFloat(0.1)), (expr, first, flat) => {
      const { amounts, exact } = inBulkAndExactly(expr, first, flat)
      expect(amounts).toEqual(exact)
    }),
    { seed: 3, numRuns: Number(process.env.FUZZ_RUNS ?? 300) },
  )
})

test('only results on the edge of a whole number need exact arithmetic', () => {
  const times = (factor) => apply('*', X, { kind: 'number', value: fromFloat(factor) })
  expect(inBulkAndExactly(times(1.1), 1001, 0).fallbacks).toBe(7)
  expect(inBulkAndExactly(times(1.5), 1001, 0).fallbacks).toBe(0)
})

describe('a roll with many results', () => {
  const duel = (damage, formula, health, method, perks = []) =>
    duelReport(
      resolved({
        rules: { preset: 'd20', health: 5, maxTurns: 3, ...(formula && { damage: formula }) },
        weapons: [{ id: 'w', damage, accuracy: 10, perks }],
        enemies: [{ id: 'e', health, damage: 0, rating: 40 }],
        perks: [{ id: 'pierce', text: '', effects: [{ stat: 'ignoreArmor', add: 0.3 }] }],
      }),
      MATCHUP,
      solveBy(method),
    )

  test('and its reroll are one roll where they are only added', () => {
    const added = duel('4d10+2', 'x + critical * reroll', 55, 'exact')
    const apart = duel('4d10+2', 'x + critical * reroll + 0 * abs(reroll)', 55, 'exact')
    expect(added.win).toBeGreaterThan(0.3)
    expect(added.win).toBeCloseTo(apart.win, 12)
  })

  test.each([
    ['1-12000', 'x * 1.1 - 100 * armor', 9000],
    ['60d100', null, 6000],
  ])('is sampled truly: %s', (damage, formula, health) => {
    const [exact, sampled] = ['exact', 'sampled'].map((method) =>
      duel(damage, formula, health, method, ['pierce']),
    )
    expect(exact.win).toBeGreaterThan(0.2)
    expect(Math.abs(sampled.win - exact.win)).toBeLessThan(4 * sampled.standardError)
  })
})
