import { readdirSync, readFileSync } from 'node:fs'
import fc from 'fast-check'
import iconv from 'iconv-lite'
import Papa from 'papaparse'
import { describe, expect, it } from 'vitest'
import { scanRecords } from '../../../src/core/tables/csv/scan'
import { openTable } from '../../../src/core/tables/open-table'
import { readJson } from '../../support/files'
import { sharedPath, withoutShared } from '../../support/shared'
import { EMPTY, importInto } from './support'

const CLEAN = 'Name,HP,To Hit,Dmg,Crit\nWolf,55,3,4-9,0.15\nCafé ogre,1200,-1,2d6+3,0.25\n'
const ENEMIES = [
  { id: 'wolf', name: 'Wolf', health: 55, accuracy: 3, damage: '4-9', stats: { crit: 0.15 } },
  { id: 'cafe-ogre', name: 'Café ogre', health: 1200, accuracy: -1, damage: '2d6+3', stats: { crit: 0.25 } },
]
const SEMICOLONS = CLEAN.replaceAll(',', ';').replaceAll('0.', '0,')

describe('a file as people save it', () => {
  it.each(
    Object.entries({
      clean: CLEAN,
      'semicolons and decimal commas': SEMICOLONS.replace('1200', '1.200'),
      'a thousands separator': CLEAN.replace('1200', '"1,200"'),
      tabs: CLEAN.replaceAll(',', '\t'),
      'a byte order mark': `\ufeff${CLEAN}`,
      'UTF-16': iconv.encode(CLEAN, 'utf-16le', { addBOM: true }),
      'decomposed accents': CLEAN.normalize('NFD'),
      'old Mac line ends': CLEAN.replaceAll('\n', '\r'),
      'mixed line ends': CLEAN.replace('\n', '\r\n').trimEnd(),
      'a title': `Monsters, second pass\nExported,2024-01-05\n,,,,\n${CLEAN}`,
      'a separator line': `sep=;\n${SEMICOLONS}`,
      'empty rows': `${CLEAN.replaceAll('\n', '\n \n')},,,,\n`,
      'stray spaces': CLEAN.replaceAll(',', ' , ').replace('1200', '"1,200"'),
      'other spellings':
        'NAME,hit_points,Attack Bonus,damage,CRIT\nWolf,55,+3,4–9,15%\nCafé ogre,1200,−1,2D6 + 3,1/4\n',
      'ragged rows': CLEAN.replace('Crit', 'Crit,Notes').replace('0.25', '0.25,,,'),
      'a row of totals': `${CLEAN}Total,1255,2,,0.4\n`,
      'a Markdown table': `\`\`\`\n${CLEAN.replaceAll(',', ' | ').replace('\n', '\n---|---|---|---|---\n')}\`\`\`\n`,
    }),
  )('gives the same rows with %s', (_, contents) => {
    expect(importInto(EMPTY, contents).document.enemies).toEqual(ENEMIES)
  })

  it('gives the same rows with no header, through the saved mapping', () => {
    const { document } = importInto(EMPTY, CLEAN)
    const headless = CLEAN.replace(/.*\n/, '')
    expect(importInto({ ...document, enemies: [] }, headless, { force: true }).document.enemies).toEqual(
      ENEMIES,
    )
  })

  it('names the row of a quote that is never closed', () => {
    expect(() => importInto(EMPTY, CLEAN.replace('Wolf', '"Wolf'))).toThrow('table.csv: Row 2 has a quote')
  })
})

it('reads whatever another CSV library writes', () => {
  const field = fc.string({ unit: fc.constantFrom('a', ' ', '"', ',', ';', '\n', '\r\n', 'é') })
  fc.assert(
    fc.property(fc.array(fc.array(field)), fc.constantFrom(',', ';', '\t'), (fields, delimiter) => {
      const rows = fields.map((row) => ['x', ...row])
      const text = rows.map((row) => Papa.unparse([row], { delimiter })).join('\n')
      expect([...scanRecords(text, delimiter)].map((record) => record.fields.map((one) => one.text))).toEqual(
        rows,
      )
    }),
    { seed: 7 },
  )
})

describe.skipIf(withoutShared)('csv-spectrum', () => {
  it('reads every file right', () => {
    const names = readdirSync(sharedPath('data/csv-spectrum')).filter((name) => name.endsWith('.csv'))
    expect(names.length).toBeGreaterThan(10)
    for (const name of names) {
      const path = sharedPath('data/csv-spectrum', name)
      // Some copies of the suite have lost their carriage returns to git, though the answers keep theirs.
      const text = readFileSync(path, 'utf8').replace(/\r?\n/g, name.includes('crlf') ? '\r\n' : '\n')
      const [header, ...rows] = openTable(Buffer.from(text), name).sheet('').rows
      const objects = rows.map(({ cells }) =>
        Object.fromEntries(cells.map((cell, index) => [header.cells[index].text, cell.text])),
      )
      expect(objects, name).toEqual(readJson(path.replace(/csv$/, 'json')))
    }
  })
})
