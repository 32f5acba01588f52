import { describe, expect, it } from 'vitest'
import { filterRows, sortRows } from '../../../src/core/editing/row-order'

const column = (key, label, values) => ({
  key,
  label,
  text: (row) => String(values[row] ?? ''),
  sortValue: (row) => values[row],
})
const name = column('name', 'Name', ['Wolf 10', 'wolf 9', 'Dire bear', 'Rat: giant'])
const health = column('maxHealth', 'Hit points', [50, null, 120, 9])
const all = [0, 1, 2, 3]

describe('sorting and filtering', () => {
  it.each([
    ['WOLF', [0, 1]],
    ['wolf 9', [1]],
    ['name:"dire b"', [2]],
    ['hitpoints >= 50', [0, 2]],
    ['maxHealth=9', [3]],
    ['wolf maxhealth<60', [0]],
    ['rat: giant', [3]],
    ['', all],
  ])('filters by %j', (query, rows) => {
    expect(filterRows(all, query, [name, health])).toEqual(rows)
  })

  it('sorts names naturally, and empty cells last both ways', () => {
    expect(sortRows(all, name, false)).toEqual([2, 3, 1, 0])
    expect(sortRows(all, health, false)).toEqual([3, 0, 2, 1])
    expect(sortRows(all, health, true)).toEqual([2, 0, 3, 1])
  })
})
