import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { ROOT } from '../../support/files'
import { edited, EMPTY, importInto, writeBack } from './support'

const csv = (...lines) => `${lines.join('\n')}\n`
const healths = ({ enemies }) => enemies.map(({ health }) => health)
const tuned = (document, row, health) => edited(document, ['enemies', row, 'health'], health)

describe('two tables for one list', () => {
  const workbook = readFileSync(join(ROOT, 'tests', 'fixtures', 'tables', 'two-sheets.xlsx'))

  it('each keep their own Wolf, and write back to their own sheet', () => {
    const first = importInto(EMPTY, workbook, { sheet: 'Act 1' }, 'acts.xlsx')
    const { document, messages } = importInto(first.document, workbook, { sheet: 'Act 2' }, 'acts.xlsx')
    expect(document.enemies.filter(({ name }) => name === 'Wolf').map(({ id }) => id)).toEqual([
      'wolf',
      'wolf-2',
    ])
    expect(document.enemies[0]).toEqual(first.document.enemies[0])
    expect(messages).toContain('is named like a row of acts.xlsx (Act 1)')
    expect(writeBack(document, workbook, {}, 'acts.xlsx')).toMatchObject({ changes: [], skipped: [] })

    const second = document.enemies.findIndex(({ id }) => id === 'wolf-2')
    const { changes } = writeBack(tuned(document, second, 99), workbook, {}, 'acts.xlsx')
    expect(changes).toMatchObject([{ id: 'wolf-2', cell: expect.stringMatching(/^Act 2!/), after: 99 }])
  })

  it('are one where the second is a copy, and otherwise the way to replace the first is named', () => {
    const table = csv('Name,HP,Dmg', 'Wolf,10,2')
    const document = tuned(importInto(EMPTY, table).document, 0, 99)
    expect(healths(importInto(document, table, {}, 'copy.csv').document)).toEqual([99])
    const other = importInto(document, table.replace('10', '20'), {}, 'other.csv')
    expect([healths(other.document), other.messages]).toEqual([[99, 20], expect.stringContaining('relink')])
  })

  it('may give different columns of one row', () => {
    const [body, skill] = [csv('Name,HP,Dmg', 'Wolf,10,2'), csv('Name,AC', 'Wolf,3')]
    const { document } = importInto(importInto(EMPTY, body).document, skill, {}, 'skill.csv')
    expect(document.enemies).toEqual([{ id: 'wolf', name: 'Wolf', health: 10, damage: 2, defense: 3 }])
    const after = edited(tuned(document, 0, 11), ['enemies', 0, 'defense'], 4)
    expect(writeBack(after, body).text).toBe(csv('Name,HP,Dmg', 'Wolf,11,2'))
    expect(writeBack(after, skill, {}, 'skill.csv').text).toBe(csv('Name,AC', 'Wolf,4'))
  })
})

describe('rows that have moved', () => {
  it.each([
    ['Name,Zone,HP,Damage', 'Sword,Forest,10,1d4', 'Sword+,Cave,10,2d6'],
    ['Name,Tier,HP,Damage', 'Goblin,1,10,1d4', 'Goblin,2,10,1d4'],
    ['Name,Zone,HP,Damage', 'Goblin,Forest,10,1d4', 'Goblin,Cave,10,1d4'],
    ['Name,HP,Damage', 'Goblin,10,1d4', 'Goblin,10,2d6'],
    ['id,Name,HP,Damage', 'a,Goblin,10,1d4', 'b,Goblin,10,1d4'],
  ])('%s / %s / %s are known again', (header, first, second) => {
    const document = tuned(importInto(EMPTY, csv(header, first, second)).document, 0, 99)
    const swapped = csv(header, second, first)
    expect(writeBack(document, swapped).text).toBe(csv(header, second, first.replace(',10,', ',99,')))
    expect(importInto(document, swapped)).toMatchObject({ added: [], changed: [], conflicts: [] })
  })

  it('get their own values, however the file and the project are sorted', () => {
    const rows = ['Goblin', 'Goblin+', 'goblin'].flatMap((name) =>
      ['Cave', 'Bog'].map((zone) => `${name},${zone}`),
    )
    const table = (order, health) =>
      csv('Name,Zone,HP,Dmg', ...order.map((at) => `${rows[at]},${health(at)},1`))
    const places = [...rows.keys()]
    const { document } = importInto(
      EMPTY,
      table(places, () => 10),
    )
    const orders = fc.shuffledSubarray(places, { minLength: places.length })
    fc.assert(
      fc.property(orders, orders, (inFile, inProject) => {
        const enemies = inProject.map((at) => ({ ...document.enemies[at], health: 20 + at }))
        const { text } = writeBack(
          { ...document, enemies },
          table(inFile, () => 10),
        )
        expect(text).toBe(table(inFile, (at) => 20 + at))
      }),
      { seed: 1, numRuns: 20 },
    )
  })

  it('are not written where nothing tells them apart, and the doubt is named', () => {
    const { document } = importInto(EMPTY, csv('Name,HP,Dmg', 'Goblin,10,1', 'Goblin,10,2'))
    const table = csv('Name,HP,Dmg', 'Goblin,10,3', 'Goblin,10,4')
    const { text, warnings, leftOut } = writeBack(tuned(document, 0, 99), table)
    expect([text, leftOut.length]).toEqual([table, 1])
    expect(warnings.join()).toContain('nothing shows which it is')
  })

  it('follow a change of id in the project, even when a new row takes the old id', () => {
    const table = csv('Name,HP,Dmg', 'Wolf,10,1')
    const { document } = importInto(EMPTY, table)
    const enemies = [
      { id: 'wolf', health: 5, damage: 1 },
      { ...document.enemies[0], id: 'hound', formerIds: ['wolf'], health: 12 },
    ]
    expect(writeBack({ ...document, enemies }, table).text).toBe(csv('Name,HP,Dmg', 'Wolf,12,1'))
  })

  it('are not written under a new name until an import has confirmed it', () => {
    const document = tuned(importInto(EMPTY, csv('Name,HP,Dmg', 'Wolf,10,1d6')).document, 0, 12)
    const renamed = csv('Name,HP,Dmg', 'Hound,10,1d6')
    expect(writeBack(document, renamed).text).toBe(renamed)
    const confirmed = importInto(document, renamed).document
    expect(healths(confirmed)).toEqual([12])
    expect(writeBack(confirmed, renamed).text).toBe(csv('Name,HP,Dmg', 'Hound,12,1d6'))
  })
})

describe('one table for two lists', () => {
  const table = csv('name,hp,damage', 'Wolf,10,3')
  const both = () => importInto(importInto(EMPTY, table).document, table, { list: 'weapons' }).document

  it('feeds both when it is imported again', () => {
    const { document } = importInto(both(), csv('name,hp,damage', 'Wolf,10,7'), { list: undefined })
    expect([document.enemies[0].damage, document.weapons[0].damage]).toEqual([7, 7])
  })

  it('is not written where the two want different values in one cell', () => {
    const document = edited(edited(both(), ['enemies', 0, 'damage'], 4), ['weapons', 0, 'damage'], 5)
    const { text, skipped } = writeBack(document, table, { force: true })
    expect(text).toBe(table)
    expect(skipped[0]).toMatchObject({ isConflict: true, reason: expect.stringContaining('another list') })
  })
})
