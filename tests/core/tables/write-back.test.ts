import { strFromU8, unzipSync } from 'fflate'
import iconv from 'iconv-lite'
import { readSheet } from 'read-excel-file/node'
import { describe, expect, it } from 'vitest'
import { edited, EMPTY, importInto, STUDIO, textCell, workbookOf, writeBack } from './support'

const TABLE = 'Name,HP,AC,Dmg,Artist\nWolf,55,+2,4–9,done\nRat,8,,3\n'
const { document } = importInto(EMPTY, TABLE)
const tuned = edited(document, ['enemies', 0, 'health'], 60)

describe('CSV', () => {
  const messy =
    'Monsters\r\n\r\nName;HP ;Crit;Dmg;Note\nCafé ogre; 1.200 ;12,5%;"2D6 + 3";"a ""b"";\nc"\r\nRat;8;5%;4–9'

  it.each(['utf-8', 'utf-16le', 'utf-16be'])('changes the bytes of one cell alone in %s', (encoding) => {
    const encode = (text) => iconv.encode(text, encoding, { addBOM: true })
    const imported = importInto(EMPTY, encode(messy)).document
    const after = (path, value) =>
      writeBack(edited(imported, ['enemies', ...path], value), encode(messy)).bytes
    expect(after([0, 'health'], 1350)).toEqual(encode(messy.replace('1.200', '1.350')))
    expect(after([0, 'stats', 'crit'], 0.175)).toEqual(encode(messy.replace('12,5%', '17,5%')))
    expect(after([0, 'damage'], '3d6-1')).toEqual(encode(messy.replace('2D6 + 3', '3D6 - 1')))
    expect(after([1, 'damage'], '5-10')).toEqual(encode(messy.replace('4–9', '5–10')))
  })

  it('writes nothing where nothing has changed, and nothing twice', () => {
    expect(writeBack(document, TABLE)).toMatchObject({ changes: [], skipped: [], text: TABLE })
    const first = writeBack(tuned, TABLE)
    expect(first.changes).toEqual([
      { list: 'enemies', id: 'wolf', name: 'Wolf', field: 'health', cell: 'B2', before: 55, after: 60 },
    ])
    expect(writeBack(first.document, first.text)).toMatchObject({ changes: [], skipped: [] })
    expect(importInto(first.document, first.text).hasChanged).toBe(false)
    expect(writeBack(edited(first.document, ['enemies', 0, 'health'], 55), first.text).text).toBe(TABLE)
  })

  it('writes a formula as its value, and holds back one in error', () => {
    expect(writeBack(edited(document, ['enemies', 1, 'defense'], 'level + 2'), TABLE).text).toBe(
      TABLE.replace(',,', ',+3,'),
    )
    const broken = writeBack(edited(document, ['enemies', 0, 'health'], 'oops'), TABLE, { force: true })
    expect(broken).toMatchObject({ text: TABLE, skipped: [{ cell: 'B2', canForce: false }] })
  })

  it('finds its cells after rows and columns have moved, and after a rename', () => {
    const renamed = edited(tuned, ['enemies', 0], {
      ...tuned.enemies[0],
      id: 'dog',
      name: 'Dog',
      formerIds: ['wolf'],
    })
    const moved = 'New title\nDmg,AC,Name,HP\n3,,Rat,8\n4-9,2,Wolf,55\n'
    expect(writeBack(renamed, moved).text).toBe(moved.replace('55', '60'))
  })

  it('names a rename in a table without ids, and writes it only when told to', () => {
    const renamed = edited(tuned, ['enemies', 0, 'name'], 'Dire Wolf')
    expect(writeBack(renamed, TABLE, { force: true })).toMatchObject({
      text: TABLE.replace('55', '60'),
      skipped: [{ cell: 'A2', before: 'Wolf', after: 'Dire Wolf', canRename: true, isConflict: false }],
    })
    const written = writeBack(renamed, TABLE, { renameRows: true })
    expect(written.text).toBe(TABLE.replace('Wolf,55', 'Dire Wolf,60'))
    expect(writeBack(written.document, written.text)).toMatchObject({
      changes: [],
      skipped: [],
      warnings: [],
    })
    const again = importInto(written.document, written.text.replace('60', '70'))
    expect(again.document.enemies).toMatchObject([
      { id: 'wolf', name: 'Dire Wolf', health: 70 },
      { id: 'rat' },
    ])
  })

  it('never gives two rows of a table without ids one name', () => {
    const named = (...names) => {
      const game = names.reduce((doc, name, at) => edited(doc, ['enemies', at, 'name'], name), document)
      const { text, skipped } = writeBack(game, TABLE, { renameRows: true })
      return [text, skipped.map(({ cell }) => cell)]
    }
    expect(named('Rat', 'Wolf')).toEqual([TABLE, ['A2', 'A3']])
    expect(named('Pup', 'pup')).toEqual([TABLE.replace('Wolf', 'Pup'), ['A3']])
  })

  it('leaves a name that only the file has spelled anew', () => {
    const theirs = TABLE.replace('Wolf', 'WOLF')
    expect(writeBack(document, theirs, { renameRows: true })).toMatchObject({ text: theirs, skipped: [] })
  })

  it('takes a formula for tuned only once it differs from what the file held', () => {
    const imported = importInto(EMPTY, TABLE.replace('55', '40 + 10 * level')).document
    const withoutWolf = TABLE.replace(/Wolf.*\n/, '')
    expect(writeBack(imported, withoutWolf).leftOut).toEqual([])
    const stronger = edited(imported, ['enemies', 0, 'health'], '45 + 10 * level')
    expect(writeBack(stronger, withoutWolf).leftOut).toMatchObject([{ id: 'wolf' }])
  })

  it('overwrites no cell that has changed in the file, unless told to', () => {
    const theirs = TABLE.replace('55', '70').replace('8', '9')
    expect(writeBack(tuned, theirs)).toMatchObject({
      text: theirs,
      skipped: [{ cell: 'B2' }, { cell: 'B3' }],
    })
    expect(writeBack(tuned, theirs, { force: true }).text).toBe(TABLE.replace('55', '60'))
  })

  it('never empties a cell that it could not read', () => {
    const table = TABLE.replace('+2', 'ask Art')
    expect(writeBack(importInto(EMPTY, table).document, table, { force: true }).text).toBe(table)
  })

  it('adds and removes rows only when told to, and keeps a name from becoming a formula', () => {
    const changed = edited(document, ['enemies', 1], { id: 'sum', name: '=1+1', health: 3, damage: 1 })
    expect(writeBack(changed, TABLE)).toMatchObject({
      text: TABLE,
      onlyInProject: [{ id: 'sum' }],
      onlyInFile: [{ id: 'rat' }],
    })
    const written = writeBack(changed, TABLE, { addRows: true, removeRows: true })
    expect(written.text).toBe(TABLE.replace('Rat,8,,3', "'=1+1,3,,1,"))
    expect(importInto(written.document, written.text)).toMatchObject({
      added: [],
      changed: [],
      hasChanged: false,
    })
  })

  it.each(['Name,HP,Dmg,Max\nWolf,5,6,9\n', 'Name,HP,Dmg,Min,Max\nWolf,5,6.5,4,9\n'])(
    'finds nothing to write in %j',
    (table) => {
      expect(writeBack(importInto(EMPTY, table).document, table, { force: true })).toMatchObject({
        changes: [],
        skipped: [],
      })
    },
  )

  it('splits a range over Min and Max columns, and holds back dice', () => {
    const table = 'Name,HP,Min,Max\nWolf,5,4,9\n'
    const imported = importInto(EMPTY, table).document
    expect(writeBack(edited(imported, ['enemies', 0, 'damage'], '4-11'), table).text).toBe(
      table.replace('9', '11'),
    )
    expect(
      writeBack(edited(imported, ['enemies', 0, 'damage'], '2d6'), table, { force: true }),
    ).toMatchObject({ text: table, skipped: [{}, {}] })
  })
})

