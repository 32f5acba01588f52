import { expect, test } from 'vitest'
import { resolveProject } from '../../../src/core/project/resolve'
import { enemy, game, piece, weapon, withEffects } from './support'

const problemsOf = (parts) =>
  resolveProject(game(parts)).problems.map(({ severity, path, message }) => [
    severity,
    path.join('.'),
    message,
  ])
const classes = (...names) => ({
  weapons: names.map((name, index) => weapon({ id: `w${index}`, class: name })),
})

test.each([
  ['weapons.0.acuracy', 'Did you mean "accuracy"?', { weapons: [weapon({ acuracy: 1 })] }],
  ['weapons.0.weight', 'move it into "stats"', { weapons: [weapon({ weight: 1 })] }],
  ['enemys', 'Did you mean "enemies"?', { enemys: [] }],
  ['rules.maxturns', 'Did you mean "maxTurns"?', { rules: { maxturns: 3 } }],
  [
    'perks.0.effects.0.chanse',
    'Did you mean "chance"?',
    withEffects({ on: 'hit', apply: 'fear', chanse: 1 }),
  ],
  ['weapons.0.class', 'Did you mean "blades"?', classes('blade', 'blades', 'blades')],
  ['weapons.1.class', 'Did you mean "long sword"?', classes('long sword', 'Long-Sword')],
  ['weapons.0.class', 'Did you mean "blades"?', { ...classes('baldes'), weaponClasses: [{ id: 'blades' }] }],
  ['enemies.0.weakType', 'Did you mean "physical"?', { enemies: [enemy({ weakType: 'phisical' })] }],
  ['tiers.1', 'no weapons and no enemies', { tiers: [{ tier: 1 }, { tier: 2 }] }],
  ['enemies', 'no enemies', { enemies: [] }],
  ['weapons', 'no weapons', { weapons: [] }],
  [
    'weapons.0.damage',
    "its ammunition's damage",
    { weapons: [weapon({ caliber: 'small' })], ammo: [{ id: 'a', caliber: 'small', damage: 1 }] },
  ],
  ['weapons.0.damage', 'falls below', { weapons: [weapon({ damage: { min: 5, max: 'level' } })] }],
  [
    'perks.0.effects.0',
    'lock a fighter',
    withEffects({ on: 'attack', apply: 'stun', turns: 2, cooldown: 2 }),
  ],
  ['perks.0.effects.0', 'outlasts', withEffects({ on: 'hit', apply: 'stun', chance: 0.1, turns: 999 })],
  ['armor.0.resist', 'never read resist', { armor: [piece({ resist: { fire: 0.5 } })] }],
  [
    'weapons.0.accuracy',
    'never read accuracy',
    { rules: { preset: 'action' }, weapons: [weapon({ accuracy: 2 })] },
  ],
  ['perks.0.effects.0.stat', 'never read resist', withEffects({ stat: 'resist', add: 1 })],
  [
    'perks.0.effects.0.stat',
    'attacker.luck',
    { rules: { stats: ['luck'] }, ...withEffects({ stat: 'luck', add: 1 }) },
  ],
  ['perks.0.effects.0.chance', 'does not read', withEffects({ stat: 'bonus', add: 1, chance: 0.5 })],
  [
    'rules.damage',
    'Did you mean "flying"?',
    { rules: { damage: 'x + target.tags.flyng' }, enemies: [enemy({ tags: ['flying'] })] },
  ],
  ['rules.startDistance', 'beyond maxDistance', { rules: { startDistance: 9 } }],
])('%s: %s', (path, words, parts) => {
  expect(problemsOf(parts)).toEqual([['warning', path, expect.stringContaining(words)]])
})

test.each([
  ['numbered and short classes', classes('rank1', 'rank2', 'bow', 'saw')],
  ['a stun with a gap', withEffects({ on: 'attack', apply: 'stun', cooldown: 2 })],
  ['a stun by chance', withEffects({ on: 'hit', apply: 'stun', chance: '$1' })],
  ['a stun on being hit', withEffects({ on: 'hitTaken', apply: 'stun' })],
  [
    'resist under rules that read it',
    { rules: { preset: 'd20' }, enemies: [enemy({ resist: { fire: 1 } })] },
  ],
  ['the format typed as text', { format: '1' }],
  ['keys that other features own', { $schema: 'x', goals: [], dismissed: [], imports: {} }],
  ['null for a field left out', { weapons: [weapon({ clip: null, class: null, perks: null })], tiers: null }],
])('no warning for %s', (_, parts) => expect(problemsOf(parts)).toEqual([]))
