import { describe, expect, it } from 'vitest'
import { attackReport } from '../../../src/core/combat/duel/attack'
import { fighterSheets } from '../../../src/core/explain/fighters'
import { workShot } from '../../../src/core/explain/shot'
import { diceText } from '../../../src/core/explain/sums'
import { evaluate } from '../../../src/core/formula/evaluate'
import { toFloat } from '../../../src/core/formula/num'
import { parseFormula } from '../../../src/core/formula/parse'
import { link } from '../../../src/core/formula/link'
import { RICH_GAME, WOLF_MATCHUP } from '../../support/rich-game'
import { exampleMatchups, projectOf, sum } from './games'

const rich = projectOf(RICH_GAME)
const lines = ({ text, parts }) => [text, ...parts.map((part) => `${part.source} ${part.label} ${part.text}`)]

describe("the fighters' numbers", () => {
  const { terrain, sheets } = fighterSheets(rich, WOLF_MATCHUP)
  const [player, wolf] = sheets.map((sheet) =>
    Object.fromEntries(
      [...sheet.attack, ...sheet.defense, ...sheet.other].map((figure) => [figure.label, figure]),
    ),
  )

  it('names each source', () => {
    expect(terrain).toBe('Ruins')
    expect(lines(player.Accuracy)).toEqual([
      '0',
      'tier Tier 1 +1',
      'weapon Pistol −3',
      'ammo Hollow point −1',
      'mastery Guns +1',
      'effect Keen +2',
    ])
    expect(lines(player['Armor (physical)'])).toEqual([
      '5',
      'piece Helm +1',
      'piece Plate +2',
      'set Heavy +1',
      'terrain Ruins +1',
    ])
    expect(lines(player['Damage (physical)'])).toEqual([
      '7–11',
      'ammo Hollow point 6–9',
      'mastery Guns +1 to +2',
    ])
    expect(lines(player['Damage bonus'])).toEqual(['10%', 'terrain Ruins +10%'])
  })

  it('works out counters, tempo, initiative and moves', () => {
    expect(player['shield (absorbs)'].text).toBe('3 of 3')
    expect(player.Tempo.formula).toMatchObject({ filled: '1 + (6 - 1 >= 4 and 1 == 2)', value: 1 })
    expect([player.Initiative.text, wolf.Initiative.text]).toEqual(['6', '1'])
    expect(sheets[1].moves).toMatchObject([{ name: 'Maul', chance: 0.25 }])
  })

  it.each([
    [{ dice: [], low: 4, high: 4 }, '4'],
    [{ dice: [{ count: 2, sides: 6 }], low: 0, high: 0 }, '2d6'],
    [{ dice: [{ count: 1, sides: 4 }], low: -1, high: -1 }, '1d4 − 1'],
    [{ dice: [{ count: 1, sides: 8 }], low: -1, high: 2 }, '1d8 + (−1 to 2)'],
  ])('writes %j as %s', (dice, text) => expect(diceText(dice)).toBe(text))
})

