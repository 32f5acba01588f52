import { describe, expect, test } from 'vitest'
import { adjustValue } from '../../../src/core/editing/adjust'
import { writeField } from '../../../src/core/editing/cell-edits'
import { readCell } from '../../../src/core/editing/cell-text'
import { readBlock } from '../../../src/core/editing/clipboard'
import { pasteBlock } from '../../../src/core/editing/paste'
import { deleteRows } from '../../../src/core/editing/row-edits'
import { filterRows } from '../../../src/core/editing/row-order'
import { carrySelection } from '../../../src/core/editing/selection'
import { sheetOf } from '../../../src/core/editing/sheet'
import { nameRefusal, withCompletedNames } from '../../../src/core/editing/typed-names'
import { addEntry, renameEntry } from '../../../src/core/rules-editing/entries'
import { applyChanges } from '../../../src/core/project/edits'
import { followPath } from '../../../src/core/project/identity'
import { effectiveRules } from '../../../src/core/project/presets'
import { rebase } from '../../../src/runtime/rebase'

const knife = { id: 'knife', name: 'Knife', damage: 4 }
const axe = { id: 'axe', name: 'Axe', damage: 9 }
const club = { id: 'club', name: 'Club', damage: 2 }
const GAME = { format: 1, weapons: [knife, axe] }

describe('following a row', () => {
  test.each([
    ['a row added above', [club, knife, axe], 2],
    ['a reordering and an edit', [{ ...axe, damage: 1 }, knife], 0],
    ['a new id', [{ id: 'hatchet', formerIds: ['axe'] }, knife], 0],
    ['a new id with no record of the old', [{ ...axe, id: 'hatchet' }, knife], 0],
    ['its deletion', [knife], undefined],
    ['another row in its place', [knife, { ...club, damage: 9 }], undefined],
  ])('through %s', (_, weapons, row) => {
    expect(followPath(GAME, { weapons }, ['weapons', 1, 'damage'])?.[1]).toBe(row)
  })

  test('effects go by their content, and the numbers of a point by their place', () => {
    const [a, b] = [
      { stat: 'bonus', add: 1 },
      { on: 'hit', apply: 'stun' },
    ]
    const perks = (...effects) => ({ perks: [{ id: 'p', effects }] })
    const path = ['perks', 0, 'effects', 0, 'add']
    expect(followPath(perks(a), perks(b, a), path)?.[3]).toBe(1)
    expect(followPath(perks(a, b), perks({ ...a, add: 2 }, b), path)?.[3]).toBe(0)
    expect(followPath(perks(a), perks(b), path)).toBeNull()
    const curve = (...points) => ({ curves: [{ id: 'c', points }] })
    expect(followPath(curve([1, 2]), curve([2, 1]), ['curves', 0, 'points', 0, 1])?.[4]).toBe(1)
  })

  test('a step that a gauntlet has twice is not taken for its twin', () => {
    const [rest, nest, crypt] = [{ rest: { health: 1 } }, { encounter: 'nest' }, { encounter: 'crypt' }]
    const game = (...steps) => ({ gauntlets: [{ id: 'g', steps: steps.map((step) => ({ ...step })) }] })
    const path = (step) => ['gauntlets', 0, 'steps', step]
    const moves = (before, after) =>
      before.gauntlets[0].steps.map((_, step) => followPath(before, after, path(step))?.[3])
    expect(moves(game(nest, rest, crypt, rest), game(nest, crypt, rest))).toEqual([0, undefined, 1, 2])
    expect(moves(game(nest, crypt, rest), game(nest, rest, crypt, rest))).toEqual([0, 2, 3])
    const twins = game(nest, nest)
    expect(moves(twins, applyChanges(twins, [{ op: 'remove', path: path(0) }]))).toEqual([undefined, 0])
  })

  test.each([
    ['parties', 'members', 'hero'],
    ['encounters', 'members', 'enemy'],
    ['gauntlets', 'steps', 'encounter'],
    ['heroes', 'moves', 'skill'],
  ])('of %s, the %s go by their %s when they are moved and edited', (list, field, key) => {
    const game = (...entries) => ({ [list]: [{ id: 'row', [field]: entries }] })
    const before = game({ [key]: 'a' }, { [key]: 'b' })
    const after = game({ [key]: 'b', level: 2 }, { [key]: 'c' })
    expect([0, 1].map((at) => followPath(before, after, [list, 0, field, at])?.[3])).toEqual([undefined, 0])
  })

  test('a selection never takes in a row that comes between its own', () => {
    const selection = { active: { row: 0, column: 1 }, far: { row: 1, column: 1 } }
    expect(carrySelection(selection, [1, 2]).far.row).toBe(2)
    expect(carrySelection(selection, [0, 2]).far.row).toBe(0)
  })

  test('an edit on its way reaches its own rows, or is refused', () => {
    const now = { ...GAME, weapons: [club, knife, axe] }
    const landed = (changes, doc = now) => applyChanges(doc, rebase(GAME, doc, changes)).weapons
    const set = [{ op: 'set', path: ['weapons', 0, 'damage'], value: 7 }]
    expect(landed(set)).toEqual([club, { ...knife, damage: 7 }, axe])
    expect(landed([1, 0].map((row) => ({ op: 'remove', path: ['weapons', row] })))).toEqual([club])
    expect(landed([{ op: 'set', path: ['weapons'], value: [knife] }])).toEqual([club, knife])
    expect(() => landed(set, { ...GAME, weapons: [axe] })).toThrow(/changed while/)
  })
})

