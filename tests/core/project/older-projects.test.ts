/** The figures are those that the first release's command line gave. Never change them to make a test pass. */
import { expect, test } from 'vitest'
import { duelReport } from '../../../src/core/combat/duel/report'
import { resolveProject } from '../../../src/core/project/resolve'
import { readJson, ROOT } from '../../support/files'
import { fight } from '../combat/battles'
import { MATCHUP, resolved, solveBy } from '../combat/games'
import { OLDER_PROJECTS } from './older-projects'

const RELEASED = readJson(ROOT, 'tests', 'fixtures', 'format-1', 'older-projects.json')

function expectReleased(name, report) {
  for (const [measure, value] of Object.entries(RELEASED[name]))
    expect(report[measure], measure).toBeCloseTo(value, 8)
}

test.each(Object.entries(OLDER_PROJECTS))('a project with %s gives what it always did', (name, document) => {
  const project = resolved(document)
  expectReleased(name, duelReport(project, MATCHUP, solveBy('exact')))
  expect(duelReport(project, MATCHUP, solveBy('published')).method).toBe('published')
})

test.each(['constants', 'rolls', 'outcomes', 'stats', 'counters'])(
  'its own %s come first in a battle too',
  (name) => {
    const project = resolved({ ...OLDER_PROJECTS[name], heroes: [{ id: 'h', weapon: 'w' }] })
    const { win, standardError } = fight(
      project,
      { ours: 'h', theirs: 'e' },
      solveBy('sampled', { error: 0.01 }),
    )
    expect(Math.abs(win - RELEASED[name].win)).toBeLessThan(4 * standardError)
  },
)

const problemsOf = (document) =>
  resolveProject(document).problems.map(({ severity, path }) => `${severity} ${path.join('.')}`)

test('a stray gets a warning, and is an error once the project has battles or its row needs it', () => {
  const stray = OLDER_PROJECTS['a weapon that is a row']
  const aiming = { ...stray, enemies: [{ id: 'e', health: 5, damage: 1, aim: 'head' }] }
  expect(problemsOf(stray)).toEqual(['warning enemies.0.weapon'])
  expect(problemsOf(aiming)).toEqual(['warning enemies.0.aim'])
  expect(problemsOf({ ...aiming, heroes: [{ id: 'h', weapon: 'w' }] })).toEqual(['error enemies.0.aim'])
  expect(problemsOf({ ...stray, enemies: [{ id: 'e', health: 5, weapon: 'clib' }] })).toEqual([
    'error enemies.0.weapon',
  ])
})
