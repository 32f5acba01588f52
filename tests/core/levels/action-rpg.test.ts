/** The figures of the action preset, on the example game that is built on it. */
import { expect, test } from 'vitest'
import { attackReport } from '../../../src/core/combat/duel/attack'
import { meanOf } from '../../../src/core/combat/shots/distribution'
import { startOf } from '../../../src/core/explain/duel-start'
import { readCurve, traceCurve } from '../../../src/core/levels/curve-points'
import { hitsByLevel } from '../../../src/core/levels/hits'
import { ratioByLevel, statByLevel } from '../../../src/core/levels/stats'
import { carryOn, ends, gameOf, HOLLOW_CROWN, set } from './support'

const game = gameOf(HOLLOW_CROWN)
const WEAPONS = ['stiletto', 'bastard-sword', 'headsman-axe']
const DAMAGE = { kind: 'field', field: 'damage' }
const SCALING = HOLLOW_CROWN.curves.findIndex(({ id }) => id === 'scaling')

const duel = (weapon, enemy = {}, constants = {}, tiers = [{ tier: 1 }]) =>
  gameOf({
    rules: { preset: 'action', constants },
    tiers,
    weapons: [{ id: 'blade', tier: 'all', damage: 100, ...weapon }],
    enemies: [{ id: 'foe', tier: 'all', health: 1000, damage: 10, ...enemy }],
  }).project
const MATCHUP = { weapon: 'blade', enemy: 'foe', armor: [] }

test('size multiplies base and growth, but not the loot roll', () => {
  const unscaled = gameOf(HOLLOW_CROWN, [set(['curves', SCALING, 'points'], [[0, 0]])])
  const { lines } = statByLevel(unscaled, {
    list: 'weapons',
    ids: WEAPONS,
    quantity: DAMAGE,
    lootStat: 'quality',
  })
  expect(lines.map(({ band }) => [...ends(band.worst), ...ends(band.best)])).toEqual([
    [75, 125, 76, 135],
    [105, 175, 106, 185],
    [135, 225, 136, 235],
  ])
  expect(lines.map(({ values }) => values.at(-1))).toEqual([130, 180, 230])
})

test('a drop is rolled once, so every normal swing of it deals the same', () => {
  const { project } = gameOf(HOLLOW_CROWN, [set(['rules', 'constants', 'skill'], 0)])
  expect(
    attackReport(project, { tier: 100, weapon: 'stiletto', enemy: 'moor-hound', armor: [] }).damage,
  ).toHaveLength(1)
})

test('ability scaling is steep below its soft cap at 40 and shallow above', () => {
  const heights = traceCurve(readCurve(HOLLOW_CROWN, SCALING, new Map()), [39, 40, 41]).map(([, y]) => y)
  expect(heights[1] - heights[0]).toBeCloseTo(100 / 30)
  expect(heights[2] - heights[1]).toBeCloseTo(32 / 59)
})

test('flat scaling pulls light over heavy from 55.6% to 72%', () => {
  const worstDrops = gameOf(
    HOLLOW_CROWN,
    WEAPONS.map((_, row) => set(['weapons', row, 'stats', 'quality'], 0)),
  )
  const [scaled, unscaled] = ratioByLevel(worstDrops, {
    list: 'weapons',
    over: 'stiletto',
    under: 'headsman-axe',
    quantity: DAMAGE,
    without: { kind: 'curve', id: 'scaling' },
  }).lines
  expect(ends(unscaled.values)).toEqual([75 / 135, 125 / 225])
  expect(scaled.values.at(-1)).toBeCloseTo(0.72, 3)
})

test.each([0, 0.5, 1])("the chance of a critical is skill %d times the weapon's critChance", (skill) => {
  const project = duel({ stats: { critChance: 0.4, critBonus: 1 } }, {}, { skill })
  const { outcomes, meanDamage } = attackReport(project, MATCHUP)
  expect(outcomes.critical).toBeCloseTo(0.4 * skill, 12)
  expect(meanDamage).toBeCloseTo(100 * (1 + 0.4 * skill), 9)
})

test('the light weapon deals the most a turn in skilled hands, and the least in unskilled ones', () => {
  const dealt = (skill) => {
    const { project } = gameOf(HOLLOW_CROWN, [set(['rules', 'constants', 'skill'], skill)])
    return HOLLOW_CROWN.weapons.map(
      ({ id, stats }) =>
        stats.speed *
        attackReport(project, { tier: 1, weapon: id, enemy: 'moor-hound', armor: [] }).meanDamage,
    )
  }
  expect(dealt(1)[0]).toBe(Math.max(...dealt(1)))
  expect(dealt(0)[0]).toBe(Math.min(...dealt(0)))
})

test('each move has its own multiplier', () => {
  const moves = [0.2, 0.5].map((add) => ({ id: `by-${add}`, when: 0.5, effects: [{ stat: 'bonus', add }] }))
  const duelStart = startOf(duel({ moves }), MATCHUP)
  expect([0, 1, 2].map((attack) => meanOf(duelStart.shot(0, { attack }).table.amounts))).toEqual([
    100, 120, 150,
  ])
})

test('armor comes from nine slots', () => {
  const { rules, tiers } = game.project
  const armor = rules.slots.map((slot) => tiers[0].armor.find((piece) => piece.slot === slot).id)
  expect(armor).toHaveLength(9)
  const duelStart = startOf(game.project, { tier: 1, weapon: 'stiletto', enemy: 'moor-hound', armor })
  expect(duelStart.shot(1).inputs.read('armor')).toBe(105)
})

test('damage is attack² ÷ (attack + armor ÷ 5)', () => {
  const dealt = (damage, rating) => attackReport(duel({ damage }, { rating }), MATCHUP).meanDamage
  expect([dealt(100, 0), dealt(100, 125), dealt(100, 500), dealt(300, 500)]).toEqual([100, 80, 50, 225])
})

test('armor stops less of a heavy weapon, at every level', async () => {
  const question = { measure: 'stopped', attackers: 'weapons', ids: WEAPONS, opponent: 'oathless-knight' }
  const [light, , heavy] = (await hitsByLevel(game.project, question, carryOn)).lines
  expect(light.values.filter((share, step) => share > heavy.values[step])).toHaveLength(100)
})

test('armor stops less where attack outgrows it', async () => {
  const project = duel({ damage: '100 * level' }, { rating: 500 }, {}, [{ tier: 1 }, { tier: 2, level: 3 }])
  const follow = async (measure) =>
    (await hitsByLevel(project, { measure, attackers: 'weapons', ids: ['blade'], opponent: null }, carryOn))
      .lines[0].values
  expect(await follow('stopped')).toEqual([0.5, 0.25])
  expect(await follow('hitsToKill')).toEqual([1000 / 50, 1000 / 225])
})