describe('pasting', () => {
  function pasted(doc, text) {
    const sheet = sheetOf(doc, 'weapons')
    const columns = ['name', 'damage'].map((key) => sheet.columns.find((column) => column.key === key))
    const target = {
      rows: [...doc.weapons.keys()],
      columns,
      selected: { top: 0, bottom: 0, left: 0, right: 0 },
    }
    return applyChanges(doc, pasteBlock(doc, sheet, target, readBlock(text)).edit.changes).weapons
  }
  const tuned = [
    { ...knife, damage: 5 },
    { ...axe, damage: '15-25' },
  ]

  test.each([
    'Name\tDamage\nAxe\t10-20+5\nKnife\t5',
    'damage\tNAME\n10-20+5\t axe\n\t\n5\tKNIFE',
    'Id\tName\tDamage\n\tAxe\t15-25\nknife\tKnife\t5',
    'Axe\t15-25\nKnife\t5',
  ])('matches rows by name: %j', (text) => expect(pasted(GAME, text)).toEqual(tuned))

  test('adds an unknown name, and renames nothing', () => {
    expect(pasted(GAME, 'Name\tDamage\nClub\t2')).toEqual([knife, axe, club])
    expect(pasted(GAME, 'Name\tPrice\nAxe\t2')).toEqual([knife, axe])
  })

  test('tells namesakes apart by tier, or refuses', () => {
    const doc = { weapons: [axe, { ...axe, id: 'axe-2', tier: 2 }] }
    expect(pasted(doc, 'Name\tTier\tDamage\nAxe\t2\t30').map((row) => row.damage)).toEqual([9, 30])
    expect(() => pasted(doc, 'Name\tDamage\nAxe\t30')).toThrow(/2 weapons are called "Axe"/)
    expect(() => pasted(GAME, 'Name\tDamage\nAxe\t1\nAxe\t2')).toThrow(/Several pasted lines/)
  })
})

describe('references', () => {
  test('a perk is typed by its name or its start, and an unknown one is refused', () => {
    const doc = {
      ...GAME,
      perks: [{ id: 'regeneration' }, { id: 'serrated', name: 'Jagged' }, { id: 'reach' }],
    }
    const path = ['weapons', 0, 'perks']
    expect(withCompletedNames(doc, path, ['regen', 'jagged'])).toEqual(['regeneration', 'serrated'])
    expect(nameRefusal(doc, path, ['regen', 'Jagged'])).toBeNull()
    expect(nameRefusal(doc, path, ['re'])).toMatch(/could be/)
    expect(nameRefusal(doc, path, ['zap'])).toMatch(/no perk "zap"/)
  })

  test('goals let go of a deleted enemy and its last tag, and never widen to all enemies', () => {
    const doc = {
      enemies: [{ id: 'wolf', tags: ['beast'] }, { id: 'bandit' }],
      goals: [
        { id: 'only', enemies: ['wolf'] },
        { id: 'both', enemies: ['wolf', 'bandit'], enemyTags: ['beast'] },
        { id: 'all' },
      ],
    }
    const { goals } = applyChanges(doc, deleteRows(doc, sheetOf(doc, 'enemies'), [0]).changes)
    expect(goals).toEqual([{ id: 'both', enemies: ['bandit'] }, { id: 'all' }])
  })

  test('formulas follow a curve’s id, but not that of a function', () => {
    const renamed = (id) => {
      const doc = { curves: [{ id }], weapons: [{ id: 'w', damage: 'grow(level) + floor(level)' }] }
      return applyChanges(doc, writeField(doc, ['curves', 0, 'id'], 'rise')).weapons[0].damage
    }
    expect(renamed('grow')).toBe('rise(level) + floor(level)')
    expect(renamed('floor')).toBe('grow(level) + floor(level)')
  })

  test('a renamed constant takes only its own reads with it', () => {
    const doc = {
      rules: { constants: { bonus: 2 }, damage: 'x * (1 + bonus)' },
      weapons: [{ id: 'w', damage: '3 * bonus' }],
    }
    const index = Object.keys(effectiveRules(doc).constants).indexOf('bonus')
    const after = applyChanges(doc, renameEntry(doc, 'constants', index, 'extra'))
    expect([after.rules.damage, after.weapons[0].damage]).toEqual(['x * (1 + bonus)', '3 * extra'])
    expect(() => addEntry(GAME, 'constants', 'bonus')).toThrow(/built-in/)
  })
})

test('a filter reads percentages as the column shows them', () => {
  const column = (label, unit, values) => ({
    key: unit,
    label,
    unit,
    text: () => '',
    sortValue: (row) => values[row],
  })
  const columns = [column('Win rate', 'points', [50, 95]), column('Cover', 'share', [0.5, 0.95])]
  for (const query of ['winrate>90%', 'winrate>90', 'Win rate > 90 %', 'cover>90%', 'cover>90', 'cover>0.9'])
    expect(filterRows([0, 1], query, columns), query).toEqual([1])
})

test.each([
  ['4d6kh3', '+', '4d6kh3+2'],
  ['4d6kh3', '*', '4d6kh3+12'],
  ['1d6!', '*', '2d6!'],
  ['2d6ro1', '+', '2d6ro1+2'],
  ['3dF', '+', '3dF+2'],
])('%s keeps its notation under %s2', (dice, operator, adjusted) => {
  expect(adjustValue(readCell(dice, 'damage'), 'damage', { operator, amount: 2 })).toBe(adjusted)
})
