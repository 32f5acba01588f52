import { describe, expect, it } from 'vitest'
import { readBlock } from '../../../src/core/editing/clipboard'
import { clearCells, fillDown, idRefusal, revertCells, typeInto } from '../../../src/core/editing/gestures'
import { pasteBlock } from '../../../src/core/editing/paste'
import { addRow, deleteRows, duplicateRows, usesOfRows } from '../../../src/core/editing/row-edits'
import { SHEET_LISTS, sheetOf } from '../../../src/core/editing/sheet'
import { applyChanges } from '../../../src/core/project/edits'
import { newProject, PRESET_NAMES } from '../../../src/core/project/presets'
import { resolveProject } from '../../../src/core/project/resolve'
import { LISTS } from '../../../src/core/project/lists'

const game = {
  format: 1,
  weapons: [
    {
      id: 'knife',
      name: 'Knife',
      accuracy: 1,
      damage: '6-11',
      perks: ['serrated', 'keen'],
      stats: { weight: 1 },
    },
    { id: 'axe', damage: '2d6+3', perks: ['serrated'] },
    { id: 'club', damage: 10, formerIds: ['stick'] },
  ],
  weaponClasses: [
    {
      id: 'blade',
      perks: [
        { level: 1, perk: 'serrated' },
        { level: 2, perk: 'keen' },
      ],
    },
  ],
  enemies: [{ id: 'wolf', health: 55, damage: '7-12', hexes: { forest: 2 } }],
  terrains: [{ id: 'forest' }],
  perks: [{ id: 'serrated' }, { id: 'keen' }],
}
const weapons = sheetOf(game, 'weapons')
const columns = (sheet, ...keys) => keys.map((key) => sheet.columns.find((column) => column.key === key))
const after = (edit, doc = game) => applyChanges(doc, edit.changes)

function type(list, rows, keys, text, doc = game) {
  const sheet = sheetOf(doc, list)
  const range = { rows, columns: columns(sheet, ...keys) }
  return typeInto(doc, sheet, range, range.columns[0], text)
}

function paste(text, keys, selected = {}, rows = [0, 1, 2], sheet = weapons) {
  const bounds = { top: 0, bottom: selected.top ?? 0, left: 0, right: 0, ...selected }
  return pasteBlock(
    game,
    sheet,
    { rows, columns: columns(sheet, ...keys), selected: bounds },
    readBlock(text),
  )
}

describe('typing into a range', () => {
  it('changes every number, counts an empty cell as its default, and leaves the rest', () => {
    const edit = type('weapons', [0, 1], ['accuracy', 'damage', 'damageType', 'clip'], '+2')
    expect(edit.label).toBe('Add 2 to 6 cells')
    expect(after(edit).weapons.slice(0, 2)).toEqual([
      { ...game.weapons[0], accuracy: 3, damage: '8-13' },
      { ...game.weapons[1], accuracy: 2, damage: '2d6+5' },
    ])
  })

  it('writes no default that scaling leaves as it is', () => {
    expect(type('weapons', [1, 2], ['accuracy'], '*1.1').changes).toEqual([])
  })

  it('sets a negative number, and takes +2 in a text cell as text', () => {
    expect(after(type('weapons', [0], ['accuracy'], '-2')).weapons[0].accuracy).toBe(-2)
    expect(after(type('weapons', [0], ['name'], '+2')).weapons[0].name).toBe('+2')
  })

  it('fills down in the order of the screen, and never over ids', () => {
    const edit = fillDown(game, weapons, {
      rows: [2, 0],
      columns: columns(weapons, 'id', 'damage', 'accuracy'),
    })
    expect(after(edit).weapons[0]).toEqual({ ...game.weapons[0], damage: 10, accuracy: undefined })
  })

  it('leaves no empty stats behind', () => {
    const edit = clearCells(game, weapons, { rows: [0], columns: columns(weapons, 'id', 'stats.weight') })
    expect(Object.keys(after(edit).weapons[0])).toEqual(['id', 'name', 'accuracy', 'damage', 'perks'])
  })

  it('reverts a renamed row to what the baseline has', () => {
    const renamed = after(type('weapons', [0], ['id'], 'dagger'))
    const edited = after(type('weapons', [0], ['damage'], '*2', renamed), renamed)
    const edit = revertCells(edited, weapons, { rows: [0], columns: columns(weapons, 'damage') }, game)
    expect(after(edit, edited)).toEqual(renamed)
  })
})

describe('ids', () => {
  it('takes every reference along', () => {
    const doc = after(type('perks', [0], ['id'], 'jagged'))
    expect(doc.perks[0]).toEqual({ id: 'jagged', formerIds: ['serrated'] })
    expect(doc.weapons.map(({ perks }) => perks)).toEqual([['jagged', 'keen'], ['jagged'], undefined])
    expect(doc.weaponClasses[0].perks[0].perk).toBe('jagged')
  })

  it('refuses one that is empty or taken', () => {
    expect(idRefusal(game, 'weapons', 1, 'knife')).toBe('Knife (row 1) already has this id.')
    expect(idRefusal(game, 'weapons', 1, ' ')).toBe('An id cannot be empty.')
    expect(idRefusal(game, 'weapons', 1, 'axe')).toBeNull()
  })

  it('names a new row after its first name only, avoiding former ids', () => {
    const added = after(addRow(game, weapons))
    const named = after(type('weapons', [3], ['name'], 'Stick', added), added)
    expect(named.weapons[3]).toEqual({ id: 'stick-2', name: 'Stick', damage: '4-8' })
    expect(after(type('weapons', [3], ['name'], 'Staff', named), named).weapons[3].id).toBe('stick-2')
  })
})

