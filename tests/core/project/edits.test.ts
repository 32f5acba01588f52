import { expect, test } from 'vitest'
import { InputError } from '../../../src/core/problem'
import { applyChanges, valueAt } from '../../../src/core/project/edits'
import { renameChanges, usesOf } from '../../../src/core/project/references'
import { resolveProject } from '../../../src/core/project/resolve'
import { FULL_GAME, game, weapon } from './support'

const renamed = (list, index, id, doc = FULL_GAME) => applyChanges(doc, renameChanges(doc, list, index, id))

test('changes apply in order, share what they leave alone, and touch neither the original nor their values', () => {
  const [doc, added] = [game(), { id: 'axe' }]
  const after = applyChanges(doc, [
    { op: 'insert', path: ['weapons', 0], value: added },
    { op: 'set', path: ['weapons', 0, 'moves', 0, 'id'], value: 'chop' },
    { op: 'remove', path: ['weapons', 1, 'damage'] },
    { op: 'remove', path: ['armor', 3, 'id'] },
  ])
  expect(after).toEqual(game({ weapons: [{ id: 'axe', moves: [{ id: 'chop' }] }, { id: 'knife' }] }))
  expect(after.enemies).toBe(doc.enemies)
  expect([doc, added]).toEqual([game(), { id: 'axe' }])
})

test('__proto__ is a key like any other', () => {
  expect(JSON.stringify(applyChanges({}, [{ op: 'set', path: ['__proto__', 'a'], value: 1 }]))).toBe(
    '{"__proto__":{"a":1}}',
  )
  expect(valueAt({}, ['constructor'])).toBeUndefined()
})

test.each([[['weapons', 5, 'id']], [['weapons', 'length']], [['weapons', -1]], [[0]]])(
  'a change at %j is refused',
  (path) => {
    expect(() => applyChanges(game(), [{ op: 'set', path, value: 1 }])).toThrow(InputError)
  },
)

test.each([
  ['perks', 0, 'sharp', ['weaponClasses', 0, 'perks', 0, 'perk'], 'sharp'],
  ['weaponClasses', 0, 'swords', ['terrains', 0, 'damageBonus'], { swords: 0.1, guns: -0.1 }],
  ['weaponClasses', 0, 'swords', ['goals', 0, 'weaponClasses'], ['swords']],
  ['armorClasses', 0, 'mail', ['armor', 0, 'class'], 'mail'],
  ['terrains', 0, 'fen', ['enemies', 0, 'hexes'], { fen: 2, hill: 1 }],
  ['curves', 0, 'rise', ['weapons', 0, 'damage', 'max'], 'rise(level) * 9'],
  ['tiers', 1, '5', ['goals', 0, 'tiers'], [5]],

  ['weapons', 0, 'dirk', ['goals', 0], { ...FULL_GAME.goals[0], weapons: ['dirk'] }],
])('renaming in %s (row %i) to %s follows the references', (list, index, id, path, value) => {
  const doc = renamed(list, index, id)
  expect(JSON.stringify(valueAt(doc, path))).toBe(JSON.stringify(value))
  expect(resolveProject(doc).problems.filter(({ severity }) => severity === 'error')).toEqual([])
})

test('rows that name no tier follow tier 1', () => {
  expect(renamed('tiers', 0, 7).ammo[0].tier).toBe(7)
})

test('former ids pile up, but never hold the present one', () => {
  const twice = renamed('weapons', 0, 'b', renamed('weapons', 0, 'a'))
  expect(twice.weapons[0].formerIds).toEqual(['knife', 'a'])
  expect(renamed('weapons', 0, 'knife', twice).weapons[0].formerIds).toEqual(['a', 'b'])
})

test('mending a duplicate id leaves the references with the other row', () => {
  const doc = game({ weapons: [weapon({ perks: ['p'] })], perks: [{ id: 'p' }, { id: 'p' }] })
  expect(renameChanges(doc, 'perks', 1, 'q')).toEqual([{ op: 'set', path: ['perks', 1, 'id'], value: 'q' }])
})

test.each([
  ['weapons', 'gun', 'Row 2'],
  ['weapons', ' ', 'empty'],
  ['curves', 'soft-cap', 'letters'],
  ['tiers', 'x', 'whole'],
])('in %s the id "%s" is refused', (list, id, words) =>
  expect(() => renameChanges(FULL_GAME, list, 0, id)).toThrow(words),
)

test('uses name their row and field', () => {
  expect(usesOf(FULL_GAME, 'perks', 'keen')).toMatchObject([
    { id: 'blades', field: 'perks[0].perk' },
    { id: 'gun', field: 'perks[0]' },
  ])
})
