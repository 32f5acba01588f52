import { expect, it } from 'vitest'
import { bestMatches } from '../../../src/renderer/features/palette/ranking'

const entries = [
  { title: 'Hound', keywords: 'wolf beast' },
  { title: 'Werewolf' },
  { title: 'Dire Wolf' },
  { title: 'Wolf Pelt' },
  { title: 'Wolf' },
  { title: 'Bear' },
]
const found = (query) => bestMatches(entries, query, 10).map(({ title }) => title)

it('puts whole names first, then beginnings, then parts, then tags', () => {
  expect(found(' wolf')).toEqual(['Wolf', 'Wolf Pelt', 'Dire Wolf', 'Werewolf', 'Hound'])
})

it('needs every word, in any order', () => {
  expect(found('wo di')).toEqual(['Dire Wolf'])
})