describe('pasting', () => {
  it('follows the order of the screen, and grows rows with fresh ids', () => {
    const { edit, filled } = paste(
      'Maul\t+3\t9–14\nKnife\t\t1d4\nÉpée\t-1',
      ['name', 'accuracy', 'damage'],
      { top: 2 },
      [2, 0, 1],
    )
    expect(after(edit).weapons.slice(1)).toEqual([
      { ...game.weapons[1], name: 'Maul', accuracy: 3, damage: '9-14' },
      game.weapons[2],
      { id: 'knife-2', name: 'Knife', damage: '1d4' },
      { id: 'epee', name: 'Épée', accuracy: -1, damage: '4-8' },
    ])
    expect(filled).toEqual({ top: 2, bottom: 4, left: 0, right: 2 })
  })

  it('repeats one value over the selection', () => {
    const { edit } = paste('5', ['accuracy'], { bottom: 2 })
    expect(after(edit).weapons.map(({ accuracy }) => accuracy)).toEqual([5, 5, 5])
  })

  it('goes by the header and the ids where the block has them, and says what it left out', () => {
    const { edit, remark } = paste('Damage\tID\tPrice\tweight\n3\tclub\t40\t2\n4\tsling\t5\t', ['name'])
    expect(after(edit).weapons.slice(2)).toEqual([
      { ...game.weapons[2], damage: 3, stats: { weight: 2 } },
      { id: 'sling', damage: 4 },
    ])
    expect(remark).toBe('Left out 2 cells: no column is named Price.')
  })

  it('leaves references alone where rows trade ids', () => {
    const doc = after(paste('keen\nserrated', ['id'], {}, [0, 1], sheetOf(game, 'perks')).edit)
    expect(doc).toEqual({ ...game, perks: [{ id: 'keen' }, { id: 'serrated' }] })
  })

  it('skips a title above the header', () => {
    const { edit } = paste('Weapons, May\t\t\n\t\t\nid\tshots\t\naxe\t2\t', ['name'])
    expect(edit.changes).toEqual([{ op: 'set', path: ['weapons', 1, 'shots'], value: 2 }])
  })

  it('refuses what it would misread', () => {
    expect(() => paste('name,damage,shots\nAxe,3,1', ['name'])).toThrow('CSV')
    expect(() => paste('1.200\n1,5', ['accuracy'])).toThrow('1.200 could be read two ways')
  })

  it('refuses to pass the limit on rows', () => {
    expect(() => paste('x\n'.repeat(20_001), ['name'])).toThrow('at most 20,000 rows')
  })
})

describe('rows', () => {
  it.each(PRESET_NAMES)(
    'adds valid rows to every list that needs no members or steps, under %s',
    (preset) => {
      const add = (doc, list) => after(addRow(doc, sheetOf(doc, list)), doc)
      const lists = SHEET_LISTS.filter((list) => LISTS[list].grid.group !== 'Battles')
      const doc = [...lists, ...lists].reduce(add, newProject(preset, 'Test'))
      expect(doc.tiers).toEqual([{ tier: 1 }, { tier: 2 }])
      expect(resolveProject(doc).problems.filter(({ severity }) => severity === 'error')).toEqual([])
    },
  )

  it('duplicates under fresh ids and without the history', () => {
    const doc = after(duplicateRows(game, weapons, [2, 0]))
    expect(doc.weapons.slice(3)).toEqual([
      { id: 'club-2', damage: 10 },
      { ...game.weapons[0], id: 'knife-2', name: 'Knife copy' },
    ])
  })

  it('counts as users of an ammunition the weapons that accept it', () => {
    const doc = {
      ammo: [{ id: 'bodkin', caliber: 'arrow', tier: 2 }],
      weapons: [
        { id: 'short-bow', caliber: 'arrow' },
        { id: 'war-bow', caliber: 'arrow', tier: 3 },
        { id: 'pistol', caliber: '9mm', tier: 3 },
      ],
    }
    expect(usesOfRows(doc, 'ammo', [0]).map(({ id }) => id)).toEqual(['war-bow'])
  })

  it('takes deleted perks and terrains off what uses them', () => {
    expect(
      usesOfRows(game, 'perks', [0])
        .map(({ id }) => id)
        .sort(),
    ).toEqual(['axe', 'blade', 'knife'])
    const doc = after(deleteRows(game, sheetOf(game, 'perks'), [0, 1]))
    expect(doc.weapons.map(({ perks }) => perks)).toEqual([undefined, undefined, undefined])
    expect(doc.weaponClasses).toEqual([{ id: 'blade' }])
    expect(after(deleteRows(game, sheetOf(game, 'terrains'), [0])).enemies[0].hexes).toBeUndefined()
  })
})
