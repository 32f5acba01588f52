import { expect, test } from 'vitest'
import { fight } from './battles'
import { resolved, solveBy } from './games'

const RULES = {
  preset: 'd20',
  rolls: {},
  outcomes: [{ name: 'normal', chance: 1 }],
  damage: 'x * (1 - resist)',
  initiative: 'player',
  maxTurns: 1,
}
const use = (more) => ({ on: 'use', ...more })
/** A first move that puts the status on its user, in turn 1. */
const gain = (status) => ({
  id: `gain ${status}`,
  targets: 'self',
  shots: 0,
  when: 'turn == 1',
  continues: true,
  effects: [use({ apply: status })],
})

/** A hero who deals 10 against `count` enemies who deal nothing. The sampler must agree with the exact walk. */
function play({ rules, hero, enemy, count = 1, allies = [], ...lists }) {
  const project = resolved({
    rules: { ...RULES, ...rules },
    heroes: [{ id: 'h', health: 100, damage: 10, ...hero }, ...allies],
    enemies: [{ id: 'e', health: 1000, damage: 0, ...enemy }],
    parties: [{ id: 'us', members: ['h', ...allies.map(({ id }) => id)].map((id) => ({ hero: id })) }],
    encounters: [{ id: 'them', members: [{ enemy: 'e', count }] }],
    ...lists,
  })
  const request = { ours: 'us', theirs: 'them' }
  const [exact, sampled] = [
    fight(project, request),
    fight(project, request, solveBy('sampled', { error: 0.03 })),
  ]
  expect(Math.abs(sampled.fighters[0].dealt - exact.fighters[0].dealt)).toBeLessThan(
    4 * sampled.standardErrors.fighters[0].dealt,
  )
  return { ...exact, ...exact.fighters[0] }
}

test('a spread throws dice whose size follows the damage', () => {
  const rules = { spread: { dice: 2, upTo: 'base * 25%', damage: 'base + roll - upTo' } }
  // Two rolls of 0 to 2 make 8 to 12, and 11 or more in three throws of nine.
  expect(play({ rules, enemy: { health: 11 } }).win).toBeCloseTo(1 / 3, 12)
})

test('rates multiply over gear and statuses, and a stat is then bounded and rounded', () => {
  const dealt = (max) =>
    play({
      rules: { statRules: { atk: { base: 1, max, whole: true } }, damage: '10 * attacker.atk' },
      hero: { stats: { atk: 9 }, rates: { atk: 1.1 }, armor: ['ring'], moves: [gain('rage')] },
      armor: [{ id: 'ring', slot: 'body', rates: { atk: 1.5 } }],
      statuses: [{ id: 'rage', rates: { atk: 2 }, boost: { atk: 0.25 } }],
    }).dealt
  expect([dealt(99), dealt(30)]).toEqual([410, 300])
})

test('the least resisted of an attack’s types counts, and "none" only alone', () => {
  const dealt = (hero) =>
    play({
      hero,
      enemy: { damageRates: { fire: 0.2, ice: 0.5 } },
      statuses: [{ id: 'frost-brand', extraTypes: ['ice'] }],
    }).dealt
  expect(dealt({ damageType: 'fire', moves: [gain('frost-brand')] })).toBe(5)
  expect([dealt({ damageType: 'none', extraTypes: ['fire'] }), dealt({ damageType: 'none' })]).toEqual([
    2, 10,
  ])
  expect(
    dealt({
      moves: [gain('frost-brand'), { id: 'bolt', damageType: 'fire', when: 'self.status.[frost-brand]' }],
    }),
  ).toBe(2)
})

test('status rates and the rules’ status chance bear on all but a certain trigger', () => {
  const taken = (certain) =>
    play({
      rules: { statusChance: 0.5 },
      hero: { moves: [{ id: 'bash', effects: [{ on: 'hit', apply: 'dazed', chance: 0.8, certain }] }] },
      enemy: { damage: 10, statusRates: { dazed: 0.5 } },
      statuses: [{ id: 'dazed', skips: 1 }],
    }).taken
  expect(taken(false)).toBeCloseTo(8, 12)
  expect(taken(true)).toBeCloseTo(2, 12)
})

test('extra actions come by chance, and back to back where the rules say so', () => {
  const taken = (backToBack) =>
    play({
      rules: { backToBack, choose: 'turn' },
      hero: { extraActions: [0.3] },
      enemy: { health: 20, damage: 10 },
    }).taken
  expect(taken(true)).toBeCloseTo(7, 12)
  expect(taken(false)).toBeCloseTo(10, 12)
})

test('an initiative roll may go up to a formula, once for each pick', () => {
  const rules = {
    choose: 'turn',
    initiative: 'roll + self.edge',
    initiativeRoll: { upTo: 'self.reach', every: 'pick' },
  }
  const hero = { stats: { reach: 3.9 }, extraActions: [1] }
  // Both of its rolls of 0 to 3 must be above 1.5.
  expect(play({ rules, hero, enemy: { health: 1, damage: 100, stats: { edge: 1.5 } } }).win).toBeCloseTo(
    1 / 4,
    12,
  )
})

