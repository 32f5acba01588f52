import { describe, expect, test } from 'vitest'
import { writeField } from '../../../src/core/editing/cell-edits'
import { cellText, readCell } from '../../../src/core/editing/cell-text'
import { kindAt } from '../../../src/core/editing/column'
import { deletionWarning } from '../../../src/core/editing/deletion-warning'
import { isUsualField, usesList } from '../../../src/core/editing/in-use'
import { deleteRows } from '../../../src/core/editing/row-edits'
import { SHEET_LISTS, sheetOf } from '../../../src/core/editing/sheet'
import { applyChanges } from '../../../src/core/project/edits'
import { newProject } from '../../../src/core/project/presets'
import { resolveProject } from '../../../src/core/project/resolve'
import { startProject } from '../../../src/core/project/starts'
import { renameEntry } from '../../../src/core/rules-editing/entries'
import { chartChanges, placeBlock } from '../../../src/core/rules-editing/type-chart'
import { testChanges } from '../../../src/core/tactics/edits'
import { tacticSentence } from '../../../src/core/tactics/sentence'

const GAME = startProject('party', 'Game')
const set = (doc, path, value) => applyChanges(doc, writeField(doc, path, value))
const placeOf = (list, id) => GAME[list].findIndex((row) => row.id === id)
const problemsOf = (doc) => resolveProject(doc).problems

test('a game is shown the lists and fields of its kind', () => {
  const listsOf = (doc) => SHEET_LISTS.filter((list) => usesList(doc, list))
  const duels = newProject('d20', 'Duels')
  expect(listsOf(duels)).toEqual(['weapons', 'armor', 'enemies'])
  expect(listsOf(GAME)).toEqual([
    'heroes',
    'enemies',
    'parties',
    'encounters',
    'gauntlets',
    'skills',
    'statuses',
  ])
  const usual = (doc) => ['hexes', 'clip', 'aim'].filter((key) => isUsualField(doc, ['enemies', 0], key))
  expect([usual(duels), usual(GAME)]).toEqual([['hexes', 'clip'], ['aim']])
})

test.each([
  ['4 × Giant Rat, ogre', [{ enemy: 'rat', count: 4 }, { enemy: 'ogre' }]],
  [
    'Bandit x2; 3 rat; Knight',
    [{ enemy: 'bandit', count: 2 }, { enemy: 'rat', count: 3 }, { hero: 'knight' }],
  ],
  ['2x Lynx', [{ enemy: 'Lynx', count: 2 }]],
])('members are read from "%s"', (text, members) => {
  expect(set(GAME, ['encounters', 0, 'members'], text).encounters[0].members).toEqual(members)
})

test.each([
  [['heroes', 0, 'aim'], 'best: max(target.atk, 1)', { best: 'max(target.atk, 1)' }],
  [['heroes', 0, 'aim'], 'hurt', 'hurt'],
  [['heroes', 0, 'extraActions'], '0.5, min(1, level / 10)', [0.5, 'min(1, level / 10)']],
  [['skills', 0, 'cost'], 'mana: 3, health: self.health / 2', { mana: 3, health: 'self.health / 2' }],
])('the cell at %j reads and shows "%s"', (path, text, value) => {
  expect(readCell(text, kindAt(path))).toEqual(value)
  expect(cellText(value, kindAt(path))).toBe(text)
})

