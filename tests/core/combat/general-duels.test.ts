import fc from 'fast-check'
import { expect, test } from 'vitest'
import { gearSolver } from '../../../src/core/boards/gear/solver'
import { attackReport } from '../../../src/core/combat/duel/attack'
import { duelReport } from '../../../src/core/combat/duel/report'
import { resolveMatchup, withHero } from '../../../src/core/combat/matchup'
import { isPlainDuel } from '../../../src/core/combat/plain-duel'
import { weighPerks } from '../../../src/core/explain/alternatives'
import { courseBars } from '../../../src/core/explain/course'
import { fighterSheets } from '../../../src/core/explain/fighters'
import { sampleDuel } from '../../../src/core/explain/sample-duel'
import { workShot } from '../../../src/core/explain/shot'
import { DUEL_MEASURES } from '../../../src/core/measures'
import { fight } from './battles'
import { MATCHUP, resolved, smallDuels, solveBy } from './games'

const EXACT = solveBy('exact')
const CELL = { board: 'gear', tier: 1, row: 'w', column: 'e' }
const solving = { options: EXACT, checkpoint: async () => {} }

function isPlain(project, matchup = MATCHUP) {
  const { pairing, outfit } = resolveMatchup(project, matchup)
  return isPlainDuel(pairing, outfit)
}

/** The same game with a field that changes nothing, but that the duel solver does not know. */
const general = (document) => resolved({ ...document, rules: { ...document.rules, finalBlow: false } })

function expectAlike(actual, expected) {
  const near = (value) => {
    if (typeof value === 'number') return expect.closeTo(value, 7)
    if (Array.isArray(value)) return value.map(near)
    if (value === null || typeof value !== 'object') return value
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, near(inner)]))
  }
  expect(actual).toEqual(near(expected))
}

/** Every shot hits for what is rolled, and the player is first. */
const game = (more = {}) => ({
  ...more,
  rules: {
    preset: '2d10',
    health: 10,
    startDistance: 0,
    maxTurns: 12,
    initiative: 'player',
    outcomes: [{ name: 'hit', chance: 1, multiplier: 1 }],
    damage: 'x * (1 - resist) - armor',
    ammoScore: 'x * (1 - resist)',
    ...more.rules,
  },
  weapons: [{ id: 'w', damage: 2, ...more.weapon }, ...(more.weapons ?? [])],
  enemies: [{ id: 'e', health: 12, damage: 3, ...more.enemy }],
})

const BURNING = {
  weapon: { moves: [{ skill: 'torch' }] },
  skills: [{ id: 'torch', name: 'Torch', effects: [{ on: 'hit', apply: 'burn' }] }],
  statuses: [{ id: 'burn', name: 'Burn', effects: [{ on: 'turnEnd', change: 'health', by: -2 }] }],
}

const ARMORED = {
  rules: { slots: ['head', 'body'] },
  terrains: [{ id: 'wood', cover: 1 }, { id: 'field' }],
  enemy: { damage: '2-5', hexes: { wood: 1, field: 3 } },
  weapon: { damage: '2-4' },
  armor: [
    { id: 'cap', slot: 'head', class: 'light' },
    { id: 'helm', slot: 'head', class: 'heavy', rating: 1 },
    { id: 'coat', slot: 'body', class: 'light', resist: { physical: 0.25 } },
    { id: 'robe', slot: 'body', class: 'light' },
  ],
}

test('the duel solver and the general rules agree in every measure, and in the first shot', () => {
  fc.assert(
    fc.property(smallDuels, fc.nat(3), (document, distance) => {
      const [plain, slow] = [resolved(document), general(document)]
      expect([isPlain(plain), isPlain(slow)]).toEqual([true, false])
      expectAlike(duelReport(slow, MATCHUP, EXACT), duelReport(plain, MATCHUP, EXACT))
      expectAlike(attackReport(slow, MATCHUP, distance), attackReport(plain, MATCHUP, distance))
    }),
    { seed: 7, numRuns: 12 },
  )
})

test('they agree on a cell with armor and terrains, and sampling is within its errors', () => {
  const [plain, slow] = [resolved(game(ARMORED)), general(game(ARMORED))]
  const exact = gearSolver.solve(plain, CELL, EXACT)
  expectAlike(gearSolver.solve(slow, CELL, EXACT), exact)
  const worn = { ...MATCHUP, armor: exact.detail.best.armor }
  expectAlike(courseBars(slow, worn, EXACT), courseBars(plain, worn, EXACT))
  const options = solveBy('sampled', { error: 0.02 })
  const [truth, sampled] = [duelReport(plain, worn, EXACT), duelReport(slow, worn, options)]
  expect(sampled.method).toBe('sampled')
  for (const measure of DUEL_MEASURES)
    expect(Math.abs(sampled[measure] - truth[measure]), measure).toBeLessThan(
      4 * sampled.standardErrors[measure],
    )
  const { average } = gearSolver.solve(slow, CELL, options).detail
  expect(Math.abs(average.value - exact.detail.average.value)).toBeLessThan(4 * average.standardError)
})

const trigger = (effect) => ({ rules: { effects: [{ change: 'health', by: 1, on: 'turn', ...effect }] } })

