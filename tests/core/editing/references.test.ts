/** Edits of a party game in which nearly everything names something else. */
import { describe, expect, test } from 'vitest'
import { writeField } from '../../../src/core/editing/cell-edits'
import { clipboardText } from '../../../src/core/editing/cell-text'
import { deletionWarning } from '../../../src/core/editing/deletion-warning'
import { pasteBlock } from '../../../src/core/editing/paste'
import { addRow, deleteRows } from '../../../src/core/editing/row-edits'
import { SHEET_LISTS, sheetOf } from '../../../src/core/editing/sheet'
import { errorsAmong } from '../../../src/core/problem'
import { applyChanges, valueAt } from '../../../src/core/project/edits'
import { resolveProject } from '../../../src/core/project/resolve'
import { addEntry, renameEntry } from '../../../src/core/rules-editing/entries'
import { readJson, ROOT } from '../../support/files'
import { OLDER_PROJECTS } from '../project/older-projects'
import { errorsOf } from '../project/support'

const GAME = readJson(ROOT, 'tests', 'fixtures', 'tangled-game.json')
const LISTS = ['heroes', 'enemies', 'skills', 'statuses', 'parties', 'encounters', 'gauntlets'] as const

const without = (doc, list, ...rows) => applyChanges(doc, deleteRows(doc, sheetOf(doc, list), rows).changes)
const renamed = (doc, list, row) => applyChanges(doc, writeField(doc, [list, row, 'id'], 'other'))

test.each(LISTS)('any of the %s can take another id', (list) => {
  for (const row of GAME[list].keys()) expect(resolveProject(renamed(GAME, list, row)).problems).toEqual([])
})

describe('deleting', () => {
  test.each(['heroes', 'skills', 'parties', 'encounters', 'gauntlets'])(
    'any of the %s leaves the rest sound',
    (list) => {
      for (const row of GAME[list].keys()) expect(errorsOf(without(GAME, list, row))).toEqual([])
    },
  )

  const LAST_HOLDERS = {
    ...GAME,
    goals: [],
    parties: GAME.parties.slice(0, 1),
    heroes: [...GAME.heroes, { id: 'seer', health: 9, stats: { sight: 1 } }],
    skills: [...GAME.skills, { id: 'peek', power: 'attacker.sight' }],
  }

  test.each(SHEET_LISTS)(
    'any of the %s asks first where it would leave errors, and names their rows',
    (list) => {
      for (const row of (LAST_HOLDERS[list] ?? []).keys()) {
        const { uses, errors } = deletionWarning(LAST_HOLDERS, list, [row])
        const left = errorsAmong(resolveProject(without(LAST_HOLDERS, list, row)).problems)
        expect(errors.map(({ id }) => id)).toEqual(left.map(({ id }) => id))
        if (left.length > 0) expect(uses).not.toEqual([])
      }
    },
  )

  test('a weapon whose ammunition a member names is warned of, and an error that is there already is not', () => {
    const broken = { ...GAME, perks: [...GAME.perks, { id: 'odd', effects: 3 }] }
    expect(deletionWarning(broken, 'weapons', [1]).errors).toMatchObject([
      { id: 'all', field: 'members[2].ammo' },
    ])
  })

  test('all that a step draws from takes the step too', () => {
    const rests = GAME.gauntlets[0].steps.slice(1, 3)
    expect(without(GAME, 'encounters', 0).gauntlets[0].steps).toEqual([
      ...rests,
      { oneOf: { crypt: 1 } },
      { encounter: 'crypt' },
    ])
    expect(without(GAME, 'encounters', 0, 1).gauntlets[0].steps).toEqual(rests)
  })

  test('the last party with a supply takes the goal that measures it', () => {
    const goalsOf = (doc) => doc.goals.map(({ id }) => id)
    expect(goalsOf(without(GAME, 'parties', 1))).toContain('b')
    expect(goalsOf(without(GAME, 'parties', 0))).not.toContain('b')
  })
})

test('an older project’s note on a built-in status takes no effects with it', () => {
  const doc = OLDER_PROJECTS['notes on the statuses']
  expect(renamed(doc, 'statuses', 0).rules).toEqual(doc.rules)
  expect(without(doc, 'statuses', 0).rules).toEqual(doc.rules)
})

describe('new rows', () => {
  test.each(LISTS)('of %s are what was copied', (list) => {
    const sheet = sheetOf(GAME, list)
    const { columns } = sheet
    const lines = GAME[list].map((row) =>
      columns.map(({ path, kind }) => clipboardText(valueAt(row, path), kind)),
    )
    const empty = { ...GAME, [list]: [] }
    const target = { rows: [], columns, selected: { top: 0, bottom: 0, left: 0, right: 0 } }
    const { edit } = pasteBlock(empty, sheet, target, [columns.map(({ key }) => key), ...lines])
    expect(applyChanges(empty, edit.changes)[list]).toStrictEqual(GAME[list])
  })

  test('get no roll of their own where stats make the damage', () => {
    const doc = applyChanges(GAME, addRow(GAME, sheetOf(GAME, 'enemies')).changes)
    expect(doc.enemies.at(-1)).toEqual({ id: 'new-enemy', health: 50 })
    expect(errorsOf(doc)).toEqual([])
  })
})

describe('a name in the rules', () => {
  test.each(['atk', 'potion'])('of a counter cannot be %s, which is taken', (name) => {
    expect(() => renameEntry(GAME, 'counters', 0, name)).toThrow('There is already something called')
  })

  test.each(['roll', 'stacks', 'amount'])('of a constant cannot hide %s from what reads it', (name) => {
    expect(() => addEntry(GAME, 'constants', name)).toThrow('is a built-in name')
    expect(addEntry(OLDER_PROJECTS.plain, 'constants', name)).not.toEqual([])
  })

  test.each(['roll', 'd2'])('of a roll leaves the "%s" of a trigger alone', (name) => {
    const doc = applyChanges(GAME, renameEntry(GAME, 'rolls', 0, name))
    const back = applyChanges(doc, renameEntry(doc, 'rolls', 0, 'a'))
    expect(back).toEqual(GAME)
  })
})
