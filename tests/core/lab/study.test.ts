import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { ruleCharts } from '../../../src/core/charts/rules'
import { attackReport } from '../../../src/core/combat/duel/attack'
import { fromWeights } from '../../../src/core/combat/shots/distribution'
import { valuesAcross } from '../../../src/core/rules-editing/axis'
import { chanceToFell } from '../../../src/core/rules-editing/felling'
import { studyRules } from '../../../src/core/rules-editing/study'
import { PRESET_NAMES } from '../../../src/core/project/presets'
import { PLAIN, soundProject, study } from './support'

describe('a study of the rules', () => {
  it('prices a point of accuracy and of defense', async () => {
    const { at, levers } = await study([{ preset: 'capped' }])
    expect(levers).toEqual(['accuracy', 'defense'])
    expect(at(20).worth).toEqual([expect.closeTo(0.05, 9), expect.closeTo(-0.05, 9)])
    expect(at(110).worth).toEqual([0, 0])
  })

  it('fells in three hits of five as the binomial says', async () => {
    expect((await study([{ preset: 'capped' }])).at(50).felled).toBeCloseTo(0.5, 12)
  })

  it('runs against armor where the rules read no accuracy', async () => {
    const { axis, at } = await study([{ preset: 'action' }])
    expect([axis, at(0).mean, at(500).mean]).toEqual(['armor', 100, 50])
  })

  it('agrees with the attack calculator on a matchup, perks included', async () => {
    const project = soundProject({
      weapons: [{ id: 'knife', accuracy: 2, damage: '2d6+1', perks: ['keen'] }],
      enemies: [{ id: 'wolf', health: 30, damage: 4, defense: 3, rating: 2 }],
      perks: [
        {
          id: 'keen',
          effects: [
            { stat: 'flatDamage', add: 2 },
            { stat: 'ignoreArmor', add: 0.5 },
          ],
        },
      ],
    })
    const matchup = { weapon: 'knife', enemy: 'wolf', armor: [] }
    const { values, ruleSets, health } = await studyRules([project], { ...PLAIN, matchup, attacker: 0 })
    expect(health).toBe(30)
    expect(ruleSets[0].points[values.indexOf(-1)].mean).toBeCloseTo(
      attackReport(project, matchup).meanDamage,
      9,
    )
  })

  it('leaves a gap where a formula fails, and says where', async () => {
    const { at, fault } = await study([{ preset: 'action', damage: 'x / armor' }], { range: [0, 10] })
    expect([at(0), at(4).mean]).toEqual([null, 25])
    expect(fault).toMatch(/armor is 0: rules, damage/)
  })

  it('refuses a backward range and a damage that is no roll', async () => {
    await expect(study([{}], { range: [5, 5] })).rejects.toThrow('lower number')
    await expect(study([{}], { damage: 'lots' })).rejects.toThrow('Damage roll')
    await expect(study([{}], { damage: '9-3' })).rejects.toThrow('Damage roll')
  })

  it.each(PRESET_NAMES)('tabulates every chart of %s', async (preset) => {
    const result = await study([{ preset }, { preset: 'graze' }])
    for (const chart of ruleCharts(result, ['Own', 'Other'])) {
      expect(chart.table().rows).toHaveLength(result.values.length)
      expect(JSON.stringify(chart.table())).not.toMatch(/NaN|∞|null/)
    }
  })

  it('steps in round values', () => {
    expect(valuesAcross([-2.5, 3])).toEqual([-2, -1, 0, 1, 2, 3])
    expect(valuesAcross([0, 1]).slice(6, 8)).toEqual([0.06, 0.07])
    expect(valuesAcross([-1e9, 1e9]).length).toBeLessThanOrEqual(321)
  })

  it('gives the chance to fell that listing every run of shots does', () => {
    const weights = fc.array(fc.tuple(fc.nat(12), fc.integer({ min: 1, max: 5 })), {
      minLength: 1,
      maxLength: 4,
    })
    const property = fc.property(
      weights,
      fc.integer({ min: 1, max: 30 }),
      fc.integer({ min: 1, max: 5 }),
      (entries, health, shots) => {
        const damage = fromWeights(String(entries), new Map(entries))
        const listed = (left, more) => {
          if (left <= 0 || more === 0) return Number(left <= 0)
          return damage.values.reduce(
            (sum, value, i) => sum + damage.chances[i] * listed(left - value, more - 1),
            0,
          )
        }
        expect(chanceToFell(damage, health, shots)).toBeCloseTo(listed(health, shots), 10)
      },
    )
    fc.assert(property, { seed: 1 })
  })
})
