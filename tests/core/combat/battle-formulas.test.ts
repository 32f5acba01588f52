import fc from 'fast-check'
import { expect, test } from 'vitest'
import { replayBattle } from '../../../src/core/combat/play/replay'
import { COUNTERS } from '../../../src/core/combat/rules/cells'
import { compileBattle } from '../../../src/core/combat/rules/compile/compile'
import { asValue, bindFormula, cell } from '../../../src/core/combat/rules/compile/values'
import { setUpBattle } from '../../../src/core/combat/setup/set-up'
import { evaluate } from '../../../src/core/formula/evaluate'
import { link } from '../../../src/core/formula/link'
import { fromFloat, toFloat } from '../../../src/core/formula/num'
import { parseFormula } from '../../../src/core/formula/parse'
import { unlessItFails } from '../../../src/core/problem'
import { resolved } from './games'

const PROJECT = resolved({
  rules: { preset: 'd20', maxTurns: 1, counters: { a: { start: 0, max: 1 }, b: { start: 0, max: 1 } } },
  statuses: [{ id: 'marked' }],
  perks: [{ id: 'mark', effects: [{ on: 'start', apply: 'marked', who: 'self', amount: 1 }] }],
  heroes: [{ id: 'h', health: 5, damage: '1', perks: ['mark'] }],
  enemies: [{ id: 'e', health: 5, damage: '1' }],
})
const SET_UP = setUpBattle(PROJECT, { ours: 'h', theirs: 'e' })

const GLOSSARY = { constant: () => undefined, curve: () => undefined, checkName: () => {} }
const formulaOf = (text) => ({ text, expr: link(parseFormula(text), GLOSSARY), place: { path: [] } })

/** Works a formula out inside a battle, as the amount of a status. The hero's counters hold the names. */
const inDoubles = (text, scope) => {
  const battle = compileBattle(SET_UP)
  const [hero] = battle.fields[0].fighters
  const names = Object.keys(scope)
  battle.fields[0].opening.splice(hero.at + COUNTERS, names.length, ...Object.values(scope))
  hero.onStart.all[0].amount = asValue(
    bindFormula(formulaOf(text), (name) => cell(hero.at + COUNTERS + names.indexOf(name))),
  )
  return replayBattle(battle, 0, 0).find(({ kind }) => kind === 'status').amount
}

test.each([
  ['floor(a * 1.4)', 45, 63],
  ['floor(1 / a * a)', 49, 1],
  ['a + 0.2 == 0.3', 0.1, 1],
  ['not (a + 0.2 - 0.3)', 0.1, 1],
  ['round(a * 100)', 1.005, 101],
  ['round(-a)', 2.5, -3],
  ['floor((a + 0.1 - a) * 10)', 1e9, 1],
  ['(a - 1) / a < 1', 1e9, 1],
  ['floor(a - 0.0000000001)', 3, 2],
  ['floor(exp(ln(a)))', 8, 8],
  ['mod(a - 3, 3)', 1, 1],
])('%s with %d is %d', (text, a, expected) => {
  expect(inDoubles(text, { a })).toBe(expected)
})

test('a fault names its place, and only counts where it is reached', () => {
  expect(() => inDoubles('1 / (a + 0.2 - 0.3)', { a: 0.1 })).toThrow('division by zero')
  expect(() => inDoubles('sqrt(a)', { a: -1 })).toThrow('not a finite number')
  expect(inDoubles('if(a, 1 / 0, 2)', { a: 0 })).toBe(2)
})

test('roundings and comparisons come out as in fractions', () => {
  const decimal = fc.constantFrom(0.1, 0.2, 0.3, 0.35, 0.7, 1.1, 1.4, 2.5, 3, 7, 10, 45, 100)
  const { sum } = fc.letrec((tie) => ({
    sum: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(fc.constantFrom('a', 'b'), decimal.map(String)),
      fc
        .tuple(tie('sum'), fc.constantFrom('+', '-', '*', '/'), tie('sum'))
        .map((parts) => `(${parts.join(' ')})`),
      fc.tuple(tie('sum'), fc.constantFrom('+', '-', '*'), tie('sum')).map((parts) => `(${parts.join(' ')})`),
    ),
  }))
  const decision = fc.oneof(
    fc
      .tuple(fc.constantFrom('floor', 'ceil', 'round', 'trunc'), sum)
      .map(([name, value]) => `${name}(${value} * 10)`),
    fc.tuple(sum, fc.constantFrom('<', '<=', '==', '>'), sum).map((parts) => parts.join(' ')),
  )
  fc.assert(
    fc.property(decision, fc.record({ a: decimal, b: decimal }), (text, scope) => {
      const exact = unlessItFails(() => toFloat(evaluate(formulaOf(text), (name) => fromFloat(scope[name]))))
      expect(unlessItFails(() => inDoubles(text, scope))).toBe(exact)
    }),
    { seed: 16, numRuns: 2500 },
  )
})
