import { describe, expect, it } from 'vitest'
import { edited, EMPTY, importInto, writeBack } from './support'

const table = (wolf, rat = 8) => `Name,HP,Dmg\nWolf,${wolf},3\nRat,${rat},1\n`
const healths = ({ enemies }) => enemies.map(({ health }) => health)
const imported = () => importInto(EMPTY, table(55)).document
const tuned = (document, row, health) => edited(document, ['enemies', row, 'health'], health)

describe('a value that both sides have changed', () => {
  it.each([60, '50 + 10', '50 + 5'])('stays %s, and is named each time until it is settled', (mine) => {
    const first = importInto(tuned(imported(), 0, mine), table(70, 9))
    expect(healths(first.document)).toEqual([mine, 9])
    for (const { conflicts } of [first, importInto(first.document, table(70, 9))])
      expect(conflicts).toMatchObject([{ id: 'wolf', field: 'health', before: mine, after: 70 }])
    expect(writeBack(first.document, table(70, 9)).text).toBe(table(70, 9))
    expect(healths(importInto(first.document, table(70, 9), { force: true }).document)).toEqual([70, 9])
  })

  it('goes the way that is chosen for it, and a kept value is then written back', () => {
    const before = tuned(tuned(imported(), 0, 60), 1, 10)
    const [wolf, rat] = importInto(before, table(70, 9)).conflicts
    const { document } = importInto(before, table(70, 9), {
      sides: { [wolf.key]: 'project', [rat.key]: 'file' },
    })
    expect(healths(document)).toEqual([60, 9])
    expect(importInto(document, table(70, 9)).conflicts).toEqual([])
    expect(writeBack(document, table(70, 9)).text).toBe(table(60, 9))
  })

  it('is no conflict where they agree', () => {
    expect(importInto(tuned(imported(), 0, 70), table(70))).toMatchObject({ conflicts: [], changed: [] })
  })
})

describe('a row that was deleted from the project', () => {
  const without = () => edited(imported(), ['enemies', 0], undefined)

  it('stays deleted through imports and write-backs, until it is asked for', () => {
    let document = without()
    for (const step of [importInto, writeBack, importInto]) document = step(document, table(55)).document
    expect(healths(document)).toEqual([8])
    expect(healths(importInto(document, table(55), { force: true }).document)).toEqual([8, 55])
  })

  it('is a conflict once the file has changed it, and is then not removed from the file', () => {
    const { document, conflicts } = importInto(without(), table(70))
    expect([healths(document), conflicts.map(({ id }) => id)]).toEqual([[8], ['wolf']])
    expect(writeBack(document, table(70), { removeRows: true }).text).toBe(table(70))
  })
})

describe('the answer to a question is kept, and write-back honours it', () => {
  it.each([
    [
      'a scale',
      'Name,HP,Dmg,Fire Resist\nImp,5,1,25\n',
      { scales: [{ column: 'Fire Resist', scale: 'percent' }] },
      ['resist', 'fire'],
      0.4,
      ['25', '40'],
    ],
    [
      'a decimal mark',
      'Name,HP,Dmg\nDrache,1.200,30\n',
      { decimal: ',' },
      ['health'],
      1500,
      ['1.200', '1.500'],
    ],
    [
      'a meaning',
      'Name,HP,Dmg,Def\nImp,5,1,2\n',
      { columns: [{ column: 'Def', as: 'rating' }] },
      ['rating'],
      7,
      ['2', '7'],
    ],
    [
      'an encoding',
      'Name,HP,Dmg\n\xAFo\xB3nierz,5,1\n',
      { encoding: 'windows-1250' },
      ['health'],
      6,
      ['5', '6'],
    ],
  ])('%s', (_, text, answer, path, value, [before, after]) => {
    const file = Buffer.from(text, 'latin1')
    expect(importInto(EMPTY, file).questions).toHaveLength(1)
    const { document } = importInto(EMPTY, file, answer)
    const written = writeBack(edited(document, ['enemies', 0, ...path], value), file)
    expect(written.bytes.toString('latin1')).toBe(text.replace(before, after))
    expect(importInto(written.document, written.bytes)).toMatchObject({
      questions: [],
      changed: [],
      hasChanged: false,
    })
  })
})