describe('JSON', () => {
  const text =
    '{\n  // tuned by hand\n  "monsters": [\n    { "id": "wolf", "hp": 55, "dmg": "4-9", "ac": 1.0, "loot": [1, 2] },\n    { "id": "rat", "hp": "8", "dmg": 3 }\n  ]\n}\n'
  const imported = importInto(EMPTY, text, {}, 'game.json').document
  const after = (path, value, options = {}) =>
    writeBack(edited(imported, ['enemies', ...path], value), text, options, 'game.json').text

  it('keeps comments, layout and types', () => {
    expect(after([0, 'health'], 60)).toBe(text.replace('55', '60'))
    expect(after([1, 'health'], 9)).toBe(text.replace('"8"', '"9"'))
  })

  it('adds a missing key, and adds and removes rows when told to', () => {
    const rowsOf = (json) => JSON.parse(json.replace(/\/\/.*/, '')).monsters
    expect(rowsOf(after([1, 'defense'], 2))[1]).toEqual({ id: 'rat', hp: '8', dmg: 3, ac: 2 })
    expect(
      rowsOf(after([0], { id: 'bat', health: 2, damage: 1 }, { addRows: true, removeRows: true })),
    ).toEqual([
      { id: 'rat', hp: '8', dmg: 3 },
      { id: 'bat', hp: 2, dmg: 1 },
    ])
  })
})

