import { expect, test } from 'vitest'
import { excerptFor } from '../../../src/core/boards/excerpt'
import { gearSolver } from '../../../src/core/boards/gear/solver'
import { gridOf, mayReach, participantsOf } from '../../../src/core/boards/solving'
import { attackReport } from '../../../src/core/combat/duel/attack'
import { duelReport } from '../../../src/core/combat/duel/report'
import { fight } from '../combat/battles'
import { heroDuel, MATCHUP, resolved, solveBy } from '../combat/games'

const EXACT = solveBy('exact')
const CELL = { board: 'gear', tier: 1, row: 'w', column: 'e' }

/** Every shot hits for what is rolled. The hero wins with its third, having taken two. */
const game = ({ hero = {}, ...more }) => heroDuel({ ...more, hero: { weapon: 'w', ...hero } })

const inSlot = (slot, ...pieces) => pieces.map((piece, i) => ({ id: `${slot}-${i}`, slot, ...piece }))
const skill = (id, status) => ({ id, effects: [{ on: 'hit', apply: status }] })
const hurting = (id, by = -1) => ({ id, effects: [{ on: 'turnEnd', change: 'health', by }] })

test.each([
  [
    'a rating at the hero’s own level',
    { hero: { level: 3 }, armor: inSlot('body', { rating: 1 }, { rating: 'level' }) },
    [0.6, 0.8],
  ],
  [
    'a class’s perk at the hero’s own level',
    {
      hero: { level: 3 },
      perks: [{ id: 'hard', effects: [{ stat: 'armor', add: 'self.ward' }] }],
      armorClasses: [{ id: 'plate', perks: [{ level: 2, perk: 'hard' }] }],
      armor: inSlot('body', { class: 'plate' }, { class: 'plate', stats: { ward: 2 } }),
    },
    [0.5, 0.7],
  ],
  [
    'a rating that the wearer reads of itself',
    {
      hero: { moves: [{ skill: 'mend' }] },
      weapon: { damageType: 'fire' },
      skills: [
        {
          id: 'mend',
          targets: 'self',
          continues: true,
          effects: [{ on: 'use', change: 'health', by: 'target.armor' }],
        },
      ],
      armor: inSlot('body', {}, { primeType: 'fire', primeRating: 2 }),
    },
    [0.5, 0.7],
  ],
  [
    'health that comes from armor alone',
    {
      hero: { health: 'self.life' },
      armor: inSlot('body', { stats: { life: 20 } }, { stats: { life: 40 } }),
    },
    [0.5, 0.75],
  ],
])('the sweep tells armor apart by %s', (_, parts, expected) => {
  const { pieces } = gearSolver.solve(resolved(game(parts)), CELL, EXACT).detail
  expect(pieces.map(({ healthLeft }) => healthLeft.average)).toEqual(
    expected.map((x) => expect.closeTo(x, 9)),
  )
})

test.each([
  [
    'health from armor',
    (by) => ({ hero: { health: `20 + ${by} * self.life` }, armor: inSlot('body', { stats: { life: 5 } }) }),
  ],
  ['a rating by level', (by) => ({ hero: { level: 2 }, armor: inSlot('body', { rating: `level ^ ${by}` }) })],
  [
    'a set bonus beyond the tier’s level',
    (armor) => ({
      hero: { level: 2 },
      armorClasses: [{ id: 'plate', mastery: [{ level: 2, armor }] }],
      armor: inSlot('body', { class: 'plate' }),
    }),
  ],
  [
    'cover by level',
    (by) => ({
      hero: { level: 2 },
      enemy: { hexes: { wood: 1 } },
      terrains: [{ id: 'wood', cover: `level ^ ${by}` }],
    }),
  ],
  [
    'which of two like statuses is applied',
    (which) => ({
      hero: { moves: [{ skill: 'pact' }] },
      skills: [{ id: 'pact', effects: [{ on: 'use', apply: `rot-${which}`, who: 'self' }] }],
      statuses: [hurting('rot-1'), hurting('rot-2')],
      armor: inSlot('body', { statusResist: { 'rot-1': 1 } }),
    }),
  ],
  [
    'which other piece’s status is read',
    (which) => ({
      perks: ['a', 'b1', 'b2'].map((id) => ({ id, effects: [{ on: 'start', apply: id, who: 'self' }] })),
      statuses: [hurting('a', `-self.status.b${which}`), { id: 'b1' }, { id: 'b2' }],
      armor: [...inSlot('head', { perks: ['a'] }), ...inSlot('body', { perks: ['b1'] })],
    }),
  ],
])('an edit of %s moves a cell and its key', (_, parts) => {
  const [before, after] = [1, 2].map((value) => resolved(game(parts(value))))
  const healthLeft = (project) => gearSolver.solve(project, CELL, EXACT).measures.healthLeft.value
  expect(healthLeft(after)).not.toBe(healthLeft(before))
  expect(gearSolver.key(after, CELL, EXACT)).not.toBe(gearSolver.key(before, CELL, EXACT))
})

