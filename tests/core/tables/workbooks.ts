import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { strToU8, unzipSync, zipSync } from 'fflate'
import { openTable } from '../../../src/core/tables/open-table'
import { columnLetters } from '../../../src/core/tables/table'
import { ROOT } from '../../support/files'

export const fixture = (name: string) =>
  readFileSync(join(ROOT, 'tests', 'fixtures', 'tables', `${name}.xlsx`))

export const partOf = (bytes: Uint8Array, name = 'xl/worksheets/sheet1.xml') =>
  Buffer.from(unzipSync(bytes)[name]).toString()

/** The saved values, a row to a line, with `?` for a formula that has none. */
export function savedValues(bytes: Uint8Array, sheet?: string): string[] {
  const file = openTable(bytes, 'a.xlsx')
  return file.sheet(sheet ?? file.sheetNames[0]).rows.map(({ cells }) =>
    Array.from(cells, (cell) => (cell?.type === 'uncomputed' ? '?' : (cell?.text ?? '')))
      .join(',')
      .replace(/,+$/, ''),
  )
}

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')

/** A number, a text, `=FORMULA → SAVED RESULT`, or the cell's own XML. */
function cellXml(value, address: string): string {
  if (value === null) return ''
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`
  if (value.startsWith('<')) return `<c r="${address}">${value}</c>`
  if (!value.startsWith('=')) return `<c r="${address}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`
  const [formula, result = ''] = value.slice(1).split(' → ')
  return `<c r="${address}"${Number.isNaN(Number(result)) ? ' t="str"' : ''}><f>${escaped(formula)}</f><v>${result}</v></c>`
}

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml'
const relations = (items: string) =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${items}</Relationships>`

/** A workbook that any reader opens. `tail` follows the first sheet's rows, and `settings` the list of sheets. */
export function workbook(sheets: Record<string, unknown[][]>, { tail = '', settings = '' } = {}): Buffer {
  const each = (make: (number: number, name: string) => string) =>
    Object.keys(sheets)
      .map((name, index) => make(index + 1, name))
      .join('')
  const parts = {
    '[Content_Types].xml': `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/>${each((n) => `<Override PartName="/xl/worksheets/sheet${n}.xml" ContentType="${TYPE}.worksheet+xml"/>`)}</Types>`,
    '_rels/.rels': relations(
      `<Relationship Id="a" Type="${OFFICE}/officeDocument" Target="xl/workbook.xml"/>`,
    ),
    'xl/_rels/workbook.xml.rels': relations(
      each((n) => `<Relationship Id="s${n}" Type="${OFFICE}/worksheet" Target="worksheets/sheet${n}.xml"/>`),
    ),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${OFFICE}"><sheets>${each((n, name) => `<sheet name="${name}" sheetId="${n}" r:id="s${n}"/>`)}</sheets>${settings}</workbook>`,
  }
  Object.values(sheets).forEach((rows, index) => {
    const xml = rows.map(
      (cells, row) =>
        `<row r="${row + 1}">${cells.map((cell, column) => cellXml(cell, columnLetters(column) + (row + 1))).join('')}</row>`,
    )
    parts[`xl/worksheets/sheet${index + 1}.xml`] =
      `<worksheet ${MAIN}><sheetData>${xml.join('')}</sheetData>${index ? '' : tail}</worksheet>`
  })
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))),
  )
}
