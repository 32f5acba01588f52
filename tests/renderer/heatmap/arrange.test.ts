import { expect, it } from 'vitest'
import { inOrder, searchAxes } from '../../../src/renderer/features/heatmap/arrange'

const items = (...names) => names.map((name) => ({ id: name.toLowerCase(), name }))
const namesOf = (list) => list.map(({ name }) => name)
const axes = [items('Épée', 'Axe'), items('Wolf', 'Dire Wolf', 'Bear')]

it.each([
  [
    'wolf',
    [
      ['Épée', 'Axe'],
      ['Wolf', 'Dire Wolf'],
    ],
  ],
  ['EPEE', [['Épée'], ['Wolf', 'Dire Wolf', 'Bear']]],
  ['axe, bear,', [['Axe'], ['Bear']]],
  ['dragon', [[], []]],
])('searching for "%s" narrows the axes that have it', (search, expected) => {
  expect(searchAxes(search, axes).map(namesOf)).toEqual(expected)
})

it('sorts names by their numbers, and unsolved rows last either way', () => {
  const rows = items('Mk 10', 'Mk 2', 'Mk 1')
  const valueOf = (id) => ({ 'mk 2': 0.2, 'mk 1': 0.9 })[id] ?? null
  expect(namesOf(inOrder(rows, items('Wolf'), 'name', valueOf))).toEqual(['Mk 1', 'Mk 2', 'Mk 10'])
  expect(namesOf(inOrder(rows, items('Wolf'), 'lowest', valueOf))).toEqual(['Mk 2', 'Mk 1', 'Mk 10'])
  expect(namesOf(inOrder(rows, items('Wolf'), 'highest', valueOf))).toEqual(['Mk 1', 'Mk 2', 'Mk 10'])
})

it('puts first the enemies against which weapons differ most', () => {
  const wins = { rat: { axe: 1, bow: 0.99 }, wolf: { axe: 0.8, bow: 0.3 }, dragon: { axe: 0, bow: 0.1 } }
  const sorted = inOrder(
    items('Rat', 'Wolf', 'Dragon'),
    items('Axe', 'Bow'),
    'spread',
    (enemy, weapon) => wins[enemy][weapon],
  )
  expect(namesOf(sorted)).toEqual(['Wolf', 'Dragon', 'Rat'])
})
