import { describe, expect, it } from 'vitest'
import { judge } from '../../../src/core/boards/judge'
import { matchupsOf, rowStandings } from '../../../src/core/editing/standings'
import { resolved } from '../combat/games'

const { thresholds } = resolved({})
function result(tier, row, column, value, standardError = 0) {
  const best = { value, standardError }
  const detail = { best, ammo: row === 'bow' ? 'arrow' : null, sets: [], pieces: [], fights: {} }
  return { board: 'gear', tier, row, column, measures: { win: best }, detail }
}
const verdicts = (tier, bowBeatsWolf) =>
  judge(
    { board: 'gear', tier },
    [
      result(tier, 'bow', 'wolf', bowBeatsWolf),
      result(tier, 'club', 'wolf', 0.5, 0.05),
      result(tier, 'bow', 'titan', 0.04),
      result(tier, 'club', 'titan', 0),
    ],
    { ...thresholds, farBehind: 0.35 },
  )
const standings = (list, tier = 1) =>
  Object.fromEntries(rowStandings([verdicts(2, 0.36), verdicts(1, 0.9)], list, { board: 'gear', tier }))

describe('results by row', () => {
  it('gives each list its average and verdict', () => {
    expect(standings('weapons')).toMatchObject({
      bow: { verdict: 'Dominant' },
      club: { verdict: 'Almost never?' },
    })
    expect(standings('enemies')).toMatchObject({
      wolf: { average: expect.closeTo(0.7), verdict: 'Real choice' },
      titan: { average: expect.closeTo(0.02), verdict: 'Unbeatable' },
    })
    expect(standings('ammo')).toMatchObject({
      arrow: { average: expect.closeTo(0.47), verdict: 'Loaded in 2' },
    })
  })

  it('shows a row of every tier in the tier on show, or else in its first', () => {
    expect([2, 3].map((tier) => standings('weapons', tier).bow.average)).toEqual([
      expect.closeTo(0.2),
      expect.closeTo(0.47),
    ])
  })

  it('ranks the matchups of one row in one tier', () => {
    const results = [
      result(1, 'bow', 'titan', 0.1),
      result(1, 'bow', 'wolf', 0.9),
      result(2, 'bow', 'rat', 1),
      result(1, 'club', 'rat', 1),
    ]
    expect(
      matchupsOf(results, { board: 'gear', tier: 1, measure: 'win' }, { list: 'weapons', id: 'bow' }).map(
        ({ cell }) => cell.column,
      ),
    ).toEqual(['wolf', 'titan'])
  })
})
