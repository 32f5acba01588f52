import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { unlessFaulty } from '../../../src/core/problem'
import { applyChanges } from '../../../src/core/project/edits'
import { resolveProject } from '../../../src/core/project/resolve'
import { formatDocument, parseDocument, rewriteText } from '../../../src/core/project/text'
import { FULL_GAME } from './support'

const read = (text) => parseDocument(text, 'balance.json')
const edited = (text, ...changes) => rewriteText(text, applyChanges(read(text), changes))

const TYPED = `\uFEFF// My game
{
    "weapons": [ // melee only
        // The starter, see the wiki
        {"damage": 1.50, "id": "knife"}, // too weak?
        /* rare */ {"id": "axe", "damage": "4-9"} // keep last
    ],
    "enemies": [],
    "rules": {"values": {"b": 1, "a": 2,},},
}
`

test.each([
  ['{\n"a": 1\n"b": 2}', 'line 3, column 1: A comma'],
  ['{\r\n"a": 1,\r\n<<<<<<< HEAD\r\n}', 'line 3, column 1: This is a git conflict'],
  ['{"a": {"x": 1,\n"x": 2}}', 'line 2, column 1: "x" is given twice'],
  ['{"a": [1, 2', 'cut short'],
  ['{“a”: 1}', 'straight double quotes'],
  ['{"a": 1e999}', 'too large'],
  ['['.repeat(100_000), '64 deep'],
  ['{"format": 2}', 'Update Counterweight'],
  ['[]', 'not a project'],
  [' ', 'empty'],
])('refusal %# says what and where', (text, words) => expect(() => read(text)).toThrow(words))

test('damaged text is refused with its file and line, or else loads', () => {
  const whole = formatDocument(FULL_GAME)
  const pieces = fc.constantFrom('', ...'"{}[],:\\\n\0-0e/', '/*', '1e999', 'null', '__proto__', '9 ^ 9 ^ 9')
  const damage = fc.tuple(fc.nat(whole.length), fc.nat(4), pieces)
  const check = (cuts) => {
    const text = cuts.reduce(
      (soFar, [at, length, piece]) => soFar.slice(0, at) + piece + soFar.slice(at + length),
      whole,
    )
    const document = unlessFaulty(
      () => read(text),
      (message) => expect(message).toMatch(/^balance\.json(, line \d+|: )/),
    )
    if (!document) return
    for (const { message } of resolveProject(document).problems)
      expect(message).not.toMatch(/undefined|NaN|\[object/)
    expect(rewriteText(text, document)).toBe(text)
  }
  fc.assert(fc.property(fc.array(damage, { minLength: 1, maxLength: 3 }), check), { seed: 5, numRuns: 2000 })
})

test('a document reads back as it was written, whatever the order of its keys', () => {
  expect(read(formatDocument(FULL_GAME))).toEqual(FULL_GAME)
  expect(formatDocument({ weapons: [{ damage: 1, id: 'a' }], format: 1 })).toBe(
    '{\n  "format": 1,\n  "weapons": [\n    { "id": "a", "damage": 1 }\n  ]\n}\n',
  )
  expect(Object.keys(read('{"__proto__": {"a": 1}}'))).toEqual(['__proto__'])
})

describe('rewriting', () => {
  test('changes only the value', () => {
    expect(edited(TYPED)).toBe(TYPED)
    expect(edited(TYPED, { op: 'set', path: ['weapons', 1, 'damage'], value: 7 })).toBe(
      TYPED.replace('"4-9"', '7'),
    )
    expect(edited(TYPED, { op: 'set', path: ['weapons', 0, 'id'], value: 'dirk' })).toBe(
      TYPED.replace('knife', 'dirk'),
    )
  })

  test('adds a field on its row', () => {
    expect(edited(TYPED, { op: 'set', path: ['weapons', 0, 'shots'], value: 2 })).toBe(
      TYPED.replace('"knife"', '"knife", "shots": 2'),
    )
  })

  test("takes a row's comments out with it, and no others", () => {
    expect(edited(TYPED, { op: 'remove', path: ['weapons', 0] })).toBe(
      TYPED.replace(/ +\/\/ The starter[^]*weak\?\n/, ''),
    )
  })

  test("adds a row on its own line, with the file's line ends", () => {
    const windows = (text) => text.replaceAll('\n', '\r\n')
    const expected = TYPED.replace('} // keep last', '}, // keep last\n        { "id": "bow" }')
    expect(edited(windows(TYPED), { op: 'insert', path: ['weapons', 2], value: { id: 'bow' } })).toBe(
      windows(expected),
    )
  })

  test("follows a new order of the rules' values", () => {
    expect(edited(TYPED, { op: 'set', path: ['rules', 'values'], value: { a: 2, b: 1 } })).toContain(
      '{"a": 2, "b": 1,}',
    )
  })

  test('gives the new document, whatever the old text was', () => {
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(1, 2, 'a', '//', null),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(fc.constantFrom('id', 'b', '1'), tie('value')),
      ),
    }))
    const doc = fc
      .record({ weapons: value, rules: value }, { requiredKeys: [] })
      .map((made) => JSON.parse(JSON.stringify(made)))
    const trivia = fc.infiniteStream(
      fc.constantFrom('', '', ' ', '\n  ', ' // a, b\n', '/* , */', '/* \n */', '\n// c\n'),
    )
    fc.assert(
      fc.property(doc, doc, trivia, (before, after, gaps) => {
        const text = JSON.stringify(before).replace(
          /[[\]{},:]/g,
          (sign) => gaps.next().value + sign + gaps.next().value,
        )
        expect(read(rewriteText(text, after))).toEqual(after)
      }),
      { seed: 4, numRuns: 3000 },
    )
  })
})

describe('entries without an id', () => {
  const lines = {
    rats: '// Easy\n{"encounter": "rats"}',
    rest: '// A campfire\n{"rest": {"health": 0.50}}',
    boss: '// Hard\n{"oneOf": {"king": 1, "queen": 2}}',
  }
  const text = (...steps) =>
    `{"gauntlets": [{"id": "g", "steps": [\n${steps.map((step) => lines[step]).join(',\n')}\n]}]}`

  test.each([
    ['a deletion', ['rest', 'boss']],
    ['a new order', ['boss', 'rats', 'rest']],
  ])('keep their comments through %s', (_, steps) => {
    expect(rewriteText(text('rats', 'rest', 'boss'), read(text(...steps)))).toBe(text(...steps))
  })

  test('keep a renamed key in its place, which is the order of a draw', () => {
    const saved = rewriteText(text('boss'), read(text('boss').replace('king', 'tsar')))
    expect(Object.keys(read(saved).gauntlets[0].steps[0].oneOf)).toEqual(['tsar', 'queen'])
  })
})
