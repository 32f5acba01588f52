import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { resolveProject } from '../../../src/core/project/resolve'
import { sharedPath, withoutShared } from '../../support/shared'
import { edited, EMPTY, importInto, STUDIO, textCell, workbookOf } from './support'

const TABLE = 'Name,HP,AC,Dmg\nWolf,55,2,4-9\nRat,8,1,3\n'

describe('columns', () => {
  it('joins Min and Max Damage, and makes custom stats of other number columns', () => {
    const project = { ...EMPTY, rules: { preset: 'action' } }
    const table = 'Weapon,Min Damage,Max Damage,CRIT CHANCE,Bonus,__proto__,Cost\nAxe,4,9,5%,1,2,3 gp\n'
    const { document, messages } = importInto(project, table, { list: 'weapons' })
    expect(document.weapons).toEqual([
      { id: 'axe', name: 'Axe', damage: '4-9', stats: { critChance: 0.05, bonusStat: 1, proto: 2 } },
    ])
    expect(messages).toContain('Not imported: column "Cost"')
  })

  it('reads an exported header whose case has been changed', () => {
    const project = { ...EMPTY, rules: { preset: 'd20', stats: ['critChance'] } }
    const { document } = importInto(
      project,
      'ID,HEALTH,DAMAGE,STATS.CRITCHANCE,Resist.Fire\nwolf,55,4,0.2,0.5\n',
    )
    expect(document.enemies).toEqual([
      { id: 'wolf', health: 55, damage: 4, stats: { critChance: 0.2 }, resist: { fire: 0.5 } },
    ])
  })

  it('follows the choices of the user, and remembers them even when columns move', () => {
    const columns = [
      { column: 'Vigor', as: 'health' },
      { column: 'D', as: null },
    ]
    const first = importInto(EMPTY, 'Name,Vigor,Dmg,Cost\nWolf,55,3,9\n', { columns })
    const second = importInto(first.document, 'Cost,Dmg,VIGOR,Name\n9,3,60,Wolf\n')
    expect(second.document.enemies).toEqual([{ id: 'wolf', name: 'Wolf', health: 60, damage: 3 }])
  })

  it('refuses a table that lacks a required field, until it is given for all rows', () => {
    const table = 'Name,Armor\nVest,2\n'
    expect(importInto(EMPTY, table, { list: 'armor' })).toMatchObject({
      refusal: expect.stringContaining('needs slot'),
      document: EMPTY,
    })
    expect(
      importInto(EMPTY, table, { list: 'armor', fill: [{ field: 'slot', text: 'Chest' }] }).document.armor,
    ).toEqual([{ id: 'vest', name: 'Vest', slot: 'chest', rating: 2 }])
  })

  it('takes a perk by its name, and adds a tier that the project lacks', () => {
    const project = { ...EMPTY, perks: [{ id: 'cut', name: 'Deep Cut' }] }
    const { document } = importInto(project, 'Name,Tier,HP,Dmg,Perks\nWolf,T2,5,1,deep cut\n')
    expect(document.enemies[0]).toMatchObject({ tier: 2, perks: ['cut'] })
    expect(resolveProject(document).project.tiers.map(({ tier }) => tier)).toEqual([1, 2])
  })
})

describe('doubtful cells', () => {
  it('leaves out a row whose required cell is unreadable, and only the cell where it is optional', () => {
    const rows = [
      'A,lots,1,3',
      'B,,1,3',
      'C,5,1,9-4',
      'D,0,1,3',
      'E,5,#REF!,3',
      'F,5,,3',
      'G,5,soft,3',
      'H,1,200,1,3',
    ]
    const { document, leftOut, messages } = importInto(EMPTY, ['Name,HP,AC,Dmg', ...rows].join('\n'))
    expect(document.enemies).toEqual(
      ['E', 'F', 'G'].map((name) => ({ id: name.toLowerCase(), name, health: 5, damage: 3 })),
    )
    expect(leftOut.map(({ row }) => row)).toEqual([2, 3, 4, 5, 9])
    for (const cell of ['B2', 'B3', 'D4', 'B5', 'C6', 'C7', 'C8']) expect(messages).toContain(cell)
  })

  it("knows a date's serial number among small ranges, but not among large numbers", () => {
    expect(importInto(EMPTY, `${TABLE}Bat,2,0,46058\n`).messages).toContain('D4 (Dmg): "46058" is a date')
    expect(importInto(EMPTY, `${TABLE}Titan,2,0,46058\nGod,2,0,9000\n`).leftOut).toEqual([])
  })

  it('names an ambiguous number and takes the decimal mark as an answer', () => {
    const table = 'Name;HP;Dmg\nOgre;1.200;3\nRat;8;1\n'
    expect(importInto(EMPTY, table).refusal).toContain('B2 (HP): "1.200" could be 1200 or 1.2')
    expect(importInto(EMPTY, table, { decimal: ',' }).document.enemies[0].health).toBe(1200)
  })

  it('tells rows of one name apart, and refuses a second row with one id', () => {
    expect(importInto(EMPTY, `${TABLE}wolf,9,1,1\n`).added.map(({ id }) => id)).toEqual([
      'wolf',
      'rat',
      'wolf-2',
    ])
    expect(importInto(EMPTY, 'id,HP,Dmg\n__proto__,1,1\n__proto__,2,2\n').messages).toContain(
      'row 3 "__proto__" is left out: row 2 has the same id',
    )
  })
})