describe('a worked shot', () => {
  it('puts the numbers into each formula', () => {
    const { thrown } = workShot(rich, { matchup: WOLF_MATCHUP, attacker: 0 })
    const [a, b] = thrown.rolls.map(({ value }) => value)
    expect(thrown.values[0].formula).toMatchObject({ filled: `${a} + ${b} + 0 - 1 - 0`, value: a + b - 1 })
    const { rolls, multiplier, formula } = thrown.damage
    expect(formula.filled).toBe(`max(1, floor(${rolls[0].value} * (1 + 0.1) * ${multiplier.value}) - 1)`)
  })

  it("uses a move's own accuracy and dice", () => {
    const shot = workShot(rich, { matchup: WOLF_MATCHUP, attacker: 1, attack: 1 })
    expect(shot.thrown.damage.rolls[0].dice).toBe('2d6 + 12')
    // Two d10 less 2 fail to beat 6 on a sum of 8 or under.
    expect(shot.miss).toBeCloseTo(0.28, 12)
  })

  it('throws nothing from beyond reach', () => {
    expect(workShot(rich, { matchup: WOLF_MATCHUP, attacker: 0, distance: 4 })).toMatchObject({
      thrown: null,
      miss: 1,
    })
  })

  it('shows constants by their value, and an ignored armor as 0', () => {
    const project = projectOf({
      ...RICH_GAME,
      rules: {
        ...RICH_GAME.rules,
        constants: { edge: '2 - 5', never: '1 / (level - 1)' },
        damage: 'if(defense > 0, never, x - edge - armor)',
        effects: [{ stat: 'ignoreArmor', add: 1 }],
      },
    })
    const { damage } = workShot(project, { matchup: WOLF_MATCHUP, attacker: 0 }).thrown
    expect(damage.formula.filled).toBe(`if(0 > 0, never, ${damage.rolls[0].value} - (−3) - 0)`)
    expect(damage).toMatchObject({ ignoresArmor: true, dealt: damage.rolls[0].value + 3 })
  })

  it('throws each outcome as often as its chance says', () => {
    const shots = Array.from({ length: 600 }, (_, seed) =>
      workShot(rich, { matchup: WOLF_MATCHUP, attacker: 0, seed }),
    )
    for (const { name, chance } of [...shots[0].outcomes, { name: null, chance: shots[0].miss }])
      expect(
        Math.abs(shots.filter(({ thrown }) => thrown.outcome === name).length / 600 - chance),
      ).toBeLessThan(0.06)
  })
})

/** What a reader gets by working out the line with the numbers in it. */
function byHand(filled) {
  const expr = link(parseFormula(filled), { constant: () => undefined })
  return toFloat(evaluate({ text: filled, expr, place: { path: [] } }, () => NaN))
}

describe.each(exampleMatchups(25))('in $name', ({ project, matchups }) => {
  const shots = matchups.flatMap((matchup) =>
    [0, 1].flatMap((attacker) =>
      workShot(project, { matchup, attacker }).attacks.map(({ attack }) =>
        workShot(project, { matchup, attacker, attack }),
      ),
    ),
  )

  it('parts add up to the numbers that the engine reads', () => {
    const sums = shots
      .flatMap(({ inputs }) => inputs)
      .filter(({ name }) => !/^(rangePenalty|level|turn|distance)$/.test(name))
    const traced = sums.filter(({ name, parts }) => !name.includes('.') || parts.length > 0)
    expect(traced.length).toBeGreaterThan(100)
    for (const { name, total, parts } of traced)
      expect(sum(parts.map(({ value }) => value)), name).toBeCloseTo(total, 9)
  })

  it('the bars and the misses add up to 1, and the damage line gives the damage dealt', () => {
    for (const { outcomes, miss, thrown } of shots) {
      expect(sum(outcomes.flatMap(({ byDamage }) => byDamage)) + miss).toBeCloseTo(1, 9)
      if (!thrown.damage) continue
      const { formula, dealt } = thrown.damage
      expect(Math.max(0, Math.floor(formula.value))).toBe(dealt)
      if (!/\b(?!(if|min|max|clamp|floor|ceil|round)\b)\w+\(/.test(formula.filled))
        expect(byHand(formula.filled)).toBeCloseTo(formula.value, 1)
    }
  })

  it('agrees with the attack calculator, and has numbers for both fighters', () => {
    for (const matchup of matchups) {
      const terrain = project.tiers[0].terrains.keys().next().value
      const shot = workShot(project, { matchup: { ...matchup, terrain }, attacker: 0 })
      const report = attackReport(project, { ...matchup, terrain }, shot.distance)
      expect(shot.meanDamage).toBe(report.meanDamage)
      expect(shot.miss).toBe(report.outcomes.miss)
      expect(JSON.stringify(fighterSheets(project, matchup))).not.toMatch(/NaN|undefined/)
    }
  })
})
