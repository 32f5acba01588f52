import { InputError } from '../../problem'
import { attribute, element, elements, unescapeXml } from './xml'
import { readDirectory, unpack, type ZipEntry } from './zip'

/** The parts of a workbook, and where its sheets are among them. */
export interface Workbook {
  readonly parts: ReadonlyMap<string, ZipEntry>
  /** From a sheet's name to its part, hidden sheets last. */
  readonly sheetParts: ReadonlyMap<string, string>
  /** A part's XML; empty where there is no such part. */
  xml(part: string): string
  /** The part that the workbook has in a role, such as `styles`. */
  partFor(role: string): string
}

export const WORKBOOK_PART = 'xl/workbook.xml'
export const RELATIONS_PART = 'xl/_rels/workbook.xml.rels'

export function readWorkbook(bytes: Uint8Array): Workbook {
  const parts = readDirectory(bytes)
  const xml = (part: string): string => {
    const entry = parts.get(part)
    return entry ? new TextDecoder().decode(unpack(entry)) : ''
  }
  const relations = elements(xml(RELATIONS_PART), 'Relationship').map((relation) => {
    const target = attribute(relation, 'Target') ?? ''
    const part = target.startsWith('/') ? target.slice(1) : `xl/${target}`
    return { id: attribute(relation, 'Id'), role: attribute(relation, 'Type')?.split('/').at(-1), part }
  })
  const worksheets = new Map(
    relations.filter(({ role }) => role === 'worksheet').map(({ id, part }) => [id, part]),
  )
  const sheets = elements(xml(WORKBOOK_PART), 'sheet')
    .map((sheet) => ({
      name: attribute(sheet, 'name') ?? '',
      part: worksheets.get(attribute(sheet, 'id')) ?? '',
      isHidden: /hidden/i.test(attribute(sheet, 'state') ?? ''),
    }))
    .filter(({ part }) => parts.has(part))
    .sort((a, b) => Number(a.isHidden) - Number(b.isHidden))
  if (sheets.length === 0) {
    throw new InputError('It is not an Excel workbook with sheets. Save it as .xlsx or .csv.')
  }
  return {
    parts,
    xml,
    sheetParts: new Map(sheets.map(({ name, part }) => [name, part])),
    partFor: (role) => relations.find((relation) => relation.role === role)?.part ?? '',
  }
}

export function hasFormulas(workbook: Workbook): boolean {
  return [...workbook.sheetParts.values()].some((part) => element(workbook.xml(part), 'f'))
}

export function sharedStrings(workbook: Workbook): string[] {
  return elements(workbook.xml(workbook.partFor('sharedStrings')), 'si').map(({ inner }) => richText(inner))
}

/** The runs of a string joined, without the pronunciation hints that follow Japanese text. */
export function richText(xml: string): string {
  const runs = elements(xml.slice(0, element(xml, 'rPh')?.start), 't')
  return unescapeXml(runs.map(({ inner }) => inner).join(''))
}

/** For each cell style, whether it shows a number as a date or a time. */
export function dateStyles(workbook: Workbook): boolean[] {
  const styles = workbook.xml(workbook.partFor('styles'))
  const formats = elements(element(styles, 'numFmts')?.inner ?? '', 'numFmt')
  const codes = new Map(
    formats.map((format) => [attribute(format, 'numFmtId'), attribute(format, 'formatCode')]),
  )
  return elements(element(styles, 'cellXfs')?.inner ?? '', 'xf').map((style) => {
    const id = attribute(style, 'numFmtId')
    const code = codes.get(id)?.slice(0, 255)
    if (code === undefined) return isBuiltInDate(Number(id))
    return /[dmyhs]/i.test(code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|general|standard/gi, ''))
  })
}

function isBuiltInDate(id: number): boolean {
  return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58)
}
