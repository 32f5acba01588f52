import { strToU8, Unzip, unzipSync, zipSync } from 'fflate'
import { expect, it } from 'vitest'
import { openTable } from '../../../src/core/tables/open-table'
import { readDirectory } from '../../../src/core/tables/xlsx/zip'
import { EMPTY, importInto, STUDIO } from './support'
import { fixture, partOf, savedValues, workbook } from './workbooks'

it.each([
  ['float-noise', 'health', [115]],
  ['button-merge', 'tier', [2, 2, 3, 3]],
  ['zero-cache', 'defense', [4, 9, 1]],
  ['cdata', 'name', ['Wolf']],
  ['part-case', 'name', ['Wolf']],
])('reads %s as the sheet shows it', (name, field, values) => {
  expect(importInto(EMPTY, fixture(name), {}, 'a.xlsx').document.enemies.map((row) => row[field])).toEqual(
    values,
  )
})

it('says which rows and columns are hidden', () => {
  const file = openTable(fixture('hidden-column'), 'a.xlsx')
  const { rows, hiddenColumns } = file.sheet(file.sheetNames[0])
  expect([rows.map(({ hidden }) => hidden), hiddenColumns]).toEqual([[false, false, true], new Set([1])])
})

it('works out the formulas that a script saved with no result, and trusts those that have one', () => {
  const sheets = {
    A: [[4, '=B!A1*A1', '=B1+1', '=STUDIO_CURVE(A1)', '=A1 → 7', '=STUDIO_CURVE(A1) → 0']],
    B: [['=2+1']],
  }
  expect(savedValues(workbook(sheets))).toEqual(['4,12,13,?,7,0'])
})

it('does not take a placeholder for the result of a formula that it cannot work out', () => {
  const bytes = workbook(
    { A: [[4, '=STUDIO_CURVE(A1) → 0', '=B1+1 → 0', '=A1 → 0']] },
    { settings: '<calcPr fullCalcOnLoad="1"/>' },
  )
  expect(savedValues(bytes)).toEqual(['4,?,?,4'])
})

it('reads any spelling of the parts and of their XML', () => {
  const bytes = workbook({
    'a>b': [
      ['Wolf', 4],
      ['Rat', 5],
    ],
  })
  const { 'xl/worksheets/sheet1.xml': _, ...parts } = unzipSync(bytes)
  const sheet = partOf(bytes)
    .replace('Wolf', '<![CDATA[<Wolf> &amp; </t>]]>')
    .replace('<row r="2">', '<!-- <row r="9"/> -->$&')
  const relations = partOf(bytes, 'xl/_rels/workbook.xml.rels').replace(
    'worksheets/sheet1',
    '../xl/./my%20sheet',
  )
  const odd = zipSync({
    ...parts,
    'XL\\My Sheet.xml': strToU8(sheet),
    'xl/_rels/workbook.xml.rels': strToU8(relations),
  })
  expect(savedValues(odd, 'a>b')).toEqual(['<Wolf> &amp; </t>,4', 'Rat,5'])
})

it('holds a block merged both ways for each of its rows', () => {
  const bytes = workbook(
    {
      A: [
        [2, null, 'Wolf'],
        [null, 9, 'Bear'],
      ],
    },
    { tail: '<mergeCells><mergeCell ref="A1:B2"/></mergeCells>' },
  )
  expect(savedValues(bytes)).toEqual(['2,,Wolf', '2,,Bear'])
})

it("knows each part's size before unpacking it, which fflate's Unzip does not for LibreOffice's files", () => {
  const sizes = []
  new Unzip(({ originalSize }) => sizes.push(originalSize)).push(STUDIO, true)
  expect(sizes).toContain(undefined)
  expect([...readDirectory(STUDIO).values()].map(({ size }) => size)).toEqual(
    Object.values(unzipSync(STUDIO)).map(({ length }) => length),
  )
})
