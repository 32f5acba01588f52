import { expect, test } from 'vitest'
import { describeProblem } from '../../../src/core/problem'
import { resolveProject } from '../../../src/core/project/resolve'
import { enemy, errorsOf, game, piece, weapon, withEffects } from './support'

const w = (fields) => ({ weapons: [weapon(fields)] })
const e = (fields) => ({ enemies: [enemy(fields)] })
const many = (length, make) => Array.from({ length }, (_, index) => make(index))
const modifiers = (id, count) => ({ id, effects: many(count, () => ({ stat: 'accuracy', add: 1 })) })
const copying = withEffects({ copy: ['range'] })

test.each(
  [
    [{ weapons: [weapon(), weapon()] }, 'weapons.1.id', 'Rows 1 and 2 both'],
    [w({ id: ' ' }), 'weapons.0.id', 'empty'],
    [w({ id: 7 }), 'weapons.0.id', 'text in quotes, not 7'],
    [{ weapons: [3] }, 'weapons.0', 'set of fields'],
    [{ weapons: {} }, 'weapons', 'a list'],
    [w({ accuracy: true }), 'weapons.0.accuracy', 'a number or a formula, not true'],
    [w({ accuracy: '' }), 'weapons.0.accuracy', 'empty'],
    [w({ origin: 'facton' }), 'weapons.0.origin', 'Did you mean "faction"?'],
    [{ ...w({ perks: ['od'] }), ...withEffects() }, 'weapons.0.perks.0', 'no perk "od"'],
    [
      { ...e({ hexes: { forrest: 1 } }), terrains: [{ id: 'forest' }] },
      'enemies.0.hexes.forrest',
      'Did you mean "forest"?',
    ],
    [{ armor: [piece({ slot: 'chets' })] }, 'armor.0.slot', 'Did you mean "chest"?'],
    [{ armor: [{ id: 'hat' }] }, 'armor.0.slot', 'helmet, chest or legs'],
    [w({ tier: 2 }), 'weapons.0.tier', 'no tier 2'],
    [w({ tier: 'All' }), 'weapons.0.tier', 'Did you mean "all"?'],
    [{ tiers: [{ tier: 1 }, { tier: 1 }] }, 'tiers.1.tier', 'Rows 1 and 2'],
    [{ tiers: [{ tier: 1, level: 'level + 1' }] }, 'tiers.0.level', 'cannot depend on level'],
    [w({ stats: { size: 1 }, accuracy: 'self.sise' }), 'weapons.0.accuracy', 'Did you mean "self.size"?'],
    [w({ stats: { size: 1 }, accuracy: 'size' }), 'weapons.0.accuracy', 'write self.size'],
    [w({ stats: { a: 'self.b', b: 'self.a' } }), 'weapons.0.stats.b', 'circle'],
    ...['accuracy', 'tags', 'hitsTaken', 'health'].map((name) => [
      w({ stats: { [name]: 1 } }),
      `weapons.0.stats.${name}`,
      'built in',
    ]),
    [
      { ...w({ stats: { rage: 1 } }), rules: { counters: { rage: { max: 1 } } } },
      'weapons.0.stats.rage',
      'a counter',
    ],
    [withEffects({ stat: 'bonus', add: '$2' }), 'perks.0.effects.0.add', 'Did you mean $1?'],
    [withEffects({ stat: 'acuracy', add: 1 }), 'perks.0.effects.0.stat', 'Did you mean "accuracy"?'],
    [withEffects({ stat: 'bonus' }), 'perks.0.effects.0.add', 'missing'],
    [
      withEffects({ stat: 'bonus', add: 'attacker.health' }),
      'perks.0.effects.0.add',
      'self.health, foe.health or target.health',
    ],
    [withEffects({ on: 'hittaken', apply: 'fear' }), 'perks.0.effects.0.on', 'Did you mean "hitTaken"?'],
    [withEffects({ apply: 'fear' }), 'perks.0.effects.0.on', 'missing'],
    [withEffects({ on: 'hit', apply: 'burn' }), 'perks.0.effects.0.apply', 'stun, bleed or fear'],
    [
      withEffects({ on: 'hit', change: 'helth', by: 1 }),
      'perks.0.effects.0.change',
      'Did you mean "health"?',
    ],
    [
      withEffects({ on: 'turn', change: 'health', by: 'dealt' }),
      'perks.0.effects.0.by',
      'only in triggers on hit',
    ],
    [withEffects({ on: 'hit', apply: 'fear', change: 'health' }), 'perks.0.effects.0.change', 'two effects'],
    [
      withEffects({ on: 'hit', apply: 'fear', chance: '1 / 0' }),
      'perks.0.effects.0.chance',
      'division by zero',
    ],
    [{ ...w({ perks: ['odd'] }), ...copying }, 'weapons.0.perks.0', 'only an enemy'],
    [
      { armorClasses: [{ id: 'a', perks: [{ level: 9, perk: 'odd' }] }], ...copying },
      'armorClasses.0.perks.0.perk',
      'only an enemy',
    ],
    [{ rules: { effects: [{ copy: ['damage'] }] } }, 'rules.effects.0.copy', "enemy's perk"],
    [e({ health: 0.5 }), 'enemies.0.health', 'at least 1'],
    [e({ health: undefined }), 'enemies.0.health', 'missing'],
    [w({ clip: 0 }), 'weapons.0.clip', 'at least 1'],
    [e({ shots: 0 }), 'enemies.0.shots', 'at least 1'],
    [w({ shots: 0 }), 'weapons.0.shots', 'at least 1'],
    [e({ clip: 0 }), 'enemies.0.clip', 'at least 1'],
    [w({ damage: undefined }), 'weapons.0.damage', 'missing'],
    [e({ damage: undefined }), 'enemies.0.damage', 'missing'],
    [{ ammo: [{ id: 'a', caliber: 'x' }] }, 'ammo.0.damage', 'missing'],
    [w({ damage: '5-2' }), 'weapons.0.damage', 'Write "2-5"'],
    [w({ damage: '2.5-5.5' }), 'weapons.0.damage', 'whole numbers'],
    [w({ damage: '0d6' }), 'weapons.0.damage', 'at least one die'],
    [{ ...w({ perks: ['oddd'] }), ...withEffects() }, 'weapons.0.perks.0', 'Did you mean "odd"?'],
    [w({ damage: '1d6+level' }), 'weapons.0.damage', 'flatDamage'],
    [w({ damage: { min: 1 } }), 'weapons.0.damage', '"max"'],
    [w({ minRange: 2, optimalRange: 1 }), 'weapons.0.minRange', 'cannot be above'],
    [e({ optimalRange: 3, maxRange: 2 }), 'enemies.0.maxRange', 'cannot be below'],
    [w({ moves: [{ id: 'a' }, { id: 'a' }] }), 'weapons.0.moves.1.id', 'Rows 1 and 2'],
    [{ ...e({ hexes: { bog: -1 } }), terrains: [{ id: 'bog' }] }, 'enemies.0.hexes.bog', 'negative'],
    [{ ...e({ hexes: { bog: 0 } }), terrains: [{ id: 'bog' }] }, 'enemies.0.hexes', 'Every count is 0'],
    [
      { tiers: [{ tier: 1, level: 3 }], progression: { masteryXp: [0, 9] } },
      'tiers.0.level',
      'beyond progression.masteryXp',
    ],
    [
      { ...w({ caliber: '9mn' }), ammo: [{ id: 'a', caliber: '9mm', damage: 1 }] },
      'weapons.0.caliber',
      'Did you mean "9mm"?',
    ],
    [
      { ...e({ tier: 'all', health: '5 - level' }), tiers: [{ tier: 1 }, { tier: 2, level: 7 }] },
      'enemies.0.health',
      'At level 7',
    ],
    [
      {
        curves: [
          {
            id: 'c',
            points: [
              [2, 1],
              [2, 3],
            ],
          },
        ],
      },
      'curves.0.points.1',
      'in order',
    ],
    [{ curves: [{ id: 'c', points: [[1, 'c(1)']] }] }, 'curves.0.points.0.1', 'circle'],
    [{ curves: [{ id: 'c' }] }, 'curves.0.points', 'needs points'],
    [{ verdicts: { tolerance: 5 } }, 'verdicts.tolerance', 'from 0 to 1'],
    [{ format: 2 }, 'format', 'Update Counterweight'],
    [{ format: 0 }, 'format', 'no format 0'],
    [{ rules: { preset: 'grase' } }, 'rules.preset', 'Did you mean "graze"?'],
    [{ rules: { initiative: 'alternat' } }, 'rules.initiative', 'Did you mean "alternate"?'],
    [{ rules: { health: 'level - 1' } }, 'rules.health', 'at least 1'],
    [{ rules: { constants: { armor: 1 } } }, 'rules.constants.armor', 'built-in name'],
    [
      { rules: { values: { total: 'difficulty', difficulty: 6 } } },
      'rules.values.total',
      'Move "difficulty" above',
    ],
    [{ rules: { values: { total: 'x', difficulty: 6 } } }, 'rules.values.total', 'cannot be read here'],
    [
      { rules: { values: { total: 1, difficulty: 1 }, rolls: { a: 'd6' } } },
      'rules.outcomes.0.chance',
      "the preset's",
    ],
    [{ rules: { constants: { total: 1 } } }, 'rules.constants.total', 'name of a value'],
    [{ rules: { counters: { rage: {} } } }, 'rules.counters.rage.max', 'missing'],
    // Limits
    [{ enemies: many(20_001, (i) => enemy({ id: `e${i}` })) }, 'enemies', 'limit is 20,000'],
    [{ rules: { slots: many(17, String) } }, 'rules.slots', 'limit is 16'],
    [w({ shots: 101 }), 'weapons.0.shots', 'limit is 100'],
    [w({ damage: '101d6' }), 'weapons.0.damage', '100 dice'],
    [{ rules: { rolls: { a: 'd1000', b: 'd1000', c: 'd2' } } }, 'rules.rolls', '1,000,000'],
    [{ rules: { maxTurns: 10_001 } }, 'rules.maxTurns', 'limit is 10,000'],
    [e({ health: 1e9 + 1 }), 'enemies.0.health', 'limit is 1,000,000,000'],
    [{ rules: { health: 2e9 } }, 'rules.health', 'limit is 1,000,000,000'],
    [w({ accuracy: 1e20 }), 'weapons.0.accuracy', '10^15'],
    [{ ...e({ perks: ['a'] }), perks: [modifiers('a', 65)] }, 'enemies.0.perks', 'limit is 64'],
    [
      {
        ...w({ perks: ['a'] }),
        armor: [piece({ perks: ['b'] })],
        perks: [modifiers('a', 40), modifiers('b', 25)],
      },
      'weapons.0.perks',
      '65 effects',
    ],
    [
      { tiers: many(1001, (i) => ({ tier: i + 1 })), terrains: many(1000, (i) => ({ id: `t${i}` })) },
      'tiers',
      'limit of 1,000,000',
    ],
  ].map(([parts, path, words]) => [path, words, parts]),
)('%s: %s', (path, words, parts) => {
  expect(errorsOf(game(parts)).map((error) => [error.path.join('.'), error.message])).toEqual([
    [path, expect.stringContaining(words)],
  ])
})

test('values at the limits are accepted', () => {
  const rules = { slots: many(16, String), rolls: { a: 'd1000', b: 'd1000' }, maxTurns: 10_000, health: 1e9 }
  const parts = {
    ...w({ shots: 100, perks: ['a', 'a'] }),
    armor: [piece({ slot: '0', perks: ['a'] })],
    ...e({ health: 1e9 }),
  }
  expect(errorsOf(game({ rules, ...parts, perks: [modifiers('a', 64)] }))).toEqual([])
})

test('one pass reports every fault of every row, even under broken rules', () => {
  const doc = game({
    rules: { damage: 'x +' },
    ...w({ accuracy: [], damage: '5-2', clip: 0 }),
    ...e({ health: 'lots' }),
  })
  expect(
    errorsOf(doc)
      .map((error) => describeProblem(error).split(':')[0])
      .sort(),
  ).toEqual([
    'enemies row 1 "wolf", health (at character 1)',
    'rules, damage (at character 4)',
    'weapons row 1 "knife", accuracy',
    'weapons row 1 "knife", clip',
    'weapons row 1 "knife", damage',
  ])
  expect(resolveProject(doc).project.tiers).toEqual([])
})
