import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { applyChanges } from '../../../src/core/project/edits'
import { formatDocument, parseDocument } from '../../../src/core/project/text'
import { rewriteText } from '../../../src/core/project/text/rewrite'
import { rewriteVersion } from '../../../src/core/project/text/version'

vi.mock('../../../src/core/project/text/rewrite', { spy: true })

const versionOf = (text) => ({ text, document: parseDocument(text, 'balance.json') })
const rows = (count) => Array.from({ length: count }, (_, n) => ({ id: `r${n}`, n }))

function changesFor(document, { kind, list, at, to }, step) {
  const items = document[list]
  const path = [list, at % (items.length || 1)]
  if (kind === 'add' || items.length === 0) return [{ op: 'insert', path, value: { id: `new${step}` } }]
  if (kind === 'set') return [{ op: 'set', path: [...path, 'n'], value: to }]
  if (kind === 'remove') return [{ op: 'remove', path }]
  const value = kind === 'rotate' ? [...items.slice(path[1]), ...items.slice(0, path[1])] : items.toReversed()
  return [{ op: 'set', path: [list], value }]
}

test('edit after edit, it writes what a rewrite of the whole text would', () => {
  const trivia = fc.infiniteStream(
    fc.constantFrom('', '', ' ', '\n  ', ' // a, ]\n', ' /* , */', '\r\n// c\n'),
  )
  const edit = fc.record({
    kind: fc.constantFrom('add', 'set', 'remove', 'rotate', 'reverse'),
    list: fc.constantFrom('weapons', 'enemies'),
    at: fc.nat(20),
    to: fc.nat(5000),
  })
  fc.assert(
    fc.property(fc.nat(14), trivia, fc.array(edit, { minLength: 1 }), (count, gaps, edits) => {
      const plain = JSON.stringify({ format: 1, weapons: rows(count), name: 'x', enemies: rows(9) })
      // Nothing goes before a comma, which a whole rewrite would move even between rows that nobody touched.
      const before = (sign) => (sign === ',' ? '' : gaps.next().value)
      let version = versionOf(
        plain.replace(/[\]}],|[[\]{},:]/g, (sign) => before(sign) + sign + gaps.next().value),
      )
      edits.forEach((each, step) => {
        const document = applyChanges(version.document, changesFor(version.document, each, step))
        const expected = rewriteText(version.text, document)
        version = rewriteVersion(version, document)
        expect(version.text).toBe(expected)
      })
    }),
    { seed: 1, numRuns: 150 },
  )
})

test('rows that repeat, and items that are no rows, come out as they are', () => {
  const [a, b] = rows(2)
  const list = fc.array(fc.constantFrom(a, b, 1, null, '\u000027'), { maxLength: 12 })
  fc.assert(
    fc.property(list, list, list, (start, middle, end) => {
      const before = { weapons: [...middle, ...start, ...middle] }
      const after = { weapons: [...middle, ...middle, ...end] }
      const { text } = rewriteVersion({ text: JSON.stringify(before), document: before }, after)
      expect(JSON.parse(text)).toEqual(after)
    }),
    { seed: 2, numRuns: 500 },
  )
})

test('an edit among 5,000 rows rewrites only the rows beside it', () => {
  const base = versionOf(formatDocument({ format: 1, weapons: rows(5000) }))
  const document = applyChanges(base.document, [{ op: 'set', path: ['weapons', 2500, 'n'], value: -1 }])
  expect(rewriteVersion(base, document).text).toBe(formatDocument(document))
  expect(vi.mocked(rewriteText).mock.lastCall[0].length).toBeLessThan(300)
})
