import { strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { readWithLibreOffice, withoutLibreOffice } from '../../support/libreoffice'
import { edited, EMPTY, importInto, writeBack } from './support'
import { fixture, partOf, savedValues, workbook } from './workbooks'

const HEADER = ['Name', 'HP', 'Damage']
const ALL = { addRows: true, removeRows: true }

function after(bytes, change, options = {}) {
  const { document } = importInto(EMPTY, bytes, {}, 'a.xlsx')
  return writeBack(
    edited(document, ['enemies'], change(document.enemies)),
    bytes,
    { ...ALL, ...options },
    'a.xlsx',
  )
}
const tune = (id, values) => (rows) => rows.map((row) => (row.id === id ? { ...row, ...values } : row))
const drop =
  (...ids) =>
  (rows) =>
    rows.filter(({ id }) => !ids.includes(id))
const add = (count) => (rows) => [
  ...rows,
  ...Array.from({ length: count }, (_, n) => ({ id: `imp-${n}`, name: `Imp ${n}`, health: 5, damage: 2 })),
]
const imps = (count, rest = (_n) => '') => Array.from({ length: count }, (_, n) => `Imp ${n},5,2${rest(n)}`)

const shared = () =>
  workbook({
    Enemies: [
      HEADER,
      ['Wolf', 40, '<f t="shared" ref="C2:C4" si="0">B2/10</f><v>4</v>'],
      ['Bear', 90, '<f t="shared" si="0"/><v>9</v>'],
      ['Rat', 10, '<f t="shared" si="0"/><v>1</v>'],
    ],
  })

const withTotals = () =>
  workbook(
    {
      Enemies: [
        [...HEADER, 'So far'],
        ['Wolf', 40, 4, '=SUM(B$2:B2) → 40'],
        ['Bear', 90, 9, '=SUM(B$2:B3) → 130'],
        [],
        ['Total', '=SUM(B2:B3) → 130'],
      ],
      'Sum up': [
        ['=Enemies!B5*2 → 260', '=MAX(health) → 90', '=COUNT(Enemies!B:B) → 3', '="B5"&Enemies!A3 → B5Bear'],
      ],
    },
    {
      tail: '<autoFilter ref="A1:D3"/><mergeCells><mergeCell ref="C5:D5"/></mergeCells><dataValidations><dataValidation type="whole" sqref="B2:B3"><formula1>$B$5</formula1></dataValidation></dataValidations>',
      settings: '<definedNames><definedName name="health">Enemies!$B$2:$B$3</definedName></definedNames>',
    },
  )

const FORMULAS = {
  'INT(Enemies!B2*1.15)': '115',
  'ROUND(Enemies!B2*1.005/100,2)': '1.01',
  'ROUND(-Enemies!B2/40,0)+INT(-Enemies!B2/40)': '-6',
  'ROUNDUP(Enemies!B2*1.1,0)': '110',
  'MAX(Enemies!B2:B3)-MIN(Enemies!B2:B3)': '10',
  'VLOOKUP("wolf",Enemies!A:C,2,FALSE)': '100',
  'INDEX(Enemies!A2:A3,MATCH(100,Enemies!B2:B3,0))': 'Wolf',
  'SUMIFS(Enemies!C2:C3,Enemies!B2:B3,">95")': '4',
  'IF(Enemies!B2>50,"big & bad","small")': 'big & bad',
  'Enemies!B2>50': 'TRUE',
  '1/(Enemies!B2-100)': '#DIV/0!',
  'IFERROR(A11,7)': '7',
  'A1*2': '230',
  'INDIRECT("Enemies!B"&2)': '100',
  'Enemies!B2*rate': '50',
  'Enemies!C2&"-"&Enemies!B2': '4-100',
}
const manyFormulas = () =>
  workbook(
    {
      Enemies: [HEADER, ['Wolf', 40, 4], ['Bear', 90, 9]],
      Sums: Object.keys(FORMULAS).map((formula) => [`=${formula} → 1`]),
    },
    { settings: '<definedNames><definedName name="rate">0.5</definedName></definedNames>' },
  )

/** Each workbook as it is written, and what its sheets must then hold. */
const CASES = {
  'a formula on a tuned cell': [
    () => after(fixture('stale-values'), tune('bear', { health: 200 })),
    ['Wolf,40,4', 'Bear,200,20', 'Rat,10,1'],
  ],
  'an array formula on a tuned cell': [
    () => after(fixture('array-formula'), tune('bear', { health: 200 })),
    ['Wolf,40,4', 'Bear,200,20', 'Rat,10,1'],
  ],
  'a shared formula on a tuned cell': [
    () => after(shared(), tune('rat', { health: 70 })),
    ['Wolf,40,4', 'Bear,90,9', 'Rat,70,7'],
  ],
  'the first cell of a shared formula forced': [
    () =>
      after(shared(), (rows) => tune('rat', { health: 70 })(tune('wolf', { damage: 6 })(rows)), {
        force: true,
      }),
    ['Wolf,40,6', 'Bear,90,9', 'Rat,70,7'],
  ],
  'the first row of a shared formula removed': [
    () => after(shared(), drop('wolf')),
    ['Bear,90,9', 'Rat,10,1'],
  ],
  'results that a script saved as 0': [
    () => after(fixture('zero-cache'), tune('rat', { health: 30 })),
    ['Wolf,40,4,4', 'Bear,90,9,9', 'Rat,30,1,3'],
  ],
  'the first row of a merge removed': [
    () => after(fixture('remove-merged'), drop('wolf')),
    ['Bear,90,9,2', 'Rat,10,1,3', 'Ogre,200,20,3'],
  ],
  'a whole merge removed': [
    () => after(fixture('remove-merged'), drop('wolf', 'bear', 'ogre')),
    ['Rat,10,1,3'],
  ],
  'rows added to a table with totals': [
    () => after(fixture('table-ref'), add(5)),
    ['Wolf,40,4,80', 'Bear,90,9,180', 'Rat,10,1,20', ...imps(5, () => ',10'), 'Total,165'],
  ],
  'rows added among dragged formulas': [
    () => after(fixture('dragged-formulas'), add(5)),
    ['Wolf,40,4,WOLF', 'Bear,90,9,BEAR', 'Rat,10,1,RAT', ...imps(5, (n) => `,IMP ${n}`)],
  ],
  'rows added above a sum': [
    () => after(withTotals(), add(2)),
    ['Wolf,40,4,40', 'Bear,90,9,130', ...imps(2, (n) => `,${135 + 5 * n}`), 'Total,140'],
    { 'Sum up': ['280,90,5,B5Bear'] },
  ],
  'a row removed beside another table': [
    () =>
      after(
        workbook({ Enemies: [HEADER, ['Wolf', 40, 4], ['Bear', 90, 9, null, 'Rate'], ['Rat', 10, 1]] }),
        drop('bear'),
      ),
    ['Wolf,40,4', ',,,,Rate', 'Rat,10,1'],
  ],
  'the usual functions': [
    () => after(manyFormulas(), tune('wolf', { health: 100 })),
    ['Wolf,100,4', 'Bear,90,9'],
    { Sums: Object.values(FORMULAS) },
  ],
}

it.each(Object.entries(CASES))('saves the right values after %s', (_, [write, records, others = {}]) => {
  const { bytes, warnings } = write()
  expect(savedValues(bytes).slice(1)).toEqual(records)
  for (const [sheet, rows] of Object.entries(others)) expect(savedValues(bytes, sheet)).toEqual(rows)
  expect(warnings).toEqual([])
})

/** LibreOffice cannot read the bare `[HP]` of the fixture's total, with or without our changes. */
function withTableNamed(bytes) {
  const sheet = strToU8(partOf(bytes).replace('109,[HP]', '109,Foes[HP]'))
  return partOf(bytes).includes('109,[HP]')
    ? zipSync({ ...unzipSync(bytes), 'xl/worksheets/sheet1.xml': sheet })
    : bytes
}

it.skipIf(withoutLibreOffice)('writes workbooks in which LibreOffice works out the same values', () => {
  const cases = Object.values(CASES)
  const sheets = readWithLibreOffice(
    Object.fromEntries(cases.map(([write], index) => [`case${index}`, withTableNamed(write().bytes)])),
  )
  const lines = (csv) =>
    csv
      .split(/\r?\n/)
      .map((line) => line.replace(/,+$/, ''))
      .filter(Boolean)
  Object.entries(CASES).forEach(([title, [, records, others = {}]], index) => {
    const first = Object.keys(sheets).find(
      (name) => name.startsWith(`case${index}-`) && sheets[name].startsWith('Name'),
    )
    // CSV has a merged value in its first row alone.
    const unmerged = records.map((record) => record.replace('Ogre,200,20,3', 'Ogre,200,20'))
    expect.soft(lines(sheets[first]).slice(1), title).toEqual(unmerged)
    for (const [sheet, rows] of Object.entries(others))
      expect.soft(lines(sheets[`case${index}-${sheet}`]), title).toEqual(rows)
  })
})

describe('formulas', () => {
  it('leaves a cell of an array formula alone, even when forced, and names it', () => {
    expect(after(fixture('array-formula'), tune('bear', { damage: 12 }), { force: true })).toMatchObject({
      changes: [],
      skipped: [{ id: 'bear', reason: 'it is part of an array formula', canForce: false }],
    })
  })

  it('drops the saved results that it cannot work out, and only where the edit reaches them', () => {
    const sums = [
      [
        '=IFERROR(STUDIO_CURVE(Enemies!B2),0) → 5',
        '=A1+1 → 6',
        '=STUDIO_CURVE(Enemies!B3) → 8',
        '=C1+Enemies!B2 → 48',
        '=[1]Other!A1*Enemies!B2 → 3',
      ],
    ]
    const { bytes, warnings } = after(
      workbook({ Enemies: [HEADER, ['Wolf', 40, 4], ['Bear', 90, 9]], Sums: sums }),
      tune('wolf', { health: 50 }),
    )
    expect(savedValues(bytes, 'Sums')).toEqual(['?,?,8,58,?'])
    expect(warnings).toEqual([expect.stringContaining('Sums!A1, Sums!B1, Sums!E1')])
  })

  it('saves the results in the file itself', () => {
    expect(partOf(after(fixture('stale-values'), tune('bear', { health: 200 })).bytes)).toContain(
      '<f>B3/10</f><v>20</v>',
    )
    expect(partOf(after(fixture('table-ref'), add(1)).bytes)).toMatch(/<c r="D5"><f>[^<]+<\/f><v>10<\/v>/)
  })

  it("refuses to empty a row that another record's formula reads", () => {
    const bytes = workbook({ Enemies: [HEADER, ['Wolf', 40, 4], ['Bear', '=B2*2 → 80', 9]] })
    expect(() => after(bytes, drop('wolf'))).toThrow('Row 2 cannot be removed, as the formula in B3 reads it')
  })
})

describe('added rows', () => {
  it('become part of the table, its filter and its rules', () => {
    expect(partOf(after(fixture('table-ref'), add(5)).bytes, 'xl/tables/table1.xml')).toMatch(
      /ref="A1:D10".*autoFilter ref="A1:D9"/,
    )
    expect(partOf(after(withTotals(), add(2)).bytes)).toMatch(
      /ref="A1:D5".*ref="C7:D7".*sqref="B2:B5"><formula1>\$B\$7/,
    )
  })

  it('take the rows that formulas were dragged into, and move nothing', () => {
    const sheet = partOf(after(fixture('dragged-formulas'), add(5)).bytes)
    expect(sheet).toMatch(/<c r="A5"[^>]*><is><t[^>]*>Imp 0/)
    expect(sheet).not.toContain('r="201"')
  })
})
