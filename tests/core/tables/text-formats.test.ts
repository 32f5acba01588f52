import Papa from 'papaparse'
import { describe, expect, it } from 'vitest'
import { detectDelimiter } from '../../../src/core/tables/csv/delimiter'
import { guardFormula, guardText, unguardText } from '../../../src/core/tables/csv/guard'
import { openTable } from '../../../src/core/tables/open-table'
import { edited, EMPTY, importInto, writeBack } from './support'

function withRow(table, row, name = 'table.csv') {
  const { document } = importInto(EMPTY, table, {}, name)
  return writeBack(edited(document, ['enemies'], [...document.enemies, row]), table, { addRows: true }, name)
    .text
}

describe('CSV', () => {
  it.each([
    '+15% critical chance',
    '-2 armor (melee only)',
    '+1 Sword',
    '- bleeds on hit',
    '+3',
    '-',
    '2-5',
    'true',
    "'Tis",
  ])('writes %s back as it is', (text) => {
    expect(guardFormula(text)).toBe(text)
  })

  it.each([
    '=1+1',
    ' =A1',
    '= two words',
    '+1+1',
    '-A1',
    '@SUM(A1)',
    '+1 x+HYPERLINK("a")',
    "-2+3+cmd|' /C calc'!A0",
    "'=1",
    "'+1 Sword",
  ])('guards %s, and reads it again', (text) => {
    expect([guardFormula(text), guardText(text)]).toEqual([`'${text}`, `'${text}`])
    expect(unguardText(`'${text}`)).toBe(text)
  })

  it('adds a row above the totals, in the manner of its columns', () => {
    const table = 'Name,HP,Dmg,Crit\nWolf,55,4–9,15%\n\nTotal,55,,\n'
    const row = { id: 'imp', name: '+1 Imp', health: 5, damage: '1-2', stats: { crit: 0.2 } }
    expect(withRow(table, row)).toBe(table.replace('%\n', '%\n+1 Imp,5,1–2,20%\n'))
  })

  it.each([
    ['Monsters, second pass\nName;HP\nWolf;5\nRat;6\n', ';'],
    ['Monsters\nName\tHP\nWolf\t5\n', '\t'],
  ])('finds the delimiter below a title, which Papa Parse does not: %j', (text, delimiter) => {
    expect(detectDelimiter(text)).toBe(delimiter)
    expect(Papa.parse(text, { skipEmptyLines: true }).meta.delimiter).not.toBe(delimiter)
  })
})

describe('JSON', () => {
  const monsters = { wolf: { hp: 55, dmg: 4 }, rat: { hp: 5, dmg: 1 } }
  const namesIn = (data) => openTable(Buffer.from(JSON.stringify(data)), 'a.json').sheetNames

  it.each([
    [{ items: { sword: { dmg: 4 } }, monsters, texts: { hello: 'Hi' } }, 'monsters'],
    [{ monsters, settings: { gravity: 1 }, texts: { hello: 'Hi' } }, 'monsters'],
    [{ data: { build: 7, monsters } }, 'data.monsters'],
    [{ $schema: 'x', version: 2, ...monsters }, ''],
  ])('finds the rows in %j', (data, sheet) => {
    const { added } = importInto(EMPTY, JSON.stringify(data), { sheet: sheet || undefined }, 'a.json')
    expect(added.map(({ id }) => id)).toEqual(['wolf', 'rat'])
  })

  it('takes rows that hold lists of their own for one table', () => {
    expect(
      namesIn({ wolf: { hp: 5, loot: [{ id: 'fur' }] }, rat: { hp: 1, loot: [{ id: 'tail' }] } }),
    ).toEqual([''])
  })

  it("gives new cells their column's type", () => {
    const table = '[{ "id": 1, "hp": "55", "dmg": "1d6", "tags": "beast, pack" }]'
    const row = { id: '2', health: 5, damage: 3, tags: ['imp', 'small'] }
    expect(JSON.parse(withRow(table, row, 'a.json'))[1]).toEqual({
      id: 2,
      hp: '5',
      dmg: '3',
      tags: 'imp, small',
    })
  })
})

it.each([
  ['a.csv', 'Name,HP,Dmg\r\n<<<<<<< HEAD\r\nWolf,5,1\r\n=======\r\nWolf,6,1\r\n>>>>>>> main\r\n'],
  ['a.json', '[\n<<<<<<< HEAD\n{"hp":5}\n=======\n{"hp":6}\n>>>>>>> main\n]'],
])('refuses %s with git conflict markers', (name, text) => {
  expect(() => importInto(EMPTY, text, {}, name)).toThrow(`${name}: Line 2 is a git conflict marker`)
})
