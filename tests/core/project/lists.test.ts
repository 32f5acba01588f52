import { expect, test } from 'vitest'
import { applyChanges } from '../../../src/core/project/edits'
import { LIST_NAMES, LISTS } from '../../../src/core/project/lists'
import { mentionsOf, removalsOf } from '../../../src/core/project/mentions'

test.each(LIST_NAMES)('the descriptor of %s names only its own fields', (list) => {
  const { fields, idKey, grid, fieldAliases = {} } = LISTS[list]
  const named = [idKey, ...(grid?.usual ?? []), ...Object.keys({ ...grid?.starter, ...fieldAliases })]
  expect(fields.map(({ key }) => key)).toEqual(expect.arrayContaining(named))
})

const doc = {
  weaponClasses: [{ id: 'blade', perks: ['keen', 'slow', 'keen'].map((perk, level) => ({ level, perk })) }],
  weapons: [
    { id: 'knife', perks: ['keen', 'slow'], moves: [{ id: 'stab', when: 'max(ramp(turn), ramp(1))' }] },
  ],
  enemies: [{ id: 'wolf', hexes: { bog: 1, hill: 2 } }],
}

test('a name is found as a value, an item, a key and a word in a formula', () => {
  const found = (list) =>
    mentionsOf(doc, list).map(({ name, form, path }) => `${name} ${form} ${path.join('.')}`)
  expect(found('perks')).toEqual(
    expect.arrayContaining(['slow value weaponClasses.0.perks.1.perk', 'slow item weapons.0.perks.1']),
  )
  expect(found('terrains')).toEqual(['bog key enemies.0.hexes.bog', 'hill key enemies.0.hexes.hill'])
  expect(found('curves')).toEqual(['ramp formula weapons.0.moves.0.when'])
})

test('removing mentions takes out each entry that they define, and leaves its neighbours', () => {
  const after = applyChanges(doc, removalsOf(mentionsOf(doc, 'perks').filter(({ name }) => name === 'keen')))
  expect(after.weaponClasses[0].perks).toEqual([{ level: 1, perk: 'slow' }])
  expect(after.weapons[0].perks).toEqual(['slow'])
})