describe('XLSX', () => {
  const imported = importInto(EMPTY, STUDIO, {}, 'studio.xlsx').document
  const after = (path, value, options = {}) =>
    writeBack(edited(imported, ['enemies', ...path], value), STUDIO, options, 'studio.xlsx')
  const partsOf = (bytes) =>
    Object.fromEntries(
      Object.entries(unzipSync(bytes)).map(([name, part]) => [name, Buffer.from(part).toString()]),
    )

  it('changes one cell and the result of the formula that reads it, and nothing else', () => {
    const before = partsOf(STUDIO)
    expect(partsOf(after([1, 'health'], 9).bytes)).toEqual({
      ...before,
      'xl/worksheets/sheet1.xml': before['xl/worksheets/sheet1.xml'].replace(
        / t="n"(><f.*<v>)205/,
        (_, formula) => `${formula}206`,
      ),
      'xl/workbook.xml': before['xl/workbook.xml'].replace(/(<calcPr[^>]*)\/>/, '$1 fullCalcOnLoad="1"/>'),
      'xl/worksheets/sheet2.xml': before['xl/worksheets/sheet2.xml'].replace(
        /(<c r="C5" s="\d+") t="n"><v>8/,
        '$1><v>9',
      ),
    })
  })

  it('overwrites a formula only when told to, and a merged cell never', async () => {
    expect(after([2, 'health'], 120)).toMatchObject({
      changes: [],
      skipped: [{ cell: 'Monsters!C6', canForce: true }],
    })
    expect((await readSheet(after([2, 'health'], 120, { force: true }).bytes, 'Monsters'))[5][2]).toBe(120)
    expect(after([0, 'tier'], 2, { force: true })).toMatchObject({
      changes: [],
      skipped: [{ canForce: false }],
    })
  })

  it('writes text, empty cells and new rows so that another reader finds them', async () => {
    const rat = { ...imported.enemies[1], defense: 4, damage: '2-5' }
    const enemies = [...imported.enemies.with(1, rat), { id: 'x', name: '<b> & =1', health: 3, damage: 1 }]
    const rows = await readSheet(after([], enemies, { addRows: true }).bytes, 'Monsters')
    expect(rows[4].slice(2, 5)).toEqual([8, 4, '2-5'])
    expect(rows[8].slice(0, 5)).toEqual(['<b> & =1', null, 3, null, 1])
  })

  it("drops Excel's index of formulas along with a formula", () => {
    const rows = `<row>${['Name', 'HP', 'Dmg'].map(textCell).join('')}</row><row>${textCell('Rat')}<c><f>4*2</f><v>8</v></c><c><v>1</v></c></row>`
    const workbook = workbookOf(rows, {
      'xl/calcChain.xml': '<calcChain><c r="B2"/></calcChain>',
      '[Content_Types].xml': '<Types><Override PartName="/xl/calcChain.xml"/></Types>',
      'xl/_rels/workbook.xml.rels':
        '<Relationships><Relationship Id="a" Type="x/worksheet" Target="sheet.xml"/><Relationship Id="b" Type="x/calcChain" Target="calcChain.xml"/></Relationships>',
    })
    const project = edited(importInto(EMPTY, workbook).document, ['enemies', 0, 'health'], 9)
    expect(JSON.stringify(partsOf(writeBack(project, workbook, { force: true }).bytes))).not.toContain(
      'calcChain',
    )
  })
})

it('keeps a flag of a workbook a flag', () => {
  const header = ['id', 'turns', 'lasting'].map(textCell).join('')
  const book = workbookOf(
    `<row>${header}</row><row>${textCell('burn')}<c><v>2</v></c><c t="b"><v>1</v></c></row>`,
  )
  const { document } = importInto(EMPTY, book, { list: 'statuses' }, 'a.xlsx')
  const { bytes } = writeBack(edited(document, ['statuses', 0, 'lasting'], false), book, {}, 'a.xlsx')
  expect(strFromU8(unzipSync(bytes)['xl/sheet.xml'])).toContain('t="b"><v>0</v>')
})
