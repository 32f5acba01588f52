import { expect, test } from 'vitest'
import { suspectsOf } from '../../../src/core/tune/numbers/suspects'

const GAME = {
  tiers: [{ tier: 1 }, { tier: 2 }],
  weapons: [
    { id: 'knife', damage: 5, shots: 2 },
    { id: 'rifle', tier: 2, caliber: 'long' },
  ],
  ammo: [
    { id: 'ball', caliber: 'long', damage: 8 },
    { id: 'dart', tier: 2, caliber: 'short', damage: 9 },
    { id: 'slug', tier: 2, caliber: 'long', damage: 12 },
  ],
  armor: [
    { id: 'cap', slot: 'helmet', class: 'cloth', rating: 1 },
    { id: 'mail', slot: 'chest', class: 'metal', rating: 4 },
    { id: 'plate', tier: 2, slot: 'chest', class: 'metal', rating: 7 },
  ],
}

test.each([
  ['weapons', 'knife', 1, ['weapons.0.damage', 'weapons.0.accuracy']],
  ['weapons', 'rifle', 2, ['ammo.2.damage', 'weapons.1.accuracy']],
  ['armor', 'mail', 1, ['armor.1.rating', 'armor.1.hitPenalty']],
  ['armorClasses', 'metal', 2, ['armor.2.rating']],
])('the numbers suggested for %s %s', (list, id, tier, paths) => {
  const spans = suspectsOf(GAME, [{ board: 'gear', tier, list, id }])
  expect(spans.map(({ path }) => path.join('.'))).toEqual(paths)
})
