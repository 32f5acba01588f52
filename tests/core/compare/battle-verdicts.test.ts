import { describe, expect, test } from 'vitest'
import { mean } from '../../../src/core/arithmetic'
import { cellsOf } from '../../../src/core/boards/cell'
import { judge } from '../../../src/core/boards/judge'
import { gridOf, solveCell } from '../../../src/core/boards/solving'
import { attribute } from '../../../src/core/compare/attribution'
import { diffDocuments } from '../../../src/core/compare/diff'
import { stepText } from '../../../src/core/compare/movement'
import { standingShare } from '../../../src/core/compare/standing-share'
import { doubtsNote } from '../../../src/core/compare/verdict-changes'
import { edited } from '../publish/pass'
import { gameOf, roughWorkplace } from '../tune/support'

const WHERE = { board: 'parties-encounters', tier: 1 }
const BEN = { list: 'parties', id: 'ben' }
const DOMINANT = { ...WHERE, ...BEN, verdict: 'dominant', measure: 'win' }

const fighter = (id, health) => ({ id, health, accuracy: 5, defense: 12, damage: '1d10' })

/** Cal is so weak that every encounter offers a choice. Ben trails Ann by about the tolerance. */
function gameWith(encounters) {
  const heroes = [fighter('ann', 30), fighter('ben', 28), fighter('cal', 8)]
  const enemies = Array.from({ length: encounters }, (_, at) => fighter(`foe-${at}`, 24 + at))
  return {
    format: 1,
    rules: { preset: 'd20' },
    heroes,
    enemies,
    parties: heroes.map(({ id }) => ({ id, members: [{ hero: id }] })),
    encounters: enemies.map(({ id }) => ({ id, members: [{ enemy: id }] })),
  }
}
const GAME = gameWith(8)

describe('the count behind a verdict on sampled battles', () => {
  const explain = (edit, game = GAME, at = roughWorkplace) =>
    attribute(diffDocuments(game, edited(edit, game)), DOMINANT, at)

  test('states about the error that other dice show', () => {
    const { project } = gameOf(GAME)
    const shares = Array.from({ length: 30 }, (_, seed) => {
      const results = cellsOf(gridOf(project, WHERE)).map(
        (cell) => solveCell(project, cell, { ...roughWorkplace.options, seed }).result,
      )
      return standingShare({ results, verdicts: judge(WHERE, results, project.thresholds) }, BEN, 'amongBest')
    })
    const middle = mean(shares.map(({ value }) => value))
    const seen = Math.sqrt(mean(shares.map(({ value }) => (value - middle) ** 2)))
    const ratio = mean(shares.map(({ standardError }) => standardError)) / seen
    expect(ratio).toBeGreaterThan(0.7)
    expect(ratio).toBeLessThan(1.6)
  })

  test('is no news where an edit only tips encounters that were on the line', async () => {
    const before = edited((game) => (game.heroes[1].health = 27), GAME)
    const moved = []
    for (const seed of [0, 1, 2, 3, 4, 5, 6, 7]) {
      const at = { ...roughWorkplace, options: { ...roughWorkplace.options, seed } }
      const found = await explain((game) => (game.heroes[1].health = 28), before, at)
      if (found.after !== found.before) moved.push(found)
    }
    const chance = moved.filter(({ noise, shares }) => noise && shares[0].noise)
    expect(chance.length).toBeGreaterThan(moved.length / 2)
  })

  test('is news where the edit is plain, and may then be all or none', async () => {
    const before = edited((game) => (game.heroes[1].health = 15), GAME)
    const found = await explain((game) => (game.heroes[1].health = 45), before)
    expect(stepText('win', found.ends, 0)).toBe('0% → 100%')
    expect([found.noise, found.shares[0].noise, found.isRough]).toEqual([false, false, false])
  })

  test('is split among the heroes one by one, on rougher battles where there are many', async () => {
    const at = { ...roughWorkplace, options: { ...roughWorkplace.options, error: 0.025 } }
    const found = await explain(
      ({ heroes, enemies }) => {
        for (const row of [heroes[0], heroes[1], enemies[0], enemies[1]])
          row.health += row.id === 'ben' ? 12 : 2
      },
      gameWith(10),
      at,
    )
    expect(found.isRough).toBe(true)
    expect(found.shares[0].changes.map((key) => JSON.parse(key)[1].id)).toEqual(['ben'])
  })
})

test('changes of verdict that may be chance are only counted', () => {
  expect(doubtsNote([{ inDoubt: false }])).toBe('')
  expect(doubtsNote([{ inDoubt: true }, { inDoubt: false }, { inDoubt: true }])).toMatch(
    /^2 verdicts are too close/,
  )
})