test('a volley aimed at one who has fallen since is lost', () => {
  const hero = { moves: [{ id: 'hail', volleys: 2, aim: 'random', extraShots: 1 }] }
  expect(play({ hero, enemy: { health: 20 }, count: 2 }).win).toBeCloseTo(1 / 2, 12)
})

test('shots heal, drain and take counters', () => {
  const rules = {
    initiative: 'enemy',
    friendlyShots: true,
    stats: ['spirit'],
    counters: { mp: { start: 'self.spirit', max: 20, costRate: 0.5 } },
  }
  const after = (move) =>
    play({
      rules,
      hero: { stats: { spirit: 4 }, moves: [{ id: 'm', ...move }] },
      enemy: { damage: 95, stats: { spirit: 6 } },
    })
  const healthAfter = (move) =>
    play({ rules: { ...rules, maxTurns: 2 }, hero: { moves: [{ id: 'm', ...move }] }, enemy: { damage: 54 } })
      .loss
  expect([
    healthAfter({}),
    healthAfter({ drains: true }),
    healthAfter({ targets: 'self', heals: true }),
  ]).toEqual([1, 0, 0])
  expect(after({ affects: 'mp', drains: true, cost: { mp: 7 } })).toMatchObject({
    dealt: 0,
    counters: { mp: 4 - 3 + 6 },
  })
})

test('a move for the fallen raises them all, and one that needs no target is wasted', () => {
  const moves = [{ id: 'rouse', targets: 'allies', among: 'fallen', heals: true, needsTarget: false }]
  const allies = ['a', 'b'].map((id) => ({ id, health: 5, damage: 0 }))
  const rules = { initiative: 'enemy', friendlyShots: true }
  const swept = play({
    rules,
    hero: { moves },
    allies,
    enemy: { moves: [{ id: 'sweep', targets: 'foes', damage: 5 }] },
  })
  expect(swept.fighters.map(({ standing }) => standing)).toEqual([1, 1, 1])
  expect(play({ rules, hero: { moves } })).toMatchObject({ dealt: 0, uses: { rouse: 1 } })
})

test('friendly fire strikes both sides', () => {
  expect(
    play({ hero: { moves: [{ id: 'quake', targets: 'foes', friendlyFire: true }] }, count: 2 }),
  ).toMatchObject({ dealt: 20, taken: 10 })
})

test('a status timed by action counts whole turns, and ends after its bearer acts', () => {
  const dealt = (timing) =>
    play({
      rules: { maxTurns: 3, damage: 'x + attacker.might' },
      hero: { moves: [gain('bold')] },
      statuses: [{ id: 'bold', turns: 1, timing, stats: { might: 100 } }],
    }).dealt
  expect([dealt('turn'), dealt('action')]).toEqual([130, 230])
})

test('a status that restarts takes the new turns even if they are fewer', () => {
  const moves = [
    { ...gain('bold'), effects: [use({ apply: 'bold', turns: 3 }), use({ apply: 'bold', turns: 0 })] },
  ]
  const dealt = (restarts) =>
    play({
      rules: { maxTurns: 3, damage: 'x + attacker.might' },
      hero: { moves },
      statuses: [{ id: 'bold', timing: 'turn', restarts, stats: { might: 100 } }],
    }).dealt
  expect([dealt(false), dealt(true)]).toEqual([330, 130])
})

test('a status ends, and cannot be gained, while its condition holds', () => {
  const statuses = [{ id: 'bold', endsWhen: 'self.status.meek', stats: { might: 100 } }, { id: 'meek' }]
  const dealt = (...gained) =>
    play({ rules: { damage: 'x + attacker.might' }, hero: { moves: gained.map(gain) }, statuses }).dealt
  expect([dealt('bold'), dealt('bold', 'meek'), dealt('meek', 'bold')]).toEqual([110, 10, 10])
})

test('statuses move the most health and the max of a counter that follows a stat', () => {
  const result = play({
    rules: {
      counters: { mp: { start: 'self.mmp', max: 'self.mmp', follows: 'mmp' } },
      damage: 'attacker.health + attacker.maxHealth',
    },
    hero: { stats: { mmp: 40 }, moves: [gain('frail')] },
    enemy: { health: 1e6 },
    statuses: [{ id: 'frail', boost: { maxHealth: -0.25, mmp: -0.5 } }],
  })
  expect(result).toMatchObject({ dealt: 150, counters: { mp: 20 } })
})

test('a confused fighter draws its target by the rules’ weight', () => {
  const { taken } = play({
    rules: {
      confusion: { weight: 'target.lure' },
      effects: [{ on: 'start', apply: 'mad', who: 'self', chance: 'self.lure == 3' }],
    },
    hero: { stats: { lure: 3 } },
    allies: [{ id: 'a', health: 100, damage: 0, stats: { lure: 1 } }],
    statuses: [{ id: 'mad', confuses: 'allies' }],
  })
  expect(taken).toBeCloseTo(7.5, 12)
})

