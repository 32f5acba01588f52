import { expect, test } from 'vitest'
import { namesOf } from '../../../src/core/project/rows'
import { slug } from '../../../src/core/project/slug'

test('a row is named by the first document that has it, and otherwise by its id', () => {
  const nameOf = namesOf(
    { weapons: [{ id: 'knife', name: 'Dirk' }, { id: 'bow' }], tiers: [{ tier: '2', name: 'Caves' }] },
    {
      weapons: [
        { id: 'knife', name: 'Knife' },
        { id: 'axe', name: 'Axe' },
      ],
    },
  )
  expect(['knife', 'bow', 'axe', '__proto__'].map((id) => nameOf('weapons', id))).toEqual([
    'Dirk',
    'bow',
    'Axe',
    '__proto__',
  ])
  expect([1, 2, '2'].map((tier) => nameOf('tiers', tier))).toEqual(['Tier 1', 'Caves', 'Caves'])
})

test.each([
  ['Hunting Rifle (old)', 'hunting-rifle-old'],
  ['Warden’s Épée', 'wardens-epee'],
  ['ドラゴン Йеті', 'ドラゴン-йеті'],
  ['???', ''],
])('the id made from %s is "%s"', (name, id) => expect(slug(name)).toBe(id))