describe('importing again', () => {
  const { document } = importInto(EMPTY, TABLE)

  it('changes nothing where the file has not changed', () => {
    const again = importInto(document, TABLE)
    expect(again.document).toBe(document)
    expect(again.hasChanged).toBe(false)
  })

  it('lists added, changed and missing rows, and deletes none', () => {
    const again = importInto(document, 'Name,HP,AC,Dmg\nWolf,60,2,4–9\nBat,2,0,1\n')
    expect(again).toMatchObject({
      added: [{ id: 'bat' }],
      changed: [{ id: 'wolf', field: 'health', before: 55, after: 60 }],
      missing: [{ id: 'rat' }],
      hasChanged: true,
    })
    expect(again.document.enemies).toHaveLength(3)
  })

  it('keeps a tuned value unless it is told not to', () => {
    const tuned = edited(document, ['enemies', 0, 'health'], '35 * 2')
    expect(importInto(tuned, TABLE).document.enemies[0].health).toBe('35 * 2')
    expect(importInto(tuned, TABLE.replace('55', '70')).document.enemies[0].health).toBe('35 * 2')
    expect(importInto(tuned, TABLE, { force: true }).document.enemies[0].health).toBe(55)
    expect(importInto(tuned, TABLE.replace('55', '60')).messages).toContain(
      `"60" is in conflict with the project's 35 * 2`,
    )
  })

  it('matches on former ids and on names', () => {
    const enemies = [
      { id: 'dog', formerIds: ['wolf'], health: 1, damage: 1 },
      { id: 'e7', name: 'Rat', health: 1, damage: 1 },
    ]
    const result = importInto({ ...EMPTY, enemies }, TABLE)
    expect(result.document.enemies.map(({ id, health }) => [id, health])).toEqual([
      ['dog', 55],
      ['e7', 8],
    ])
  })
})

describe('XLSX', () => {
  it('finds the sheet and the header, and never misreads a formula, an error, a date or a merged cell', () => {
    const { document, messages, sheet, headerRow } = importInto(EMPTY, STUDIO, {}, 'studio.xlsx')
    expect([sheet, headerRow]).toEqual(['Monsters', 3])
    expect(document.enemies).toEqual([
      {
        id: 'bog-wolf',
        name: 'Bog wolf',
        tier: 1,
        health: 55,
        defense: 2,
        damage: '7-12',
        stats: { crit: 0.15 },
      },
      { id: 'fen-reed-rat', name: 'Fen & reed rat', tier: 1, health: 8, damage: 3, stats: { crit: 0.05 } },
      {
        id: 'alpha-wolf',
        name: 'Alpha wolf',
        tier: 2,
        health: 110,
        defense: 3,
        damage: '2d6+3',
        stats: { crit: 0.2 },
      },
      { id: 'wisp', name: 'Wisp', tier: 1, health: 20, damage: '1d4', stats: { crit: 0.1 } },
    ])
    expect(messages).toContain('E7 (Dmg): "2026-02-05" is a date')
    expect(messages).toContain('D8 (AC): "#DIV/0!" is a spreadsheet error')
    expect(messages).toContain('"HP" has 1 spreadsheet formula (C6)')
  })

  it('does not take a formula with no saved result for an empty cell', () => {
    const header = `<row>${['Name', 'HP', 'Dmg', 'AC'].map(textCell).join('')}</row>`
    const workbook = workbookOf(
      `${header}<row>${textCell('Rat')}<c><v>8</v></c><c><v>1</v></c><c><f>MYMACRO(B2)</f><v/></c></row>`,
    )
    expect(importInto(EMPTY, workbook).messages).toContain('D2 (AC): it is a formula saved with no result')
  })
})

describe('JSON', () => {
  it.each([
    '[{"id":"wolf","hp":55,"damage":"4-9","resist":{"fire":0.5}}]',
    '\ufeff// game data\n{"version":2,"data":{"monsters":[{"id":"wolf","hp":"55","damage":{"min":4,"max":9},"resist":{"fire":"50%"},},]}}',
    '{"wolf":{"health":55,"dmg":"4–9","resist":{"fire":0.5},"sprite":null}}',
    '[["id","HP","Dmg","resist.fire"],["wolf",55,"4-9",0.5]]',
  ])('reads %s', (text) => {
    expect(importInto(EMPTY, text, {}, 'table.json').document.enemies).toEqual([
      { id: 'wolf', health: 55, damage: '4-9', resist: { fire: 0.5 } },
    ])
  })

  it('names the line of a syntax error', () => {
    expect(() => importInto(EMPTY, '[\n{"hp": NaN}]', {}, 'table.json')).toThrow('table.json: Line 2')
  })
})

describe.skipIf(withoutShared)('real tables', () => {
  const table = (path) => readFileSync(sharedPath('data', path))

  it('reads the SRD monsters as the SRD project has them', () => {
    const { document, leftOut } = importInto(
      { format: 1, rules: { preset: 'd20' } },
      table('srd/monsters.csv'),
    )
    const fields = ({ name, health, defense, accuracy, damage, damageType, shots }) => [
      name,
      health,
      defense,
      accuracy,
      String(damage),
      damageType,
      shots,
    ]
    expect(leftOut).toEqual([])
    expect(document.enemies.map(fields)).toEqual(
      JSON.parse(table('srd/balance.json').toString()).enemies.map(fields),
    )
    expect(document.enemies[1]).toMatchObject({ tags: ['humanoid'], stats: { cr: 0.25 } })
  })

  it('names each cell of a ragged table that it cannot read', () => {
    const columns = [
      { column: 'C', as: 'damage' },
      { column: 'D', as: 'accuracy' },
    ]
    const { headerRow, added, leftOut, rowCount, messages } = importInto(EMPTY, table('fates/weapons.csv'), {
      list: 'weapons',
      columns,
    })
    expect([headerRow, rowCount, added.length + leftOut.length]).toEqual([0, 122, 122])
    expect(added[0].name).toBe('Bronze Sword')
    expect(messages).toContain('"12\\t90"')
  })
})
