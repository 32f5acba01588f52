import { expect, test } from 'vitest'
import { leadingShifts, shiftsOf } from '../../../src/core/compare/shifts'
import { leftoversOf } from '../../../src/core/measures'

const [POTIONS] = leftoversOf([], ['potion'])

const match = (column, ...versions) =>
  versions.map((figures) => ({
    ...{ board: 'parties-encounters', tier: 1, row: 'band', column },
    measures: Object.fromEntries(
      Object.entries(figures).map(([measure, value]) => [measure, { value, standardError: 0 }]),
    ),
  }))

test('a potion saved comes after a change in the win rate', () => {
  const shifts = leadingShifts([
    match('camp', { win: 1, [POTIONS]: 1 }, { win: 1, [POTIONS]: 2 }),
    match('cave', { win: 0.5 }, { win: 0.59 }),
  ])
  expect(shifts.map(({ measure }) => measure)).toEqual(['win', POTIONS])
})

test('lengths shift only where both versions mostly win', () => {
  const matches = [
    match('camp', { win: 0.9, turnsToWin: 5 }, { win: 0.9, turnsToWin: 4 }),
    match('cave', { win: 0.9, turnsToWin: 9 }, { win: 0.1, turnsToWin: 3 }),
  ]
  expect(shiftsOf(matches, 'turnsToWin').map(({ column }) => column)).toEqual(['camp'])
  expect(shiftsOf(matches).map(({ column }) => column)).toEqual(['cave'])
})