test.each([
  ['a status', BURNING],
  ['an event', trigger({ on: 'turnEnd' })],
  ['use outside a move', trigger({ on: 'use' })],
  ['a recipient', trigger({ who: 'foes' })],
  ['a roll', trigger({ roll: 'd2', by: 'roll' })],
  ['a side’s name', trigger({ by: 'allies.standing' })],
  ['a resist', trigger({ by: 'foe.resist.fire' })],
  ['a move’s cost', { weapon: { moves: [{ id: 'm', cost: { health: 1 } }] } }],
  ['an enemy’s weapon', { enemy: { weapon: 'w', damage: undefined } }],
  ['a status resist', { enemy: { statusResist: { stun: 1 } } }],
  ['a type chart', { rules: { typeChart: { physical: { ghost: 0 } } } }],
])('%s sends the duel to the general rules', (_, more) => {
  const document = JSON.parse(JSON.stringify(game(more)))
  const project = resolved({ ...document, heroes: [{ id: 'h', weapon: 'w' }] })
  expect(isPlain(project)).toBe(false)
  const [duel, battle] = [duelReport(project, MATCHUP, EXACT), fight(project, { ours: 'h', theirs: 'e' })]
  expectAlike([duel.win, duel.healthLeft, duel.meanTurns], [battle.win, battle.healthLeft, battle.meanTurns])
  expect(() => duelReport(project, MATCHUP, solveBy('published'))).toThrow('for plain duels')
})

test('a status wins a duel, and its edit reaches the cell’s key', () => {
  const project = resolved(game(BURNING))
  expect(duelReport(resolved(game()), MATCHUP, EXACT).win).toBe(0)
  expect(duelReport(project, MATCHUP, EXACT)).toMatchObject({
    win: 1,
    turnsToKill: 3,
    turnsToDie: 4,
    healthLeft: 0.1,
  })
  const hotter = structuredClone(BURNING)
  hotter.statuses[0].effects[0].by = -3
  expect(gearSolver.key(resolved(game(hotter)), CELL, EXACT)).not.toBe(gearSolver.key(project, CELL, EXACT))
})

test('armor that differs only in what the general rules read is told apart', () => {
  const project = resolved(
    game({
      ...BURNING,
      rules: { slots: ['body'] },
      weapon: { damage: 4 },
      enemy: { damage: 1, moves: [{ skill: 'torch', requires: 'not foe.tags.wet and foe.ward < 1' }] },
      armor: [
        { id: 'rags', slot: 'body' },
        { id: 'hide', slot: 'body', statusResist: { burn: 1 } },
        { id: 'kelp', slot: 'body', tags: ['wet'] },
        { id: 'charm', slot: 'body', stats: { ward: 1 } },
      ],
    }),
  )
  const { pieces } = gearSolver.solve(project, CELL, EXACT).detail
  expectAlike(
    pieces.map(({ healthLeft }) => healthLeft.average),
    [0.4, 0.8, 0.8, 0.8],
  )
})

test('a hero is the player, and only the gear that it may wear is swept', () => {
  const heroes = [{ id: 'h', health: 30, flatDamage: 1, weaponClasses: [], armorClasses: ['light'] }]
  const weapons = [{ id: 'axe', class: 'axes', damage: 9 }]
  const project = withHero(resolved(game({ ...ARMORED, heroes, weapons })), 'h')
  expect(attackReport(project, MATCHUP).meanDamage).toBeCloseTo(4, 9)
  expect(gearSolver.axes(project, project.tiers[0]).rows.map(({ id }) => id)).toEqual(['w'])
  const { measures, detail } = gearSolver.solve(project, CELL, EXACT)
  expect(measures.win.value).toBeCloseTo(1, 9)
  expect(detail.pieces.map(({ id }) => id)).toEqual(['cap', 'coat', 'robe'])
  expect(() => attackReport(project, { ...MATCHUP, armor: ['helm'] })).toThrow('may not use "helm"')
  expect(() => withHero(project, 'k')).toThrow('There is no hero "k"')
})

test('a duel that both lose at once is as long as it took', () => {
  const perks = [{ id: 'blast', effects: [{ on: 'fall', change: 'health', who: 'foe', by: -99 }] }]
  const report = duelReport(
    resolved(game({ perks, weapon: { damage: 6 }, enemy: { perks: ['blast'] } })),
    MATCHUP,
    EXACT,
  )
  expect(report).toMatchObject({ draw: 1, meanTurns: 2 })
  expect(report.cutShort).not.toContain('meanTurns')
})

test('the first shot counts the type chart and the spread', () => {
  const rules = { typeChart: { physical: { soft: 2 } }, spread: { upTo: 2, damage: 'base + roll' } }
  const { damage } = attackReport(resolved(game({ rules, enemy: { tags: ['soft'] } })), MATCHUP)
  expectAlike(
    damage,
    [4, 5, 6].map((dealt) => ({ damage: dealt, chance: 1 / 3 })),
  )
})

test('the explanation tells of skills and statuses', async () => {
  const perks = [{ id: 'spark', effects: [{ on: 'start', apply: 'burn' }] }]
  const sparking = resolved(game({ ...BURNING, perks, weapon: { perks: ['spark'] } }))
  expect(await weighPerks(sparking, MATCHUP, solving)).toMatchObject([{ holders: [0], worth: { value: 1 } }])

  const project = resolved(game({ ...BURNING, weapon: { moves: [{ skill: 'torch', power: 'level + 4' }] } }))
  expect(fighterSheets(project, MATCHUP).sheets[0]).toMatchObject({
    name: 'Player',
    moves: [{ name: 'Torch' }],
  })
  expect(workShot(project, { matchup: MATCHUP, attacker: 0, attack: 1 }).meanDamage).toBe(5)
  const { ending, turns } = sampleDuel(project, MATCHUP, { seed: 1, luck: 0 }, solving)
  expect([ending, turns.length, turns[0].health]).toEqual(['win', 2, [7, 5]])
  expect(turns[0].lines.map(({ text }) => text)).toEqual([
    'uses Torch',
    'hits for 5 (hit)',
    'gets Burn until the end',
    'hits for 3 (hit)',
    'loses 2 (Burn)',
  ])
})
