import { expect, test } from 'vitest'
import { completeAt, completionsFor } from '../../../src/core/formula/completion'
import { applyChanges } from '../../../src/core/project/edits'
import { scopeAt } from '../../../src/core/project/fields'
import { vocabularyOf } from '../../../src/core/project/vocabulary'
import { errorsOf, FULL_GAME } from '../project/support'

const vocabulary = vocabularyOf(FULL_GAME)

test.each([
  ['row', ['weapons', 0, 'accuracy']],
  ['shot', ['rules', 'outcomes', 0, 'chance']],
  ['damage', ['rules', 'damage']],
  ['effect', ['rules', 'effects', 0, 'by']],
  ['hitEffect', ['perks', 0, 'effects', 0, 'chance']],
])('the names offered in scope %s are exactly those accepted there', (scope, path) => {
  const doc = { ...FULL_GAME, rules: { ...FULL_GAME.rules, outcomes: [{ name: 'critical', chance: 1 }] } }
  const namesIn = (where) =>
    completionsFor(where, vocabularyOf(doc))
      .filter(({ kind }) => kind === 'name')
      .map(({ insert }) => insert)
  const everyName = new Set(['damage', 'hitEffect'].flatMap(namesIn))
  const accepted = [...everyName].filter(
    (value) => errorsOf(applyChanges(doc, [{ op: 'set', path, value }])).length === 0,
  )
  expect(scopeAt(doc, path)).toBe(scope)
  expect(accepted.sort()).toEqual(namesIn(scope).sort())
})

test('the word before the caret picks the candidates, those that start with it first', () => {
  const { start, matches } = completeAt('2 * s + 1', 5, completionsFor('row', vocabulary))
  expect(start).toBe(4)
  expect(matches.map(({ insert }) => insert)).toEqual([
    'self.luck',
    'self.speed',
    'scaled',
    'sqrt(',
    'base',
    'abs(',
  ])
})

test("a text's numbers are offered", () => {
  expect(completeAt('$', 1, completionsFor('effect', vocabulary, 'Deal 5% more')).matches).toMatchObject([
    { insert: '$1', help: 'The 5% in the text.' },
  ])
})

test('a supply whose name is no one word is offered in brackets', () => {
  const offered = completionsFor('effect', { ...vocabulary, supplies: ['Hi-Potion'] })
  expect(completeAt('Hi', 2, offered).matches.map(({ insert }) => insert)).toContain('supplies.[Hi-Potion]')
})
