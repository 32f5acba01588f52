import { expect, test } from 'vitest'
import { applyChanges, valueAt } from '../../../src/core/project/edits'
import { numberName, numbersOf, ownersIn } from '../../../src/core/tune/numbers/catalog'
import { knobAt } from '../../../src/core/tune/numbers/knob'
import { readSpan } from '../../../src/core/tune/numbers/notation'
import { settingChanges } from '../../../src/core/tune/numbers/settings'
import { spanFault, spread, usualSpan } from '../../../src/core/tune/numbers/span'
import { readJson, examplePath } from '../../support/files'
import { gameOf, skirmish } from './support'

const document = skirmish({
  weapons: [
    { id: 'a.b', damage: '4-9', stats: { reach: 1.5 } },
    { id: 'a', damage: '2d6+3', accuracy: 'level * 2' },
    { id: 'c', damage: { min: 'level', max: 'level + 4' } },
  ],
  perks: [
    {
      id: 'cut',
      name: 'Cut',
      text: 'Hits have a 15% chance to bleed for 2 damage.',
      effects: [{ on: 'hit', apply: 'bleed', chance: '$1', amount: '$2' }],
    },
  ],
})
const set = (...settings) =>
  applyChanges(
    document,
    settingChanges(
      document,
      settings.map(([path, value]) => ({ path, value })),
    ),
  )

test.each([
  [['weapons', 0, 'damage'], 7, '7-12'],
  [['weapons', 1, 'damage'], -1, '2d6-1'],
  [['weapons', 1, 'accuracy'], -2, 'level * 2 - 2'],
  [['weapons', 2, 'damage'], 1, { min: 'level + 1', max: 'level + 4 + 1' }],
  [['weapons', 0, 'accuracy'], 2, 2],
  [['armor', 0, 'resist', 'fire'], 0.25, 0.25],
])('%j turned to %d is written %j', (path, value, written) => {
  expect(valueAt(set([path, value]), path)).toEqual(written)
})

test('two numbers of one text change together', () => {
  const edited = set([['perks', 0, '$1'], 0.07], [['perks', 0, '$2'], 12])
  expect(valueAt(edited, ['perks', 0, 'text'])).toBe('Hits have a 7% chance to bleed for 12 damage.')
  expect(numberName(document, ['perks', 0, '$1'])).toBe('Cut “have a … chance to bleed”')
})

test('a number of the preset is changed without losing its neighbours', () => {
  const edited = set([['rules', 'outcomes', 0, 'multiplier'], 2])
  expect(gameOf(edited).project.rules.outcomes.map(({ name }) => name)).toEqual(
    gameOf(document).project.rules.outcomes.map(({ name }) => name),
  )
  expect(valueAt(edited, ['rules', 'outcomes', 0, 'multiplier'])).toBe(2)
})

test.each([
  [['weapons', 0, 'id']],
  [['weapons', 0, 'tier']],
  [['weapons', 9, 'accuracy']],
  [['weapons', 0, 'clip']],
  [['weapons', 0, 'stats']],
  [['perks', 0, '$3']],
  [['rules', 'initiative']],
  [['verdicts', 'tolerance']],
])('%j is no number to turn', (path) => expect(knobAt(document, path)).toBeNull())

test.each(['ashfall', 'hollow-crown', 'iron-banner', 'sunken-barrow'])(
  'every number of %s has a usable range',
  (name) => {
    const example = readJson(examplePath(name), 'balance.json')
    const knobs = ownersIn(example)
      .flatMap((owner) => numbersOf(example, owner))
      .map((path) => knobAt(example, path))
    expect(knobs.length).toBeGreaterThan(30)
    expect(
      knobs.filter((knob) => spanFault(knob, usualSpan(knob)) || spread(usualSpan(knob)).length < 3),
    ).toEqual([])
  },
)

test.each([
  ['enemies.wolf.health=10..40', { path: ['enemies', 0, 'health'], from: 10, to: 40, step: 1 }],
  ['weapons.a.b.accuracy=-2..2:2', { path: ['weapons', 0, 'accuracy'], from: -2, to: 2, step: 2 }],
  ['weapons.a.b.stats.reach=1..2', { path: ['weapons', 0, 'stats', 'reach'], from: 1, to: 2, step: 0.1 }],
  ['perks.cut.$1=5%..30%', { path: ['perks', 0, '$1'], from: 0.05, to: 0.3, step: 0.01 }],
  ['rules.health=10..30', { path: ['rules', 'health'], from: 10, to: 30, step: 1 }],
])('reads %s', (text, expected) => expect(readSpan(document, text)).toEqual(expected))

test.each([
  ['enemies.wolf.health', 'Write LIST.ID.FIELD=LOW..HIGH'],
  ['enemies.wolf.health=a..b', 'Write LIST.ID.FIELD=LOW..HIGH'],
  ['enemys.wolf.health=1..2', 'Did you mean "enemies"?'],
  ['enemies.wofl.health=1..2', 'Did you mean "wolf"?'],
  ['enemies.wolf.helth=1..2', 'Did you mean "health"?'],
  ['enemies.wolf.__proto__=1..2', 'is no number here'],
  ['enemies.wolf.health=9..2', 'from low to high'],
  ['enemies.wolf.health=1..9:0', 'step must be above 0'],
  ['enemies.wolf.health=1..9:0.5', 'is whole'],
])('refuses %s', (text, message) => expect(() => readSpan(document, text)).toThrow(message))
