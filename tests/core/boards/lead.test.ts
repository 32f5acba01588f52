import { describe, expect, test } from 'vitest'
import { leadMeasureOf } from '../../../src/core/boards/lead'
import { summarySentences } from '../../../src/core/boards/sentences'
import { heatmapCellOf } from '../../../src/core/charts/heatmap-cell'
import { cellText, fullText, heatmapScale } from '../../../src/core/charts/heatmap-data'
import { rowStandings } from '../../../src/core/editing/standings'
import { flagsOf } from '../../../src/core/levels/flags'
import { meanOver, meritOf } from '../../../src/core/merit'
import { namesOf } from '../../../src/core/project/rows'
import { exportResults } from '../../../src/core/tables/export/results'
import { columnFindings } from '../../../src/core/tune/findings/from-verdicts'
import { describeOffender } from '../../../src/core/tune/goals/sentences'
import { tune } from '../../../src/core/tune/search/tune'
import { rankNumbers } from '../../../src/core/tune/what-if/sensitivity'
import { whatIf } from '../../../src/core/tune/what-if/what-if'
import { formatFigure } from '../../../src/core/wording/figures'
import { easyGame, GOLEM, TROLL, VIPER } from '../../support/easy-game'
import { gameOf, outcomesOf, span, sweepOf, TIER, workplace } from '../tune/support'

const nameOf = namesOf(easyGame({ enemies: [TROLL, GOLEM, VIPER] }))
const said = (game) => summarySentences(sweepOf(game).verdicts, nameOf).map(({ text }) => text)
const offences = async (goal, more = {}) => {
  const [outcome] = await outcomesOf(easyGame({ goals: [{ id: 'g', ...goal }], ...more }))
  return outcome.offenders.map((offender) => describeOffender(outcome.goal, offender, nameOf))
}

describe('the lead measure', () => {
  test.each([
    ['healthLeft', [[1, 0.95]]],
    ['win', [[1, 0.949]]],
    ['win', [[1], [0]]],
    ['healthLeft', [[1], [1], [0]]],
    ['win', []],
  ])('is %s where the columns are won %j of the time', (lead, columns) => {
    const results = columns.flatMap((wins, column) =>
      wins.map((value) => ({ column, measures: { win: { value } } })),
    )
    expect(leadMeasureOf(results, { measure: 'auto', tolerance: 0.05 })).toBe(lead)
    expect(leadMeasureOf(results, { measure: 'healthLeft', tolerance: 0.05 })).toBe('healthLeft')
  })

  test('tells sure winners apart, and leaves the older fields of a report by win rate', () => {
    const { report } = sweepOf(easyGame())
    expect(report.lead).toMatchObject({
      measure: 'healthLeft',
      weapons: [{ average: expect.closeTo(0.8) }, { average: expect.closeTo(0.9), onlyBest: 1 }],
      summary: { dominant: { weapons: ['sword'], armorClasses: ['heavy'] }, realChoiceEnemies: 1 },
    })
    const { lead, ...byWin } = sweepOf(easyGame({ verdicts: { measure: 'win' } })).report
    expect(report).toMatchObject(byWin)
    expect(lead).toEqual({ measure: 'win', weapons: byWin.weapons, summary: byWin.summary })
    expect(byWin.summary.realChoiceEnemies).toBe(0)
    expect(said(easyGame())[0]).toMatch(/^Sword is dominant: among the best by health left against 1 /)
  })

  test('decides the variety goals', async () => {
    const goal = { kind: 'noDominant', among: 'weapons' }
    expect(await offences(goal)).toEqual([expect.stringContaining('Sword is among the best by health left')])
    expect(await offences(goal, { verdicts: { measure: 'win' } })).toEqual([])
  })

  test('a misspelt setting is an error, and the tier is still judged', () => {
    const game = easyGame({ verdicts: { measure: 'health' } })
    expect(gameOf(game).problems).toMatchObject([{ path: ['verdicts', 'measure'], severity: 'error' }])
    expect(gameOf(game).project.thresholds.measure).toBe('auto')
  })

  test('gives every row its figures for the grid', () => {
    const { verdicts } = sweepOf(easyGame())
    expect(rowStandings([verdicts], 'weapons', verdicts).get('dagger').averages).toEqual({
      win: 1,
      healthLeft: expect.closeTo(0.8),
      turnsToWin: 3,
      loss: 0,
      draw: 0,
    })
    expect(rowStandings([verdicts], 'armor', verdicts).get('chain')).toMatchObject({
      average: expect.closeTo(0.85),
      averages: { win: 1 },
    })
  })

  test('is exported beside the win rates, which stay the matrix that is asked for by name', async () => {
    const game = easyGame()
    const csv = async (request) =>
      new TextDecoder().decode(await exportResults(game, [sweepOf(game)], { format: 'csv', ...request }))
    expect(await csv({ table: 'matrix' })).toContain('Troll,1,1')
    expect(await csv({ table: 'matrix', measure: 'turnsToWin' })).toContain('Troll,3,2')
    expect(await csv({})).toMatch(/health left[^]*Troll,0\.8,0\.9[^]*win rates[^]*Troll,1,1/)
  })
})

