import { describe, expect, test } from 'vitest'
import { movementOf, shiftText } from '../../../src/core/compare/movement'
import { leadingShifts, matchCells } from '../../../src/core/compare/shifts'
import { verdictChanges } from '../../../src/core/compare/verdict-changes'
import { namesOf } from '../../../src/core/project/rows'
import { deltaHeatmap, itemCard, rowRanking } from '../../../src/core/publish/pass-charts'
import { DRAGON_GAME, ROGUELIKE, TROLL_GAME } from '../../support/won-games'
import { TIER_1 } from '../compare/support'
import { edited, notesOf, passOf } from './pass'

const passFrom = (game, edit) => passOf(game, edited(edit, game))
const linesOf = async (game, edit) => (await notesOf(passFrom(game, edit))).verdicts
const forDesigner = ({ before, after, diff }) =>
  verdictChanges(before, after, namesOf(diff.after)).map(({ text }) => text)

describe('a verdict in the notes', () => {
  test('does not lapse because a dragon became unbeatable', async () => {
    const pass = passFrom(DRAGON_GAME, (game) => (game.enemies[1].damage = 30))
    expect((await notesOf(pass)).verdicts).toEqual([])
    expect(forDesigner(pass)).toEqual(['Dragon no longer offers a real choice of weapon'])
  })

  test('calls an item worth picking only where it is among the best', async () => {
    const game = edited((game) => (game.enemies[0].damage = 9), TROLL_GAME)
    const pass = passOf(game, TROLL_GAME)
    expect((await notesOf(pass)).verdicts).toEqual([])
    expect(forDesigner(pass)).toEqual(['Dagger is far behind less often, but is never among the best'])
  })

  test('says so where the item has caught up', async () => {
    const game = edited((game) => {
      game.weapons.push({ id: 'twig', name: 'Twig', damage: 1 })
      game.enemies[0] = { id: 'golem', name: 'Golem', health: 10, rating: 8, damage: 5 }
    }, DRAGON_GAME)
    const caughtUp = (game) => (game.weapons[0].damage = 8)
    const tough = edited((game) => (game.enemies[1].health = 40), game)
    expect(await linesOf(tough, caughtUp)).toEqual(['Stick is now worth picking, by win rate.'])
  })

  test('does not come of a moved threshold', async () => {
    const pass = passFrom(TROLL_GAME, (game) => (game.verdicts = { farBehind: 0.1 }))
    expect(forDesigner(pass)).toEqual(['Dagger is now almost never worth picking'])
    expect((await notesOf(pass)).verdicts).toEqual([])
  })

  test('does not come of a change of lead measure', async () => {
    const pass = passFrom(TROLL_GAME, (game) => (game.verdicts = { measure: 'win' }))
    expect(forDesigner(pass)).toEqual([])
  })
})

test.each([
  ['win', TROLL_GAME, (game) => (game.weapons[0].damage = 2), 'Nerf', 'wins 100% → 0%'],
  ['health', TROLL_GAME, (game) => (game.weapons[0].damage = 9), 'Buff', 'health left 80% → 90%'],
  ['armor', TROLL_GAME, (game) => (game.armor[0].rating = 2), 'Buff', 'health left 75% → 80%'],
  [
    'turns',
    edited((game) => (game.enemies[0].damage = 3), TROLL_GAME),
    (game) => (game.weapons[0].damage = 9),
    'Buff',
    'turns to win 3.0 → 2.0',
  ],
  ['nothing', TROLL_GAME, (game) => (game.weapons[0].damage = 8), null, ''],
])('a mark quotes the first measure that moved: %s', async (_, game, edit, mark, effect) => {
  const { sections, figures } = await notesOf(passFrom(game, edit))
  expect(sections[0].entries[0]).toMatchObject({ mark, effect })
  if (effect.startsWith('turns')) expect(figures[0].chart.title).toBe('Change in turns to win, Tier 1')
})

test('a deadlier enemy is buffed, although the fights that are still won are shorter', async () => {
  const pass = passFrom(ROGUELIKE, (game) => (game.enemies[2].damage = 40))
  const [orc] = (await notesOf({ ...pass, measure: 'turnsToWin' })).sections[0].entries
  expect(orc).toMatchObject({ mark: 'Buff', effect: expect.stringMatching(/^player wins/) })
  const [byHealth] = (await notesOf({ ...pass, measure: 'healthLeft' })).sections[0].entries
  expect(byHealth.effect).toMatch(/^player's health left/)
})

test('a matchup is led by the measure that moved most, and a draw is not called a defeat', () => {
  const leads = (edit) => {
    const { before, after } = passFrom(TROLL_GAME, edit)
    return leadingShifts(matchCells(before.results, after.results)).map(({ measure }) => measure)
  }
  expect(leads((game) => (game.weapons[0].damage = 2))).toEqual(['win'])
  expect(leads((game) => Object.assign(game.enemies[0], { health: 5000, damage: 3 }))).toEqual([
    'draw',
    'draw',
  ])
  expect(leads((game) => (game.enemies[0].damage = 9))).toEqual(['healthLeft', 'healthLeft'])
})

test('a mostly lost fight never ranks as quick', () => {
  const pass = { ...passOf(DRAGON_GAME, DRAGON_GAME), measure: 'turnsToWin' }
  const textsOf = (chart) => chart.table().rows.map((row) => row.map((cell) => cell.text ?? cell))
  expect(textsOf(rowRanking(pass, TIER_1))).toEqual([
    ['Sword', '3.0 turns', '3.0 turns', 'no change'],
    ['Stick', '1.0 turns', '1.0 turns', 'no change in the 1 of 2 mostly won'],
  ])
  const card = itemCard(
    pass,
    { effects: new Map(), resolved: [] },
    { board: 'gear', list: 'enemies', id: 'dragon' },
  )
  expect(textsOf(card).map(([name, , now]) => [name, now])).toEqual([
    ['Sword', '5.0 turns'],
    ['Stick', 'mostly not won'],
  ])
})

test('a fight that became short by being lost shows no saving of turns', () => {
  const pass = { ...passFrom(DRAGON_GAME, (game) => (game.enemies[1].damage = 30)), measure: 'turnsToWin' }
  expect(deltaHeatmap(pass, TIER_1).table().rows[1]).toEqual([
    'Sword',
    expect.objectContaining({ value: 0 }),
    'No win',
  ])
})

test('a length that was cut short gives only a bound on its shift', () => {
  const [short, capped] = [
    { value: 50, standardError: 0 },
    { value: 200, standardError: 0, atLeast: true },
  ]
  expect(shiftText('turnsToKill', movementOf(short, capped))).toBe('+150.0 turns or more')
  expect(shiftText('turnsToKill', movementOf({ ...capped, value: 190 }, capped))).toBe('unknown')
})
