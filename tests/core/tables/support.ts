import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { strToU8, zipSync } from 'fflate'
import { applyChanges } from '../../../src/core/project/edits'
import { planFileImport } from '../../../src/core/tables/import/import-file'
import { saveMappingChanges } from '../../../src/core/tables/mapping'
import { planWriteBack } from '../../../src/core/tables/write-back/plan-file'
import { ROOT } from '../../support/files'

export const EMPTY = { format: 1, rules: { preset: '2d10' } }

/** Saved by LibreOffice: three sheets, with a title, styles, formulas, a merged cell, an error and a date. */
export const STUDIO_FILE = join(ROOT, 'tests', 'fixtures', 'tables', 'studio.xlsx')
export const STUDIO = readFileSync(STUDIO_FILE)

export function importInto(before, contents, choices = {}, name = 'table.csv') {
  const file = { name, link: name, bytes: Buffer.from(contents) }
  const { preview, changes } = planFileImport(before, file, { list: 'enemies', ...choices })
  const messages = [...preview.leftOut, ...preview.doubts].map(({ message }) => message).join('\n')
  return { ...preview, messages, document: applyChanges(before, changes) }
}

export function writeBack(before, contents, options = {}, name = 'table.csv') {
  const { report, bytes, mappings } = planWriteBack(before, name, Buffer.from(contents), options)
  const document = applyChanges(before, saveMappingChanges(before, mappings))
  const written = Buffer.from(bytes ?? contents)
  return { ...report, document, bytes: written, text: written.toString() }
}

export function edited(document, path, value) {
  return applyChanges(document, [value === undefined ? { op: 'remove', path } : { op: 'set', path, value }])
}

/** The smallest workbook that holds these `<row>` elements. */
export function workbookOf(rows: string, otherParts = {}) {
  const parts = {
    'xl/workbook.xml': '<workbook><sheets><sheet name="Sheet1" r:id="a"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels':
      '<Relationships><Relationship Id="a" Type="x/worksheet" Target="sheet.xml"/></Relationships>',
    'xl/sheet.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    ...otherParts,
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])))
}

export const textCell = (text: string) => `<c t="inlineStr"><is><t>${text}</t></is></c>`
