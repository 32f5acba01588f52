import { expect, test, vi } from 'vitest'
import { cellsOf } from '../../../src/core/boards/cell'
import { judge } from '../../../src/core/boards/judge'
import { gridOf, solveCell } from '../../../src/core/boards/solving'
import { attribute } from '../../../src/core/compare/attribution'
import { diffDocuments } from '../../../src/core/compare/diff'
import { matchCells, shiftsOf } from '../../../src/core/compare/shifts'
import { verdictChanges } from '../../../src/core/compare/verdict-changes'
import { applyChanges } from '../../../src/core/project/edits'
import { namesOf } from '../../../src/core/project/rows'
import { FIGURE_KINDS, figuresOf } from '../../../src/core/publish/figures'
import { measureEffects, notesBody } from '../../../src/core/publish/notes'
import { drawFigure } from '../../../src/core/publish/write-notes'
import { tune } from '../../../src/core/tune/search/tune'
import { textsIn } from '../publish/pass'
import { gameOf, outcomesOf, span, workplace } from '../tune/support'
import { toyGame } from './toy-board'

vi.mock('../../../src/core/boards/boards', async () => {
  const { toyBoard } = await import('./toy-board')
  const hasMeasure = (_, measure) => toyBoard.measures.includes(measure)
  return { DEFAULT_BOARD: 'toy', boardOf: () => toyBoard, boardsIn: () => ['toy'], hasMeasure }
})
vi.mock('../../../src/core/boards/solvers', async () => {
  const { toySolver } = await import('./toy-board')
  return { solverOf: () => toySolver }
})

const TIER = { board: 'toy', tier: 1 }
const near = (value) => expect.closeTo(value, 9)

function solved(document, label = '') {
  const { project } = gameOf(document)
  const results = cellsOf(gridOf(project, TIER)).map(
    (cell) => solveCell(project, cell, workplace.options).result,
  )
  return { label, results, verdicts: [judge(TIER, results, project.thresholds)] }
}

const diff = diffDocuments(toyGame(), toyGame({ cape: 6, wood: 2 }))
const pass = { diff, before: solved(diff.before, 'Old'), after: solved(diff.after, 'New') }

test('Compare finds the shifts, the verdicts that changed, and the edits behind them', async () => {
  const shifts = shiftsOf(matchCells(pass.before.results, pass.after.results))
  expect(shifts.map(({ row, column, before, after }) => [row, column, after - before])).toEqual([
    ['cape', 'moor', near(0.4)],
    ['cape', 'wood', near(0.3)],
    ['coat', 'wood', near(-0.1)],
  ])
  const [verdict] = verdictChanges(pass.before, pass.after, namesOf(diff.after))
  expect(verdict.text).toBe('Cape is now dominant')
  const sharesOf = async (subject) =>
    (await attribute(diff, subject, workplace)).shares.map(({ value }) => value)
  expect(await sharesOf({ ...shifts[1], measure: 'win' })).toEqual([near(0.4), near(-0.1)])
  expect(await sharesOf(verdict)).toEqual([1])
})

test('a goal names the cell that breaks it, and tuning mends it', async () => {
  const game = toyGame({ goals: [{ id: 'dry', min: 0.7 }] })
  const [{ offenders }] = await outcomesOf(game)
  expect(offenders).toMatchObject([{ row: 'coat', column: 'moor', fault: 'tooLow' }])
  const { reached, proposals } = await tune(
    gameOf(game),
    { spans: [span(['armor', 1, 'rating'], 0, 7)] },
    workplace,
  )
  expect(reached).toBe(true)
  expect(applyChanges(game, proposals[0].edit).armor[1].rating).toBe(6)
})

test('notes and their charts speak of the board’s own lists', async () => {
  const sweep = async (edits) => solved(applyChanges(diff.after, edits)).results
  const facts = { effects: await measureEffects(pass, sweep), resolved: [] }
  const [cape] = notesBody(pass, facts, () => '').sections[0].entries
  expect(cape).toMatchObject({ name: 'Cape', mark: 'Buff', effect: 'wins 35% → 75%' })
  const texts = figuresOf(pass, facts, FIGURE_KINDS).flatMap((one) =>
    textsIn(drawFigure(one, 'light').picture.svg),
  )
  expect(texts).toEqual(
    expect.arrayContaining(['Cape', 'Moor', '30.0% → 70.0%', "Player's win rate, with the hood up"]),
  )
  expect(texts.join()).not.toMatch(/weapon|enem/i)
})
