import fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyChanges } from '../../src/core/project/edits'
import { changesBetween } from '../../src/runtime/changes-between'
import { History } from '../../src/runtime/history'

const { document } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(1, 2, 'x', null),
    fc.array(tie('value'), { maxLength: 4 }),
    tie('document'),
  ),
  document: fc
    .array(fc.tuple(fc.constantFrom('a', 'b', 'c', '1', '__proto__', 'constructor'), tie('value')), {
      maxLength: 4,
    })
    .map(Object.fromEntries),
}))

test('the changes between two documents turn one into the other, key order and all', () => {
  const holds = (before, after) => {
    expect(JSON.stringify(applyChanges(before, changesBetween(before, after)))).toBe(JSON.stringify(after))
  }
  fc.assert(fc.property(document, document, holds), { seed: 1, numRuns: 2000 })
})

test('a deleted row is one change, however many follow it', () => {
  const before = { weapons: [{ id: 'a' }, { id: 'b' }, { id: 'c' }] }
  const changes = [{ op: 'remove', path: ['weapons', 0] }]
  expect(changesBetween(before, applyChanges(before, changes))).toEqual(changes)
})

test('undo and redo walk the steps, and a new edit ends the way forward', () => {
  const history = new History({ n: 0 })
  history.record('One', { n: 1 })
  history.record('Two', { n: 2 })
  history.undo()
  expect([history.document, history.undoLabel, history.redoLabel]).toEqual([{ n: 1 }, 'One', 'Two'])
  history.redo()
  history.redo()
  expect(history.document).toEqual({ n: 2 })
  history.undo()
  history.record('Three', { n: 3 })
  expect(history.redoLabel).toBeNull()
})

test('a gesture is one step, and none if it changes nothing', () => {
  const history = new History({ n: 0 })
  for (const n of [1, 2, 3]) history.record('Drag', { n }, 'first drag')
  for (const n of [4, 3]) history.record('Drag back', { n }, 'second drag')
  history.record('Type the same', { n: 3 })
  expect(history.undoLabel).toBe('Drag')
  history.undo()
  expect([history.document, history.undoLabel]).toEqual([{ n: 0 }, null])
})
