import { expect, it, vi } from 'vitest'
import { shallowRef, watchSyncEffect } from 'vue'
import { applyChanges } from '../../../src/core/project/edits'
import { useDocumentParts } from '../../../src/renderer/stores/document-parts'
import { renamedId, rowsById } from '../../../src/renderer/stores/row-index'

const withIds = (...ids) => ({ weapons: ids.map((id) => ({ id, damage: 5 })) })

it('wakes a reader only for the edits that bear on it', () => {
  const document = shallowRef(withIds('axe', 'bow'))
  const parts = useDocumentParts(document)
  const readers = [
    () => parts.valueAt(['weapons', 0, 'damage']),
    () => parts.valueAt(['weapons', 1, 'damage']),
    () => parts.rows('weapons').get('axe').name,
  ].map((read) => vi.fn(read))
  for (const reader of readers) watchSyncEffect(reader)
  for (const [field, value] of [
    ['damage', 6],
    ['name', 'Axe'],
  ]) {
    document.value = applyChanges(document.value, [{ op: 'set', path: ['weapons', 0, field], value }])
  }
  expect(readers.map(({ mock }) => mock.results.map(({ value }) => value))).toEqual([
    [5, 6, 6],
    [5],
    ['axe', 'Axe'],
  ])
})

it.each([
  ['given another id', ['hatchet', 'bow'], 'hatchet'],
  ['moved', ['bow', 'axe'], 'axe'],
  ['deleted', ['bow'], 'axe'],
  ['deleted while another is added', ['bow', 'club'], 'axe'],
])('follows a row that is %s', (_, ids, expected) => {
  const [before, after] = [withIds('axe', 'bow'), withIds(...ids)].map((doc) => rowsById(doc, 'weapons'))
  expect(renamedId(before, after, 'axe')).toBe(expected)
})
