import { expect, test } from 'vitest'
import { solveCell } from '../../../src/core/boards/solving'
import { attribute } from '../../../src/core/compare/attribution'
import { diffDocuments } from '../../../src/core/compare/diff'
import { tune } from '../../../src/core/tune/search/tune'
import { whatIf } from '../../../src/core/tune/what-if/what-if'
import { SMALL_PARTY_GAME } from '../../support/small-party-game'
import { edited } from '../compare/support'
import { gameOf, span, workplace } from './support'

const CELL = { board: 'parties-encounters', tier: 1, row: 'band', column: 'camp' }
const AUTO = { ...workplace, options: { ...workplace.options, error: 0.02 } }
const HEALTH = ['enemies', 0, 'health']

/** It is solved exactly against an orc of little health, and sampled against one of much. */
const game = gameOf(
  edited(SMALL_PARTY_GAME, ({ heroes, enemies, skills }) => {
    heroes[0].damage = enemies[0].damage = '1d6'
    skills[0].cooldown = 1
  }),
)

test('a search that starts from an exact battle and ends in a sampled one is retested', async () => {
  expect(solveCell(game.project, CELL, AUTO.options).result.method).toBe('exact')
  const request = { spans: [span(HEALTH, 14, 38, 4)], matchup: CELL, target: { value: 0.5, within: 0.3 } }
  const { proposals, isProven } = await tune(game, request, AUTO)
  expect([proposals[0].retest, isProven]).toEqual(['confirmed', false])
})

test('a change from an exact battle to a sampled one has the error of the latter', async () => {
  const request = { spans: [span(HEALTH, 14, 22, 8)], scope: { ...CELL, measure: 'win' } }
  const [now, { reading, change }] = (await whatIf(game, request, AUTO)).points
  expect([now.reading.isSampled, reading.isSampled]).toEqual([false, true])
  expect(change.standardError).toBeGreaterThan(0.005)
})

test('shares have errors where only the versions between two exact ones are sampled', async () => {
  const after = edited(game.document, ({ heroes, enemies }) => {
    Object.assign(heroes[0], { damage: 5, moves: [] })
    Object.assign(enemies[0], { damage: 5, health: 22 })
  })
  const diff = diffDocuments(game.document, after)
  const { standardError, shares } = await attribute(diff, { ...CELL, measure: 'win' }, AUTO)
  expect(standardError).toBe(0)
  expect(shares.filter((share) => share.standardError > 0)).toHaveLength(4)
})

test('side effects cover the board of the target', async () => {
  const roster = gameOf({ ...SMALL_PARTY_GAME, enemies: [], encounters: [], parties: [] })
  const request = {
    spans: [span(['heroes', 0, 'health'], 5, 15, 5)],
    matchup: { board: 'heroes-heroes', tier: 1, row: 'knight', column: 'mage' },
    target: { value: 0, within: 0.05 },
  }
  const [{ sideEffects }] = (await tune(roster, request, workplace)).proposals
  expect(sideEffects.largest.map(({ row, column }) => `${row} ${column}`)).toEqual(['mage knight'])
})
