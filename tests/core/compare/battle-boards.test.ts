import { expect, test } from 'vitest'
import { judge } from '../../../src/core/boards/judge'
import { attribute } from '../../../src/core/compare/attribution'
import { changedItems, changeSentence, diffDocuments } from '../../../src/core/compare/diff'
import { measureEffect } from '../../../src/core/compare/effect'
import { biggestMovers, matchCells } from '../../../src/core/compare/shifts'
import { verdictChanges } from '../../../src/core/compare/verdict-changes'
import { applyChanges } from '../../../src/core/project/edits'
import { resolveProject } from '../../../src/core/project/resolve'
import { namesOf } from '../../../src/core/project/rows'
import { SMALL_PARTY_GAME as GAME, solvedOn } from '../../support/small-party-game'
import { workplace } from '../tune/support'
import { edited } from './support'

const toughKnight = (game) => (game.heroes[0].health = 28)
const toughOrc = (game) => (game.enemies[0].health = 22)
const asItIs = () => {}

test.each([
  ['a skill in a roster of heroes', 'heroes-heroes', asItIs, (game) => (game.skills[0].damage = 14), 'buff'],
  ['a hero in a roster of parties', 'parties-parties', asItIs, (game) => (game.heroes[0].health = 4), 'nerf'],
  ['an encounter’s enemy in a roster of enemies', 'enemies-enemies', asItIs, toughOrc, 'buff'],
  ['a party’s hero as the opponent', 'enemies-heroes', asItIs, toughKnight, 'buff'],
  [
    'the hero that the rules name',
    'parties-encounters',
    (game) => (game.rules.hero = 'knight'),
    toughKnight,
    'buff',
  ],
])('%s is marked for its own side', async (_, board, setUp, edit, direction) => {
  const diff = diffDocuments(edited(GAME, setUp), edited(GAME, setUp, edit))
  const sweep = async (edits) => solvedOn(applyChanges(diff.after, edits), board)
  const effect = await measureEffect(diff, changedItems(diff.changes)[0], await sweep([]), sweep)
  expect(effect.direction).toBe(direction)
})

test('in a roster, the hero that now loses is no gainer', () => {
  const [before, after] = [GAME, edited(GAME, toughKnight)].map((game) => solvedOn(game, 'heroes-heroes'))
  const movers = biggestMovers(matchCells(before, after)).map((one) => [one.id, one.after > one.before])
  expect(movers.sort()).toEqual([
    ['knight', true],
    ['mage', false],
  ])
})

test('to give a member no moves is a change', () => {
  const after = edited(GAME, (game) => (game.parties[0].members[0].moves = []))
  expect(diffDocuments(GAME, after).changes.map(changeSentence)).toEqual([
    'Band: member Knight: moves the usual → none',
  ])
})

test('a verdict says which list it is against, where there are several', () => {
  const before = { ...GAME, gauntlets: [{ id: 'road', steps: [{ encounter: 'camp', times: 2 }] }] }
  const [was, now] = [before, edited(before, toughKnight)].map((game) => {
    const boards = ['parties-encounters', 'parties-gauntlets'].map((board) => solvedOn(game, board))
    const { thresholds } = resolveProject(game).project
    return { results: boards.flat(), verdicts: boards.map((own) => judge(own[0], own, thresholds)) }
  })
  const gained = verdictChanges(was, now, namesOf(before)).filter(({ verdict }) => verdict === 'dominant')
  expect(gained.map(({ text }) => text)).toEqual([
    'Band is now dominant against encounters',
    'Band is now dominant against gauntlets',
  ])
})

function addPotion(game) {
  game.parties[1].supplies = { potion: 1 }
  game.skills.push({ id: 'drink', targets: 'self', cost: { potion: 1 } })
  game.heroes[1].moves = [{ skill: 'drink' }]
}

function addRage(game) {
  game.rules.counters = { rage: { start: 2, max: 2 } }
  game.skills.push({ id: 'fury', damage: 12, cost: { rage: 1 } })
  game.heroes[1].moves = [{ skill: 'fury' }]
}

test.each([
  ['a supply that only another party carries', addPotion, asItIs],
  ['a new skill that costs a new supply', asItIs, addPotion],
  ['a new skill that costs a new counter', asItIs, addRage],
])('edits keep their own shares beside %s', async (_, setUp, edit) => {
  const cell = { board: 'parties-encounters', tier: 1, row: 'band', column: 'camp', measure: 'win' }
  const sharesOf = async (before, after) =>
    (await attribute(diffDocuments(before, after), cell, workplace)).shares.map(({ changes, value }) => [
      changes,
      value.toFixed(6),
    ])
  const plain = await sharesOf(GAME, edited(GAME, toughKnight, toughOrc))
  expect(plain).toHaveLength(2)
  expect(await sharesOf(edited(GAME, setUp), edited(GAME, setUp, edit, toughKnight, toughOrc))).toEqual(plain)
})