test('a boss that outlasts the turn limit is called a draw, and no defeat', () => {
  const game = easyGame({ enemies: [GOLEM] })
  const { verdicts } = sweepOf(game)
  expect(said(game)).toEqual([
    'No enemy offers a real choice, as fights run out of turns before they are won.',
    '2 matchups mostly end in a draw, against Golem. Raise the turn limit to see who would win.',
  ])
  expect(columnFindings(verdicts, nameOf)).toMatchObject([{ kind: 'drawn' }])
  expect(rowStandings([verdicts], 'enemies', verdicts).get('golem').verdict).toBe('Mostly draws')
})

test('an enemy that is always beaten, with the last of the health, is not called unbeatable', () => {
  const { verdicts } = sweepOf(easyGame({ enemies: [{ ...TROLL, health: 12, damage: 32 }] }))
  expect(columnFindings(verdicts, nameOf)).toMatchObject([
    { title: 'Beating Troll leaves next to no health' },
  ])
})

describe('a fight that is mostly lost', () => {
  const scope = { ...TIER, row: 'dagger', column: 'viper', measure: 'turnsToWin' }
  const game = easyGame({ enemies: [VIPER] })

  test('ranks behind any that is won, and hardly counts in a mean', () => {
    expect(meritOf('meanTurns', 1, 0.49)).toBeLessThan(meritOf('meanTurns', 5000, 0.5))
    expect(meritOf('turnsToWin', null, 0)).toBeLessThan(meritOf('turnsToWin', 1, 0.01))
    expect(
      meanOver('turnsToWin', [
        { value: 10, win: 0.99 },
        { value: 1, win: 0.01 },
      ]),
    ).toBeCloseTo(9.91)
  })

  test('misses a goal of a quick win', async () => {
    expect(
      await offences({ measure: 'turnsToWin', max: 4, with: 'everyWeapon' }, { enemies: [VIPER] }),
    ).toEqual(['Dagger against Viper: never won, where the goal is a win in at most 4 turns.'])
  })

  test('is a gap in a what-if, and no gain among the numbers that matter', async () => {
    const { points } = await whatIf(
      gameOf(game),
      { spans: [span(['weapons', 0, 'damage'], 8, 9)], scope },
      workplace,
    )
    expect(points.map(({ reading }) => reading)).toMatchObject([
      { headline: null, isLost: true },
      { headline: 1, isLost: false },
    ])
    const ranked = await rankNumbers(gameOf(game), { ...scope, row: 'sword' }, workplace)
    expect(ranked.find(({ path }) => path.join() === 'weapons,1,damage')).toMatchObject({
      down: 'lost',
      up: 0,
    })
  })

  test('is not how Tune shortens a fight', async () => {
    const matchup = { ...TIER, row: 'dagger', column: 'troll' }
    const request = {
      spans: [span(['enemies', 0, 'damage'], 6, 46, 20)],
      matchup,
      measure: 'meanTurns',
      target: { value: 1, within: 0.1 },
    }
    expect(await tune(gameOf(easyGame()), request, workplace)).toMatchObject({
      reached: false,
      proposals: [{ changes: [], win: 1 }],
    })
  })
})

test.each([
  ['win', { value: 1 }, '100.0%'],
  ['win', { value: 0.9999 }, '>99.9%'],
  ['win', { value: 1, standardError: 0.001 }, '>99.9%'],
  ['win', { value: 1 - 1e-11 }, '>99.9%'],
  ['win', { value: 1 - 1e-15 }, '100.0%'],
  ['loss', { value: 0 }, '0.0%'],
  ['loss', { value: 1e-8 }, '<0.1%'],
  ['turnsToKill', { value: 200, atLeast: true }, 'over 200 turns'],
  ['turnsToWin', null, 'no win'],
])('%s of %j reads %s', (measure, figure, text) => expect(formatFigure(measure, figure)).toBe(text))

test.each([
  ['win', { value: 0.996 }, {}, '>99', '99.6%'],
  ['win', { value: 0 }, { draw: 1 }, 'draw', '0.0%, mostly draws'],
  ['draw', { value: 1 }, { draw: 1 }, '100', '100.0%'],
  ['meanTurns', { value: 200, atLeast: true }, { win: 0, draw: 1 }, '>200', 'over 200 turns, mostly draws'],
  ['meanTurns', { value: 1 }, { win: 0 }, '(1.0)', '1.0 turns, mostly lost'],
  ['turnsToWin', null, { win: 0 }, 'lost', 'No win'],
])('a cell with %s of %j and %j shows %s', (measure, figure, endings, short, full) => {
  const [units, cell] = [{ measure, shift: false }, heatmapCellOf(measure, figure, endings)]
  expect([cellText(units, cell, 40), fullText(units, cell)]).toEqual([short, full])
})

test('the colours of health left are spent where the figures are, whatever one lost fight', () => {
  const scale = heatmapScale({ measure: 'healthLeft', shift: false }, [0, 0.67, 0.8, 0.93])
  expect(scale).toMatchObject({ min: 0.5, max: 1, floored: true })
})

test('a spike in a risk is a rise', () => {
  const steps = [1, 2].map((tier) => ({ tier, level: tier, name: `Tier ${tier}` }))
  const flags = (values) =>
    flagsOf({ steps, lines: [{ id: 'a', name: 'A', values }] }, 0.15, 'overtook', 'loss')
  expect(flags([0.1, 0.4])).toMatchObject([
    { text: expect.stringContaining('chance to fall rose 30 points, from 10.0% to 40.0%') },
  ])
  expect(flags([0.4, 0.1])).toEqual([])
})