test.each([
  ['target.health > 975', 3],
  ['target.health / target.maxHealth >= 98%', 3],
  ['not (2 * target.health < 1940)', 4],
  ['1000 - target.health < 15', 2],
])('`only` follows the target over a threshold: %s', (only, uses) => {
  const moves = [{ id: 'poke', only }]
  expect(play({ rules: { maxTurns: 6 }, hero: { moves } }).uses.poke).toBe(uses)
})

test('`only` that holds on both sides of a gap is not taken for a threshold', () => {
  const moves = [{ id: 'poke', only: 'abs(target.health - 980) > 5' }]
  expect(play({ rules: { maxTurns: 5 }, hero: { moves } }).uses.poke).toBe(4)
})

test('any number of statuses each keep their own turns and triggers', () => {
  const ids = Array.from({ length: 70 }, (_, i) => `s${i}`)
  const statuses = ids.map((id, i) => ({
    id,
    turns: 1 + (i % 3),
    effects: [{ on: 'ownTurn', change: 'health', by: -1 }],
  }))
  const moves = [{ ...gain('all'), effects: ids.map((apply) => use({ apply })) }]
  const { taken } = play({ rules: { maxTurns: 6 }, hero: { health: 1000, moves }, statuses })
  expect(taken).toBe(statuses.reduce((sum, { turns }) => sum + turns, 0))
})

test('a shot whose target falls to its own move’s `use` trigger finds another', () => {
  const moves = [{ id: 'doom', effects: [use({ change: 'health', who: 'target', by: -1000 })] }]
  expect(play({ hero: { moves }, count: 2 }).dealt).toBe(10)
})

test('a shot that ignores armor leaves the rules’ values as they were worked out', () => {
  const { dealt } = play({
    rules: {
      values: { soak: 'armor' },
      damage: 'x - soak - 2 * armor',
      effects: [{ stat: 'ignoreArmor', add: 1 }],
    },
    enemy: { rating: 3 },
  })
  expect(dealt).toBe(7)
})

test('the exact walk joins a shot’s results only where nothing tells them apart', () => {
  const against = (more) =>
    play({
      rules: {
        outcomes: [
          { name: 'critical', chance: 0.25 },
          { name: 'normal', chance: 0.5 },
        ],
        ...more,
      },
      hero: { damage: '0-9' },
      enemy: { health: 4 },
    })
  expect(against({})).toMatchObject({ win: expect.closeTo(0.75 * 0.6, 12), dealt: expect.closeTo(2.25, 12) })
  const shielded = { counters: { shield: { start: 2, max: 2, absorbs: true } } }
  expect(against(shielded).win).toBeCloseTo(0.75 * 0.4, 12)
  const fatal = { effects: [{ on: 'hit', chance: 'critical', change: 'health', who: 'foe', by: -4 }] }
  expect(against(fatal).win).toBeCloseTo(0.25 + 0.5 * 0.6, 12)
})

// 45 × 1.15 is 51.75, and a little less in doubles.
test.each([
  ['power', { hero: { moves: [{ id: 'cut', power: '45 * turn * 1.15 - 50.75' }] } }],
  [
    'a boosted stat',
    {
      hero: { stats: { atk: 45 }, moves: [gain('rage'), { id: 'cut', power: 'attacker.atk - target.def' }] },
      enemy: { stats: { def: 50.75 } },
      statuses: [{ id: 'rage', boost: { atk: '15%' } }],
    },
  ],
  [
    'a stat that a status lowers',
    {
      hero: { stats: { atk: 64.1 }, moves: [gain('weak'), { id: 'cut', power: 'attacker.atk' }] },
      statuses: [{ id: 'weak', stats: { atk: -63.1 } }],
    },
  ],
  [
    'modifiers',
    {
      hero: { damage: 0 },
      rules: { effects: ['45 * turn * 1.15', -50.75].map((add) => ({ stat: 'flatDamage', add })) },
    },
  ],
  [
    'the roll and its flat damage',
    { hero: { damage: 64, flatDamage: -63.7 }, rules: { damage: 'x * 10 - 2' } },
  ],
  ['a value of the rules', { rules: { values: { edge: '45 * turn * 1.15 - 50.75' }, damage: 'edge' } }],
  ['tempo', { hero: { damage: 1 }, rules: { tempo: '700 * turn * 2.3 - 1609' } }],
])('numbers that nearly cancel in %s leave what they do on paper', (_, game) => {
  expect(play(game).dealt).toBe(1)
})

test('a status whose chance to skip adds up to 1 keeps its bearer from picking', () => {
  const { dealt } = play({
    rules: {
      choose: 'turn',
      effects: [
        { on: 'start', apply: 'sleep', who: 'self' },
        { on: 'turn', remove: 'sleep', who: 'self' },
      ],
    },
    statuses: [{ id: 'sleep', skips: '0.1 + stacks * 0.3 * 3' }],
  })
  expect(dealt).toBe(0)
})

test.each([2 ** 31, 2 ** 32 + 1])('a move for at most %d foes takes all three', (maxTargets) => {
  expect(play({ hero: { moves: [{ id: 'sweep', targets: 'foes', maxTargets }] }, count: 3 }).dealt).toBe(30)
})
