import { expect, test } from 'vitest'
import { diffDocuments } from '../../../src/core/compare/diff'
import { exportData } from '../../../src/core/tables/export/data'
import { edited, EMPTY, importInto, writeBack } from './support'

/** Its lists refer to each other in circles. */
const GAME = {
  format: 1,
  name: 'Cellar',
  rules: {
    preset: 'd20',
    basicSkill: 'strike',
    counters: { mana: { start: 'self.magic', max: 'self.magic' } },
  },
  enemies: [
    { id: 'rat', name: 'Giant Rat', health: 11, aim: 'random', moves: [{ skill: 'flare', cost: {} }] },
  ],
  heroes: [
    {
      id: 'knight',
      health: 40,
      armorClasses: [],
      statusResist: { burn: 0.5 },
      aim: { best: 'target.health' },
    },
    { id: 'cleric', health: 28, stats: { magic: 12 }, moves: [{ skill: 'mend', between: true }] },
  ],
  skills: [
    { id: 'strike', damage: '1d6' },
    { id: 'mend', targets: 'ally', cost: { potion: 1 }, effects: [{ on: 'use', apply: 'rage' }] },
    {
      id: 'flare',
      cost: { mana: 5 },
      scatter: true,
      retarget: false,
      effects: [{ on: 'hit', apply: 'burn' }],
    },
  ],
  statuses: [
    { id: 'burn', turns: '2-4', opposes: 'rage' },
    { id: 'rage', stacks: 2, boost: { magic: '25%' }, lasting: true },
  ],
  parties: [{ id: 'pair', members: [{ hero: 'knight' }, { hero: 'cleric' }], supplies: { potion: 2 } }],
  encounters: [{ id: 'nest', members: [{ enemy: 'rat', count: 4 }] }],
  gauntlets: [{ id: 'cellar', steps: [{ encounter: 'nest', times: 3 }, { rest: { health: 0.5 } }] }],
}

test.each(['csv', 'xlsx'])('a whole party game comes back from %s', async (format) => {
  const bytes = await exportData(GAME, { format })
  const { document, messages } = importInto(EMPTY, bytes, { list: undefined }, `all.${format}`)
  const { imports, ...game } = document
  expect(messages).not.toMatch(/not imported|left out/i)
  expect(diffDocuments(GAME, game).changes).toEqual([])
  expect(game.heroes[0].armorClasses).toEqual([])
})

test('a designer’s sheet of skills imports, and takes edits back in its own words', () => {
  const sheet =
    'Name,Targets,Mana Cost,Damage,Scatter,Aim\nBolt,foe,3,2d6,yes,weakest\nStorm,Foes,6,1d8,no,random\n'
  let { document } = importInto(GAME, sheet, { list: 'skills' })
  expect(document.skills.slice(3)).toMatchObject([
    { id: 'bolt', cost: { mana: 3 }, scatter: true, aim: 'weakest' },
    { id: 'storm', targets: 'foes', cost: { mana: 6 }, scatter: false, aim: 'random' },
  ])
  document = edited(edited(document, ['skills', 3, 'cost', 'mana'], 4), ['skills', 3, 'scatter'], false)
  expect(writeBack(document, sheet).text).toBe(sheet.replace('3,2d6,yes', '4,2d6,no'))
})

test('members may be written out in a sheet of encounters', () => {
  const sheet = 'Name,Members\nDen,3 × Giant Rat\nDuo,"rat, knight"\n'
  const { document } = importInto(GAME, sheet, { list: 'encounters' })
  expect(document.encounters.slice(1).map(({ members }) => members)).toEqual([
    [{ enemy: 'rat', count: 3 }],
    [{ enemy: 'rat' }, { hero: 'knight' }],
  ])
  expect(writeBack(document, sheet).text).toBe(sheet)
  const more = edited(document, ['encounters', 1, 'members', 0, 'count'], 5)
  const { text } = writeBack(more, sheet)
  expect(importInto(GAME, text, { list: 'encounters' }).document.encounters).toEqual(more.encounters)
})

test('a sheet of heroes imports and writes back', () => {
  const sheet = 'Hero,HP,Magic\nMage,20,15\n'
  const { document } = importInto(GAME, sheet, { list: 'heroes' })
  expect(document.heroes[2]).toMatchObject({ id: 'mage', health: 20, stats: { magic: 15 } })
  expect(writeBack(edited(document, ['heroes', 2, 'health'], 22), sheet).text).toBe(sheet.replace('20', '22'))
})
