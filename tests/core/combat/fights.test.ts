import fc from 'fast-check'
import { expect, it } from 'vitest'
import { DuelSolver } from '../../../src/core/combat/duel/duel-solver'
import { FightBuilder } from '../../../src/core/combat/duel/fight'
import { Outfit } from '../../../src/core/combat/fighters/outfit'
import { resolved, solveBy } from './games'

/** Each makes one side's shots depend on something else of the gear or the ground. */
const EFFECTS = {
  mimic: [{ copy: ['damageType'] }],
  paradox: [{ stat: 'flatDamage', add: 'foe.armor' }],
  bulk: [{ stat: 'flatDamage', add: 'self.armor' }],
  heft: [{ stat: 'accuracy', add: 'self.heft' }],
  envy: [{ stat: 'accuracy', add: 'foe.heft' }],
  giant: [{ stat: 'flatDamage', add: 'foe.maxHealth' }],
  gash: [{ on: 'hit', apply: 'bleed', amount: '1 + self.heft' }],
}

const small = fc.integer({ min: 0, max: 2 })
const perksBut = (left) =>
  fc.subarray(
    Object.keys(EFFECTS).filter((id) => id !== left),
    { maxLength: 1 },
  )
const stats = fc.record({ heft: small })
const damageType = fc.constantFrom('fire', 'ice')
const rows = (fields, length) =>
  fc
    .array(fc.record(fields), { minLength: length, maxLength: length })
    .map((list) => list.map((row, i) => ({ id: `row-${i}`, ...row })))

const games = fc.record({
  rules: fc.record({ preset: fc.constant('2d10'), health: fc.constantFrom(9, 9, '9 + self.heft') }),
  weapons: rows(
    { class: fc.constant('axes'), damage: fc.constant('2-4'), damageType, perks: perksBut('mimic'), stats },
    3,
  ),
  armor: rows({ slot: fc.constant('body'), rating: small, hitPenalty: small, defense: small, stats }, 4),
  enemies: rows(
    { health: fc.constant(9), damage: fc.constant('1-3'), damageType, perks: perksBut(), stats },
    1,
  ),
})

function projectOf({ rules, weapons, armor, enemies }) {
  return resolved({
    rules: { ...rules, slots: ['body'] },
    weaponClasses: [{ id: 'axes' }],
    terrains: [{ id: 'plain' }, { id: 'wood', cover: 1, damageBonus: { axes: 0.5 } }],
    perks: Object.entries(EFFECTS).map(([id, effects]) => ({ id, text: id, effects })),
    weapons,
    armor: armor.map((row) => ({ ...row, primeType: 'fire', primeRating: 3 })),
    enemies: enemies.map((row) => ({
      ...row,
      rating: 2,
      weakType: 'ice',
      weakRating: 0,
      hexes: { plain: 1, wood: 1 },
    })),
  })
}

it('gives each fight of a sweep as it would be if it were built alone', () => {
  const check = (game) => {
    const project = projectOf(JSON.parse(JSON.stringify(game)))
    const { rules, tiers } = project
    const [tier] = tiers
    const outfits = tier.armor.map((piece) => new Outfit(rules, tier, [piece]))
    const swept = tier.weapons.flatMap((weapon) => {
      const pairing = { project, rules, tier, weapon, ammo: null, enemy: tier.enemies[0] }
      const solver = new DuelSolver(pairing, solveBy('exact'))
      return outfits.map((outfit) => ({ solver, outfit, keys: solver.fights(outfit).map(({ key }) => key) }))
    })
    for (const { solver, outfit, keys } of swept) {
      const alone = (terrain) => new FightBuilder(solver.pairing, outfit).fight(outfit, terrain).key
      expect(keys).toEqual(solver.terrains.map(alone))
    }
  }
  fc.assert(fc.property(games, check), { seed: 1, numRuns: 200 })
})
