import { expect, test } from 'vitest'
import { resolveProject } from '../../../src/core/project/resolve'
import { fight } from '../combat/battles'
import { resolved, solveBy } from '../combat/games'

const GAME = {
  rules: { preset: 'action', initiative: 'player', maxTurns: 1 },
  weapons: [{ id: 'axe', class: 'heavy', damage: 3 }],
  armor: [
    { id: 'cap', slot: 'head' },
    { id: 'helm', slot: 'head' },
  ],
  heroes: [{ id: 'ann', health: 9, damage: 1, weaponClasses: ['light'] }],
  enemies: [{ id: 'rat', health: 100, damage: 0 }],
  skills: [{ id: 'zap', damage: 2 }],
  statuses: [{ id: 'burn' }],
  parties: [{ id: 'us', members: [{ hero: 'ann' }] }],
  encounters: [{ id: 'nest', members: [{ enemy: 'rat' }] }],
}

const changed = (list, fields) => ({ ...GAME, [list]: [{ id: 'new', ...GAME[list]?.[0], ...fields }] })
/** Its sword and its hero are each within the limits, but not together. */
const armed = (each, member = {}) => ({
  ...members({ hero: 'ann', ...member }),
  perks: ['a', 'b'].map((id) => ({ id, text: id, effects: Array(40).fill({ stat: 'bonus', add: 1 }) })),
  weapons: [{ id: 'sword', damage: 1, ...each('a') }],
  heroes: [{ id: 'ann', health: 9, ...each('b'), ...(!member.weapon && { weapon: 'sword' }) }],
})
const manyMoves = () => ({ moves: Array(101).fill({ skill: 'zap' }) })
const manyEffects = (perk) => ({ perks: [perk] })
const members = (...listed) => changed('parties', { members: listed })

test.each([
  [members({ hero: 'anne' }), 'parties.0.members.0.hero', 'Did you mean "ann"?'],
  [members({ hero: 'ann', enemy: 'rat' }), 'parties.0.members.0.enemy', 'both a hero and an enemy'],
  [members({ count: 2 }), 'parties.0.members.0.hero', 'nobody yet'],
  [members(), 'parties.0.members', 'Nobody is on this side'],
  [members({ hero: 'ann', count: 101 }), 'parties.0.members', 'the limit is 100'],
  [members({ hero: 'ann', weapon: 'axe' }), 'parties.0.members.0.weapon', 'may not use "axe"'],
  [members({ hero: 'ann', ammo: 'bolt' }), 'parties.0.members.0.ammo', 'no ammunition "bolt"'],
  [
    members({ hero: 'ann', moves: [{ skill: 'zap', when: 'x' }] }),
    'parties.0.members.0.moves.0.when',
    'cannot be read here',
  ],
  [changed('heroes', { armor: ['cap', 'helm'] }), 'heroes.0.armor.1', 'one piece a slot'],
  [changed('heroes', { health: 0 }), 'heroes.0.health', 'at least 1'],
  [changed('heroes', { aim: 'wekest' }), 'heroes.0.aim', 'Did you mean "weakest"?'],
  [changed('heroes', { moves: [{ skill: 'zip' }] }), 'heroes.0.moves.0.skill', 'no skill "zip"'],
  [
    changed('heroes', { moves: [{ skill: 'zap', weight: 1, rating: 5 }] }),
    'heroes.0.moves.0.rating',
    'both a weight and a rating',
  ],
  [changed('heroes', { moves: Array(201).fill({ skill: 'zap' }) }), 'heroes.0.moves', 'the limit is 200'],
  [armed(manyMoves), 'heroes.0.moves', '202 moves, and the limit is 200'],
  [armed(manyMoves, { weapon: 'sword' }), 'parties.0.members.0.moves', '202 moves, and the limit is 200'],
  [armed(manyEffects), 'heroes.0.perks', '80 effects here, and the limit is 64'],
  [armed(manyEffects, { weapon: 'sword' }), 'parties.0.members.0.weapon', 'the limit is 64'],
  [changed('skills', { cost: { potion: 1 } }), 'skills.0.cost.potion', 'such a supply'],
  [changed('skills', { when: 'supplies.potion' }), 'skills.0.when', 'the supply "potion"'],
  [changed('skills', { only: 'target.status.brun' }), 'skills.0.only', 'no status "brun"'],
  [changed('skills', { when: 'stacks' }), 'skills.0.when', "only in a status's"],
  [
    changed('skills', { effects: [{ on: 'use', change: 'health', by: 'roll' }] }),
    'skills.0.effects.0.by',
    'has a "roll"',
  ],
  [changed('statuses', { opposes: 'chill' }), 'statuses.0.opposes', 'no status "chill"'],
  [
    changed('gauntlets', { steps: [{ encounter: 'den' }] }),
    'gauntlets.0.steps.0.encounter',
    'no encounter "den"',
  ],
  [
    changed('gauntlets', { steps: [{ encounter: 'nest', times: 201 }] }),
    'gauntlets.0.steps',
    'the limit is 200',
  ],
  [changed('gauntlets', { steps: [{ rest: { health: 1 } }] }), 'gauntlets.0.steps', 'no battle'],
])('faulty battle %# is reported where it is written', (document, path, words) => {
  const errors = resolveProject(document).problems.filter(({ severity }) => severity === 'error')
  expect(errors.map((error) => [error.path.join('.'), error.message])).toEqual([
    [path, expect.stringContaining(words)],
  ])
})

const dealtBy = (document, request = {}) =>
  fight(resolved(document), { ours: 'us', theirs: 'nest', ...request }).fighters[0].dealt

test('a project’s own names come before those that battles add', () => {
  const game = {
    ...changed('heroes', { stats: { status: 1000 }, moves: [{ skill: 'zap' }] }),
    enemies: [{ id: 'rat', health: 1e6, damage: 0 }],
    skills: [{ id: 'zap', stats: { edge: 20 } }],
    curves: [{ id: 'mod', points: [[0, 300]] }],
  }
  const rules = {
    ...GAME.rules,
    constants: { skill: 4, roll: 50_000 },
    damage: 'skill + skill.edge + mod(1) + attacker.status + roll',
  }
  expect(dealtBy({ ...game, rules })).toBe(51_324)
})

test('a row that has a fault only at the battle’s level is named, and other levels still run', () => {
  const project = resolved(changed('enemies', { health: '50 - level' }))
  expect(() => fight(project, { ours: 'us', theirs: 'nest', level: 50 })).toThrow(
    /enemies row 1 "rat", health: At level 50/,
  )
  expect(fight(project, { ours: 'us', theirs: 'nest', level: 49 }).win).toBe(1)
})

test('a battle that nobody can lose states the bound that its samples support', () => {
  const project = resolved(changed('enemies', { health: 1 }))
  const { win, samples, standardError } = fight(project, { ours: 'us', theirs: 'nest' }, solveBy('sampled'))
  expect(win).toBe(1)
  expect(standardError).toBeGreaterThan(1 / samples)
  expect(standardError).toBeLessThanOrEqual(0.005)
})