describe('what is in use', () => {
  test('costs and rests follow a renamed counter', () => {
    const before = set(GAME, ['skills', placeOf('skills', 'mend'), 'cost'], { mana: 'self.mana / 2' })
    const doc = applyChanges(before, renameEntry(before, 'counters', 0, 'focus'))
    expect(doc.skills[placeOf('skills', 'mend')].cost).toEqual({ focus: 'self.focus / 2' })
    expect(doc.gauntlets[0].steps[1].rest).toEqual({ health: 0.5, focus: 1 })
    expect(problemsOf(doc)).toEqual([])
  })

  test('a goal on what is left of a counter follows its new name', () => {
    const before = { ...GAME, goals: [{ id: 'thrift', rows: 'parties', measure: 'counters.mana', min: 1 }] }
    const doc = applyChanges(before, renameEntry(before, 'counters', 0, 'focus'))
    expect(doc.goals[0].measure).toBe('counters.focus')
    expect(problemsOf(doc)).toEqual([])
  })

  test('a condition can name a status whose id is several words', () => {
    const before = { ...GAME, statuses: [...GAME.statuses, { id: 'fire-and-ice', name: 'Steam' }] }
    const lacks = { conditions: [{ kind: 'targetLacks', name: 'fire-and-ice' }], percent: 100 }
    const doc = applyChanges(
      before,
      testChanges(before, ['skills', placeOf('skills', 'shield-bash')], 'only', () => lacks),
    )
    expect(problemsOf(doc).filter(({ severity }) => severity === 'error')).toEqual([])
    expect(tacticSentence({ skill: 'shield-bash' }, doc)).toBe(
      'If a foe does not have Steam, use Shield Bash on that foe',
    )
  })

  test('a member that loses its only skill does not fall back on its hero’s', () => {
    const before = set(GAME, ['parties', 0, 'members', 0, 'moves'], [{ skill: 'mend' }])
    const { changes } = deleteRows(before, sheetOf(before, 'skills'), [placeOf('skills', 'mend')])
    expect(applyChanges(before, changes).parties[0].members[0]).toEqual({ hero: 'knight', moves: [] })
  })
})

test('a tactic stores only what differs from its skill', () => {
  const path = ['heroes', 0, 'moves', 0]
  const withConditions = (doc, conditions) =>
    applyChanges(
      doc,
      testChanges(doc, path, 'only', (old) => ({ ...old, conditions })),
    )
  const always = withConditions(GAME, [])
  expect(always.heroes[0].moves[0]).toEqual({ skill: 'potion', only: 1 })
  expect(withConditions(always, [{ kind: 'targetBelow', amount: 30 }])).toEqual(GAME)
})

describe('the type chart', () => {
  const charted = (doc, multiplier) =>
    applyChanges(doc, chartChanges(doc, [{ type: 'fire', tag: 'beast', multiplier }]))

  test('goes with its last entry', () => expect(charted(charted(GAME, 2), undefined)).toEqual(GAME))

  test('is warned of under rules that never read resist', () => {
    const doc = charted({ ...newProject('2d10', 'Game'), enemies: GAME.enemies.slice(0, 1) }, 2)
    expect(problemsOf(doc)).toContainEqual(
      expect.objectContaining({
        path: ['rules', 'typeChart'],
        message: expect.stringContaining('never read resist'),
      }),
    )
  })

  test('takes a bare block from the cursor to its edge', () => {
    const axes = { types: ['fire', 'ice'], tags: ['beast', 'undead'] }
    expect(
      placeBlock(
        [
          ['2', '3'],
          ['4', '5'],
        ],
        axes,
        [1, 1],
      ),
    ).toEqual([{ type: 'ice', tag: 'undead', text: '2' }])
  })
})

test('the grid calls moves tactics where the game has skills', () => {
  const labelIn = (doc) => sheetOf(doc, 'enemies').columns.find(({ key }) => key === 'moves').label
  expect([GAME, { format: 1 }].map(labelIn)).toEqual(['Tactics', 'Moves'])
})

test('the conditions that deleting a status would leave in error are known beforehand', () => {
  const rows = [placeOf('statuses', 'poison')]
  const after = applyChanges(GAME, deleteRows(GAME, sheetOf(GAME, 'statuses'), rows).changes)
  const errors = problemsOf(after).filter(({ severity }) => severity === 'error')
  expect(errors).not.toEqual([])
  expect(deletionWarning(GAME, 'statuses', rows).errors.map(({ path }) => path)).toEqual(
    errors.map(({ path }) => path),
  )
  expect(deletionWarning(GAME, 'skills', [0]).errors).toEqual([])
})
