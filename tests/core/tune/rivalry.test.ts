import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { rivalryFindings } from '../../../src/core/tune/findings/rivalry'

const VERDICTS = { board: 'gear', tier: 1, measure: 'win', realChoices: 1 }
const profilesOf = (rows) =>
  rows.map((marks, index) => ({ list: 'weapons', id: `w${index}`, best: marks, marks }))
const total = (marks) => marks.reduce((sum, mark) => sum + mark, 0)

test('a weapon is outclassed by the best of those that never lose to it and are not alike', () => {
  const mark = fc.nat(8).map((steps) => steps / 64)
  fc.assert(
    fc.property(fc.array(fc.tuple(mark, mark, mark), { maxLength: 12 }), (rows) => {
      const expected = rows.flatMap((own, index) => {
        const better = rows.filter(
          (rival) => rival.every((it, at) => it >= own[at]) && rival.some((it, at) => it - own[at] > 0.02),
        )
        const [best] = better.sort((a, b) => total(b) - total(a))
        return best ? [`w${rows.indexOf(best)} beats w${index} everywhere`] : []
      })
      const found = rivalryFindings(VERDICTS, [profilesOf(rows)], (_, id) => id)
      expect(found.filter(({ kind }) => kind === 'outclassed').map(({ title }) => title)).toEqual(expected)
    }),
    { seed: 1 },
  )
})

test('5,000 weapons are not each held against all the others', () => {
  const rows = Array.from({ length: 5000 }, (_, index) => [(index % 12) / 12])
  const nameOf = vi.fn((_, id) => id)
  rivalryFindings(VERDICTS, [profilesOf(rows)], nameOf)
  expect(nameOf.mock.calls.length).toBeLessThanOrEqual(3 * rows.length)
})
