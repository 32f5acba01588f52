import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { strToU8, zipSync } from 'fflate'
import { applyChanges } from '../../../src/core/project/edits'
import { planFileImport } from '../../../src/core/tables/import/import-file'
import { withMappings } from '../../../src/core/tables/mapping'
import { planWriteBack } from '../../../src/core/tables/write-back/plan-file'
import { ROOT } from '../../support/files'

export const EMPTY = { format: 1, rules: { preset: '2d10' } }

/** Saved by LibreOffice: three sheets, with a title, styles, formulas, a merged cell, an error and a date. */
export const STUDIO_FILE = join(ROOT, 'tests', 'fixtures', 'tables', 'studio.xlsx')
export const STUDIO = readFileSync(STUDIO_FILE)

/** A test's project carries its links under `imports`, so that one value stands for the whole folder. */
function linked({ imports = [], ...document }) {
  return { document, mappings: imports }
}

function withLinks(document, made) {
  const imports = withMappings(document.imports ?? [], JSON.parse(JSON.stringify(made)))
  return JSON.stringify(imports) === JSON.stringify(document.imports ?? [])
    ? document
    : { ...document, imports }
}

export function importInto(before, contents, choices = {}, name = 'table.csv') {
  const file = { name, link: name, bytes: Buffer.from(contents) }
  const { preview, changes, mappings } = planFileImport(linked(before), file, { list: 'enemies', ...choices })
  const messages = [...preview.leftOut, ...preview.conflicts, ...preview.doubts]
    .map(({ message }) => message)
    .join('\n')
  return { ...preview, messages, document: withLinks(applyChanges(before, changes), mappings) }
}

export function writeBack(before, contents, options = {}, name = 'table.csv') {
  const { report, bytes, mappings } = planWriteBack(linked(before), name, Buffer.from(contents), options)
  const document = withLinks(before, mappings)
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
