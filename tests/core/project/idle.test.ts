import { expect, test } from 'vitest'
import { resolveProject } from '../../../src/core/project/resolve'
import { fight } from '../combat/battles'
import { resolved, solveBy } from '../combat/games'

const game = (moves, more = {}) => ({
  rules: {
    preset: 'action',
    maxTurns: 30,
    counters: { mana: { start: 'self.magic - 2', max: 'self.magic' } },
  },
  heroes: [{ id: 'ann', health: 9, damage: 1, stats: { magic: 6 }, moves }],
  enemies: [{ id: 'rat', health: 5, damage: 0 }],
  skills: [{ id: 'zap', damage: 2 }],
  parties: [{ id: 'us', members: [{ hero: 'ann' }], supplies: { potion: 1 } }],
  ...more,
})
const zap = (fields = {}) => ({ skill: 'zap', ...fields })
const warnings = (document) =>
  resolveProject(document).problems.map(({ path, message }) => `${path.join('.')}: ${message}`)
const refill = { on: 'use', change: 'mana', by: 1 }

test.each([
  [game([zap(), zap({ when: 0.5 })]), 'heroes.0.moves.1: This move is never reached'],
  [game([zap({ targets: 'ally' }), zap()]), 'heroes.0.moves.1: This move is never reached'],
  [game([zap({ shots: 0 }), zap({ targets: 'ally' })]), 'heroes.0.moves.1: This move is never reached'],
  [
    game([], { parties: [{ id: 'us', members: [{ hero: 'ann', moves: [zap(), zap()] }] }] }),
    'members.0.moves.1: This',
  ],
  [game([zap({ cost: { mana: 5 } })]), 'costs 5 mana, and it never has more than 4'],
  [game([zap({ cost: { mana: 7 }, effects: [refill] })]), 'never has more than 6'],
  [game([zap({ cost: { health: 9 } })]), 'it has 9 and must keep 1'],
  [game([zap({ cost: { potion: 2 } })]), 'no side that it is on has as many'],
  [
    game([], { statuses: [{ id: 'burn', effects: [{ on: 'turn', apply: 'burn' }] }] }),
    'statuses.0.id: Nothing applies',
  ],
])('idle part %# gets a warning', (document, words) => {
  expect(warnings(document)).toEqual([expect.stringContaining(words)])
})

test.each([
  game([
    zap({ cooldown: 2 }),
    zap({ when: 'turn > 1' }),
    zap({ continues: true }),
    zap({ cost: { mana: 4 } }),
    zap(),
  ]),
  game([zap({ weight: 1 }), zap({ weight: 2 })]),
  game([
    zap(),
    zap({ optimalRange: 5 }),
    zap({ after: 'foeTurn' }),
    zap({ when: 0 }),
    zap({ targets: 'self' }),
  ]),
  game([zap({ cost: { mana: 6, potion: 1, health: 8 }, effects: [refill] })]),
  game([zap({ tags: ['magic'] }), zap({ effects: [{ on: 'use', apply: 'hush' }] })], {
    statuses: [{ id: 'hush', blocks: ['magic'] }],
  }),
])('moves that can be used %# get none', (document) => {
  expect(warnings(document)).toEqual([])
})

test('tactics and triggers that feed each other end in a draw', () => {
  const again = [
    { on: 'fall', change: 'health', who: 'foes', by: -99 },
    { on: 'fall', change: 'health', by: 1 },
    { on: 'hitTaken', change: 'health', who: 'foe', by: -1 },
  ]
  const moves = [
    zap({ continues: true, shots: 0, between: true, targets: 'self' }),
    zap({ continues: true }),
    zap({ after: 'foeTurn', continues: true }),
  ]
  const document = game(moves, { enemies: [{ id: 'rat', health: 5, damage: 9, moves }] })
  const project = resolved({ ...document, rules: { ...document.rules, effects: again } })
  expect(fight(project, { ours: 'us', theirs: 'rat' }, solveBy('sampled', { error: 0.1 }))).toMatchObject({
    draw: 1,
    meanTurns: 30,
  })
  const crowd = resolved({
    ...document,
    rules: { ...document.rules, effects: again },
    encounters: [{ id: 'swarm', members: [{ enemy: 'rat', count: 30 }] }],
  })
  expect(() => fight(crowd, { ours: 'swarm', theirs: 'swarm' }, solveBy('sampled'))).toThrow(
    /^rules, effects\[0\].*more than 10,000 times/,
  )
})

test('a misspelt stat in a status gets a warning, and one that a formula reads does not', () => {
  const statuses = [{ id: 'keen', spare: true, boost: { magik: 0.5 }, stats: { fury: 1, maxHealth: 2 } }]
  expect(warnings(game([zap({ when: 'self.fury' })], { statuses }))).toEqual([
    expect.stringMatching(/^statuses\.0\.boost\.magik: .*Did you mean "magic"/),
  ])
})

test('a stat that the rules list, or that the preset reads, is not idle in a status', () => {
  const document = game([], { statuses: [{ id: 'keen', spare: true, stats: { luck: 1, critChance: 0.1 } }] })
  expect(warnings({ ...document, rules: { ...document.rules, stats: ['luck'] } })).toEqual([])
})

function armed(own, moves, edit = () => {}) {
  const document = game(own, { weapons: [{ id: 'wand', damage: 1, moves }] })
  document.heroes[0].weapon = 'wand'
  edit(document)
  return document
}
const withBob = ({ heroes }) => heroes.push({ id: 'bob', health: 9, weapon: 'wand', stats: { magic: 20 } })
const withBasic = (mana) => (document) => {
  document.rules.basicSkill = 'jab'
  document.skills.push({ id: 'jab', cost: { mana } })
}

test.each([
  [armed([zap()], [zap()]), ['weapons.0.moves.0: This move is never reached']],
  [
    armed([], [zap({ cost: { mana: 5 } })]),
    ['weapons.0.moves.0: No fighter that has this move can ever pay'],
  ],
  [armed([], [], withBasic(5)), ['rules.basicSkill: No fighter that has this skill can ever pay']],
  [armed([zap()], [], withBasic(4)), []],
  [armed([zap()], [zap()], ({ weapons }) => weapons.push({ id: 'spare', damage: 1 })), []],
  [armed([zap({ cooldown: 2 })], [zap({ cost: { mana: 4 } })]), []],
  [armed([zap()], [zap({ cost: { mana: 5 } })], withBob), []],
  [armed([zap()], [zap()], ({ parties }) => (parties[0].members[0].moves = [])), []],
])('a move of gear or a basic skill is idle only if it is so for all who have it: %#', (document, all) => {
  expect(warnings(document)).toEqual(all.map((words) => expect.stringContaining(words)))
})