test('a skill that is called like a tag moves no sampled digit', () => {
  const [plain, alike] = ['bite', 'wet'].map((id) => {
    const armor = inSlot('body', {}, { tags: ['wet'] })
    const project = resolved(
      game({ enemy: { damage: '5-12', moves: [{ skill: id }] }, skills: [{ id }], armor }),
    )
    return gearSolver.solve(project, CELL, solveBy('sampled', { error: 0.05 }))
  })
  expect(alike).toEqual(plain)
})

test('cells that are sampled differently have different keys', () => {
  const options = solveBy('sampled', { error: 0.05 })
  const [first, second] = [
    { a: 1, b: 2 },
    { b: 2, a: 1 },
  ].map((stats) => {
    const project = resolved(game({ enemy: { damage: '5-12' }, armor: inSlot('body', { stats }) }))
    return [
      gearSolver.key(project, CELL, options),
      gearSolver.solve(project, CELL, options).measures.win.value,
    ]
  })
  expect(first[0] === second[0]).toBe(first[1] === second[1])
})

test('a hero’s own level holds for its ammunition and its reach, as in a battle', () => {
  const document = game({
    hero: { level: 3 },
    weapon: { damage: undefined, caliber: 'bolt', maxRange: 'level' },
    ammo: [
      { id: 'steady', caliber: 'bolt', damage: 4 },
      { id: 'growing', caliber: 'bolt', damage: '2 * level' },
    ],
  })
  const project = resolved(JSON.parse(JSON.stringify(document)))
  expect(duelReport(project, MATCHUP, EXACT)).toMatchObject({ ammo: 'growing', healthLeft: 0.75 })
  expect(fight(project, { ours: 'h', theirs: 'e' }).healthLeft).toBe(0.75)
  expect(attackReport(project, MATCHUP, 2)).toMatchObject({ meanDamage: 6, warnings: [] })
})

test('a row’s own basic skill, and its statuses, take part in its fights', () => {
  const project = resolved(
    game({
      hero: { basicSkill: 'punch' },
      weapon: { basicSkill: 'slash' },
      skills: [{ id: 'punch' }, skill('slash', 'cut'), { id: 'unused' }],
      statuses: [hurting('cut')],
    }),
  )
  const reaches = (id) =>
    mayReach(project, { list: 'skills', id }, { ...CELL, board: 'heroes-enemies', row: 'h' })
  expect([reaches('slash'), reaches('unused')]).toEqual([true, false])
  const ids = participantsOf(project, gridOf(project, CELL)).map(({ id }) => id)
  expect(ids.sort()).toEqual(['cut', 'e', 'h', 'punch', 'slash', 'w'])
})

test('an enemy keeps its weapon where the cell’s excerpt would have no battles', () => {
  const document = game({ enemy: { weapon: 'w' } })
  delete document.rules.hero
  document.enemies.push(...Array.from({ length: 150 }, (_, at) => ({ id: `e${at}`, health: 9, damage: 1 })))
  const [whole, part] = [document, excerptFor(document, CELL) ?? document].map(resolved)
  expect(gearSolver.solve(part, CELL, EXACT)).toEqual(gearSolver.solve(whole, CELL, EXACT))
})
