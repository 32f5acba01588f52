import { expect, test } from 'vitest'
import { mean } from '../../../src/core/arithmetic'
import { battlesReport } from '../../../src/core/boards/battles/report'
import { measuresIn } from '../../../src/core/boards/boards'
import { cellsOf } from '../../../src/core/boards/cell'
import { judge } from '../../../src/core/boards/judge'
import { boardsOffered } from '../../../src/core/boards/offered'
import { gridOf, readCell, solveCell } from '../../../src/core/boards/solving'
import { comparisonHeatmaps, sideOfSweep } from '../../../src/core/charts/comparison'
import { cellText } from '../../../src/core/charts/heatmap-data'
import { allShifts, leadingShifts, matchCells } from '../../../src/core/compare/shifts'
import { rowStandings, shiftBetween } from '../../../src/core/editing/standings'
import { differenceOf } from '../../../src/core/estimates'
import { resolveProject } from '../../../src/core/project/resolve'
import { exportResults } from '../../../src/core/tables/export/results'
import { examplePath, readJson } from '../../support/files'
import { PARTY_GAME } from '../../support/party-game'

const options = { method: 'sampled', error: 0.05, seed: 0 }

function judged(document, board = 'parties-encounters') {
  const { project } = resolveProject(document)
  const grid = gridOf(project, { board, tier: 1 })
  const results = cellsOf(grid).map((cell) => solveCell(project, cell, options).result)
  return { results, verdicts: judge(grid, results, project.thresholds) }
}

test('a game is offered the boards that it has the lists for', () => {
  expect(boardsOffered(readJson(examplePath(), 'balance.json'))).toEqual(['gear'])
  expect(boardsOffered({ ...PARTY_GAME, gauntlets: [], enemies: PARTY_GAME.enemies.slice(0, 1) })).toEqual([
    'parties-encounters',
    'parties-enemies',
    'heroes-encounters',
    'heroes-enemies',
    'heroes-heroes',
    'encounters-encounters',
  ])
})

test('counters are summed over the party, and a supply that it lacks is 0', () => {
  // Clerics with no moves spend nothing.
  const members = [{ hero: 'cleric', count: 2, moves: [] }]
  const parties = [
    ...PARTY_GAME.parties,
    { id: 'idle', members },
    { id: 'stocked', members, supplies: { potion: 3 } },
  ]
  const document = { ...PARTY_GAME, parties }
  const { project } = resolveProject(document)
  const left = (row, measure) => {
    const solved = solveCell(project, { board: 'parties-encounters', tier: 1, row, column: 'cave' }, options)
    return readCell(() => project, solved, { measure }, options).value
  }
  expect(measuresIn(document, 'parties-encounters').slice(-2)).toEqual(['counters.mana', 'supplies.potion'])
  expect(left('idle', 'counters.mana')).toBe(24)
  expect(left('idle', 'supplies.potion')).toBe(0)
  expect(left('stocked', 'supplies.potion')).toBe(3)
})

test.each([
  ['supplies.potion', undefined],
  ['supplies.potions', /no measure "supplies.potions".*"supplies.potion"/],
  ['helthLeft', /"healthLeft"/],
])('a goal on %s', (measure, advice) => {
  const { problems } = resolveProject({
    ...PARTY_GAME,
    goals: [{ id: 'left', measure, min: 1, parties: ['pair'] }],
  })
  const message = problems.find(({ path }) => path[0] === 'goals' && path[2] === 'measure')?.message
  expect(message).toEqual(advice && expect.stringMatching(advice))
})

test('battles that differ only in what they leave out keep their own reasons', async () => {
  const [nest] = PARTY_GAME.encounters
  const encounters = [nest, { ...nest, id: 'den', name: 'Den', unmodelled: ['More rats come'] }]
  const document = { ...PARTY_GAME, encounters }
  const tier = judged(document)
  const { cells } = battlesReport(tier)
  expect(cells.map(({ approximate }) => approximate)).toEqual([[], ['Den: More rats come']])
  expect(cells[0].win).toBe(cells[1].win)
  const side = sideOfSweep({ label: 'Now', results: tier.results }, tier.verdicts, 'win')
  const compared = { ...tier.verdicts, before: side, after: side, measure: 'win', nameOf: (_list, id) => id }
  const { after } = comparisonHeatmaps(compared)
  expect(['nest', 'den'].map((column) => cellText(after, after.cell('pair', column), 60)[0] === '≈')).toEqual(
    [false, true],
  )
  const csv = await exportResults(document, [tier], { format: 'csv', table: 'matchups' })
  expect(new TextDecoder().decode(csv)).toMatch(/Mana left,Potion left[^]*Den: More rats come/)
})

test('several boards, a roster among them, export side by side', async () => {
  const tiers = ['parties-encounters', 'parties-gauntlets', 'heroes-heroes'].map((board) =>
    judged(PARTY_GAME, board),
  )
  const text = new TextDecoder().decode(await exportResults(PARTY_GAME, tiers, { format: 'html' }))
  for (const words of ['Tier 1 encounters', 'Tier 1 gauntlets', 'As opponents']) expect(text).toContain(words)
  expect(text).not.toMatch(/armor|weapon/i)
})

test('a matchup has moved where only what is left has', () => {
  const stocked = (potion) => ({
    ...PARTY_GAME,
    parties: [{ ...PARTY_GAME.parties[0], supplies: { potion } }],
  })
  const matches = matchCells(judged(stocked(200)).results, judged(stocked(205)).results)
  for (const shifts of [allShifts(matches), leadingShifts(matches)]) {
    expect(shifts.map(({ measure }) => measure)).toEqual(Array(3).fill('supplies.potion'))
    expect(shifts[0].after - shifts[0].before).toBeCloseTo(5)
  }
})

test.each(['counters.mana', 'supplies.potion'])('a change in %s has a paired error', (measure) => {
  const tougher = structuredClone(PARTY_GAME)
  tougher.enemies[0].health++
  const cell = { board: 'parties-encounters', tier: 1, row: 'pair', column: 'strays' }
  const games = [PARTY_GAME, tougher].map((game) => resolveProject(game).project)
  const shifts = Array.from({ length: 40 }, (_, seed) => {
    const [before, after] = games.map(
      (game) => solveCell(game, cell, { ...options, seed }).result.measures[measure],
    )
    return { ...differenceOf(before, after), unpaired: Math.hypot(before.standardError, after.standardError) }
  })
  const [middle, stated, unpaired] = ['value', 'standardError', 'unpaired'].map((key) =>
    mean(shifts.map((shift) => shift[key])),
  )
  const spread = Math.sqrt(mean(shifts.map(({ value }) => (value - middle) ** 2)))
  expect(stated / spread).toBeGreaterThan(0.7)
  expect(stated / spread).toBeLessThan(1.4)
  expect(stated).toBeLessThan(0.7 * unpaired)
})

test('the grid’s Change leaves out a move that is within its error', () => {
  const standingIn = (edit) => {
    const game = structuredClone(PARTY_GAME)
    edit(game)
    const { verdicts } = judged(game)
    return rowStandings([verdicts], 'encounters', verdicts).get('nest')
  }
  const was = standingIn(() => {})
  const harder = standingIn((game) => (game.enemies[0].health = 20))
  const nudged = {
    ...was,
    average: was.average + 0.01,
    paired: { [was.measure]: { value: was.average + 0.01, standardError: 0.05 } },
  }
  expect(shiftBetween(was, nudged)).toBe(0)
  expect(shiftBetween(was, harder)).toBeLessThan(-0.1)
})
