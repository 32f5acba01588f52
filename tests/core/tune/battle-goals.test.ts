import { expect, test } from 'vitest'
import { namesOf } from '../../../src/core/project/rows'
import { judgeGoals } from '../../../src/core/tune/goals/judge'
import { planGoals } from '../../../src/core/tune/goals/plan'
import { describeGoal } from '../../../src/core/tune/goals/sentences'
import { Trials } from '../../../src/core/tune/trials'
import { PARTY_GAME } from '../../support/party-game'
import { edited } from '../publish/pass'
import { gameOf, outcomesOf, roughWorkplace } from './support'

const withGoal = (goal, game = PARTY_GAME) => ({ ...game, goals: [{ id: 'goal', ...goal }] })

async function outcomeOf(document) {
  const game = gameOf(document)
  return (await judgeGoals(planGoals(game), new Trials(game, [], roughWorkplace).at([])))[0]
}

test.each([
  [{ rows: 'parties' }, 'parties-encounters', 3],
  [{ encounters: ['cave'] }, 'parties-encounters', 1],
  [{ gauntlets: ['cellar'], measure: 'allStanding' }, 'parties-gauntlets', 1],
  [{ heroes: ['knight', 'cleric'], enemies: ['rat'], with: 'every' }, 'heroes-enemies', 2],
])('a goal with %j is on the board %s', async (fields, board, checked) => {
  const document = withGoal({ min: 0, ...fields })
  expect(planGoals(gameOf(document)).goals[0].selections[0].board).toBe(board)
  expect(await outcomeOf(document)).toMatchObject({ passed: true, checked })
})

test('a band is held for its kind of play', async () => {
  const game = edited((copy) => (copy.skills[2].damage = 40), PARTY_GAME)
  const band = { encounters: ['nest'], min: 0.5 }
  expect((await outcomeOf(withGoal(band, game))).passed).toBe(true)
  const basic = await outcomeOf(withGoal({ ...band, play: 'basic' }, game))
  expect(basic.offenders).toMatchObject([{ row: 'pair', column: 'nest', fault: 'tooLow' }])
  expect(describeGoal(basic.goal, namesOf(game))).toBe(
    'Win rate at least 50% against Nest, with the best party and Attack only',
  )
})

test.each([
  [{ encounters: ['cave'], weaponTags: ['boss'] }, 'weaponTags'],
  [{ encounters: ['cave'], gauntlets: ['cellar'] }, 'gauntlets'],
  [{ rows: 'parties', measure: 'turnsToKill' }, 'measure'],
  [{ measure: 'allStanding' }, 'measure'],
  [{ encounters: ['caev'] }, 'encounters[0]'],
])('a goal with %j is in error', (fields, field) => {
  expect(gameOf(withGoal({ min: 0, ...fields })).problems).toContainEqual(
    expect.objectContaining({ severity: 'error', list: 'goals', field }),
  )
})

test.each([
  ['hero', (game) => (game.heroes[1].health = 'nonsense +')],
  ['skill', (game) => (game.skills[2].damage = 'nonsense +')],
  ['status', (game) => (game.statuses[0].turns = 'nonsense +')],
  ['enemy', (game) => (game.enemies[1].health = 'nonsense +')],
])('a goal does not pass while a %s that it rests on is in error', async (_, spoil) => {
  const outcome = await outcomeOf(withGoal({ rows: 'parties', min: 0 }, edited(spoil, PARTY_GAME)))
  expect(outcome.passed).toBe(false)
  expect(outcome.leftOut).not.toEqual([])
})

const duel = (enemy, rules) => ({
  format: 1,
  rules: { preset: 'd20', health: 20, ...rules },
  weapons: [{ id: 'stick', damage: 1 }],
  enemies: [{ id: 'foe', health: 100, ...enemy }],
})

test('a quick loss does not pass a band on length', async () => {
  const [{ offenders }] = await outcomesOf(withGoal({ measure: 'meanTurns', max: 9 }, duel({ damage: 50 })))
  expect(offenders).toMatchObject([{ fault: 'unwon' }])
})

test('a length that the turn limit cut short does not pass a band', async () => {
  const game = duel({ damage: 0, health: 1, defense: 11 }, { maxTurns: 3 })
  const [{ offenders }] = await outcomesOf(withGoal({ measure: 'meanTurns', max: 9 }, game))
  expect(offenders).toMatchObject([{ fault: 'cutShort' }])
})
