import { describe, expect, it } from 'vitest'
import { attackReport } from '../../../src/core/combat/duel/attack'
import { duelReport } from '../../../src/core/combat/duel/report'
import { DEFAULT_SOLVE_OPTIONS } from '../../../src/core/combat/options'
import { landmarkSentences, landmarksOf } from '../../../src/core/rules-editing/landmarks'
import { soundProject, study } from './support'

const graze = (constants = {}) => ({ preset: 'graze', constants })
const capped = (constants = {}) => ({ preset: 'capped', constants })
const range = [-80, 240]
const near = (...values) => values.map((value) => expect.closeTo(value, 9))

describe('percent to hit', () => {
  it.each([
    [-20, 0.05],
    [5, 0.05],
    [60, 0.6],
    [95, 0.95],
    [130, 0.95],
  ])('at %d hits with chance %d', async (edge, chance) => {
    expect((await study([capped()], { range })).at(edge).chances).toEqual(near(chance))
  })

  it('counts defense above 50 half, until that is switched off', async () => {
    const { at } = await study([capped(), capped({ halveDefense: 0 })], { range, pins: [['defense', 70]] })
    expect([at(30, 0).chances[0], at(30, 1).chances[0]]).toEqual(near(0.4, 0.3))
  })
})

describe('grazes and criticals', () => {
  it.each([
    [0, 25, 0, 0],
    [25, 37.5, 12.5, 0],
    [50, 50, 25, 0],
    [100, 25, 50, 25],
    [150, 0, 25, 75],
    [175, 0, 12.5, 87.5],
    [200, 0, 0, 100],
    [240, 0, 0, 100],
  ])('at %d: %d graze, %d normal, %d critical', async (edge, grazes, normal, critical) => {
    const { chances, mean } = (await study([graze()], { range })).at(edge)
    expect(chances).toEqual(near(critical / 100, normal / 100, grazes / 100))
    expect(mean).toBeCloseTo(0.5 * grazes + normal + 1.5 * critical, 9)
  })

  it('only grazes below 0, fading with the decay', async () => {
    const { at } = await study([graze(), graze({ decay: 20 }), graze({ decay: 0 })], { range })
    expect(at(-50).chances).toEqual(near(0, 0, 0.25 / Math.E))
    expect(at(-20, 1).chances).toEqual(near(0, 0, 0.25 / Math.E))
    expect([-25, -50, -60].map((edge) => at(edge, 2).chances[2])).toEqual(near(0.125, 0, 0))
  })

  it('scales, then offsets, and halves only when asked', async () => {
    const sets = [graze(), graze({ scale: 2, offset: -15 }), graze({ halveDefense: 1 })]
    const { at } = await study(sets, { range, pins: [['defense', 70]] })
    expect(at(0).chances).toEqual(near(0, 0, 0.25))
    expect(at(40, 1).chances).toEqual(at(65).chances)
    expect(at(40, 2).chances).toEqual(at(50).chances)
  })

  it('scales fatigue with the outcome', async () => {
    const { at, ruleSets } = await study([graze()], { range, pins: [['attacker.fatigue', 8]] })
    expect(ruleSets[0].extras).toEqual(['fatigue'])
    expect([at(0).extras[0], at(200).extras[0]]).toEqual(near(1, 12))
  })
})

describe('grazes over percent to hit', () => {
  it('shows the published figures in its opening view', async () => {
    const result = await study([graze(), capped()])
    const landmarks = landmarksOf(result)
    expect(landmarks).toMatchObject({
      equal: [[50, 95]],
      highest: { at: 5, ratio: expect.closeTo(3.25, 9) },
      crossings: [-46],
      neverMissesFrom: 100,
    })
    expect(landmarkSentences(landmarks).join(' ')).toMatch(
      /^Equal from 50 to 95\. At most 3\.25 times, at 5\. .*Level at −46\. No miss from 100 up\.$/,
    )
  })

  it.each([0, 1])('keeps them against high defense when halving is %d in both', async (halveDefense) => {
    const sets = [graze({ halveDefense }), capped({ halveDefense })]
    const shift = 10 * halveDefense
    const landmarks = landmarksOf(await study(sets, { range, pins: [['defense', 70]] }))
    expect(landmarks).toMatchObject({ equal: [[50 - shift, 95 - shift]], crossings: [-46 - shift] })
  })

  it('has the same mean with less spread', async () => {
    const { at } = await study([graze(), capped()], { range })
    expect([at(50).deviation, at(50, 1).deviation]).toEqual(near(Math.sqrt(1250), 50))
  })

  it('moves with an offset of −15', async () => {
    const landmarks = landmarksOf(await study([graze({ offset: -15 }), capped()], { range }))
    expect(landmarks).toMatchObject({ equal: [], neverMissesFrom: 115 })
  })

  it('strengthens statuses, unless their chance scales with the outcome', () => {
    const fight = (rules, chance) => {
      const project = soundProject({
        rules: { ...rules, health: 100, initiative: 'player', maxTurns: 2 },
        weapons: [{ id: 'needle', accuracy: 50, damage: 2, perks: ['venom'] }],
        enemies: [{ id: 'dummy', health: 50, damage: 0 }],
        perks: [{ id: 'venom', effects: [{ on: 'hit', apply: 'bleed', amount: 50, chance }] }],
      })
      const matchup = { weapon: 'needle', enemy: 'dummy', armor: [] }
      return [
        duelReport(project, matchup, DEFAULT_SOLVE_OPTIONS).win,
        attackReport(project, matchup).meanDamage,
      ]
    }
    expect(fight(capped(), 0.4)).toEqual(near(0.2, 1))
    expect(fight(graze(), 0.4)).toEqual(near(0.3, 1))
    expect(fight(graze(), '0.4 * multiplier')).toEqual(near(0.2, 1))
  })
})
