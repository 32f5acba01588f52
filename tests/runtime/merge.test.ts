import { expect, test } from 'vitest'
import { mergeDocuments } from '../../src/runtime/merge'

/** "a1 b2" is two weapons, a and b, with the accuracies 1 and 2. */
const game = (rows) => ({ weapons: rows.split(' ').map(([id, accuracy]) => ({ id, accuracy })) })

test.each([
  ['different rows', 'a5 b1 c1', 'a1 b6 c1', 'a5 b6 c1'],
  ['the same change', 'a5 b1 c1', 'a5 b6 c1', 'a5 b6 c1'],
  ['a row added by each', 'x1 a1 y1 b1 c1', 'a1 b1 c1 z1', 'x1 a1 y1 b1 c1 z1'],
  ['a row deleted by each', 'b1 c1', 'a1 b1', 'b1'],
  ['a new order and an edit', 'c1 b1 a1', 'a5 b1 z1 c1', 'c1 b1 z1 a5'],
  ['one value in two ways', 'a5 b1 c1', 'a6 b1 c1', null],
  ['a row edited and deleted', 'a5 b1 c1', 'b1 c1', null],
  ['two new rows with one id', 'a1 b1 c1 x1', 'a1 b1 c1 x2', null],
  ['two new orders', 'c1 b1 a1', 'b1 a1 c1', null],
  ['an id that is used twice', 'a1 a2 b1 c1', 'a1 b6 c1', null],
])('%s, from either side', (_, mine, theirs, merged) => {
  const base = game('a1 b1 c1')
  expect(mergeDocuments(base, game(mine), game(theirs))).toEqual(merged && game(merged))
  expect(mergeDocuments(base, game(theirs), game(mine))).toEqual(merged && game(merged))
})

test('fields of one row merge, whatever their names', () => {
  const row = (fields) => JSON.parse(`{"weapons":[{"id":"a",${fields}}]}`)
  const merged = mergeDocuments(row('"x":1,"y":1'), row('"x":1,"y":1,"__proto__":2'), row('"y":3'))
  expect(JSON.stringify(merged)).toBe(JSON.stringify(row('"y":3,"__proto__":2')))
})
