import type { Workbook } from './workbook'
import { attribute, element, elements } from './xml'

export type ShownAs = 'date' | 'percent' | 'number'

const BUILT_IN_PERCENT = [9, 10]
/** The parts of a format that are shown as they stand: in `0"%"`, 90 is still 90. */
const LITERALS = /"[^"]*"|\[[^\]]*\]|[\\_*].|general|standard/gi

/** For each cell style, how it shows a number. A time counts as a date. */
export function numberFormats(workbook: Workbook): ShownAs[] {
  const styles = workbook.xml(workbook.partFor('styles'))
  const formats = elements(element(styles, 'numFmts')?.inner ?? '', 'numFmt')
  const codes = new Map(
    formats.map((format) => [attribute(format, 'numFmtId'), attribute(format, 'formatCode')]),
  )
  return elements(element(styles, 'cellXfs')?.inner ?? '', 'xf').map((style) => {
    const id = attribute(style, 'numFmtId')
    const code = codes.get(id)?.slice(0, 255).replace(LITERALS, '')
    if (code === undefined) return builtIn(Number(id))
    if (/[dmyhs]/i.test(code)) return 'date'
    return code.includes('%') ? 'percent' : 'number'
  })
}

function builtIn(id: number): ShownAs {
  if (BUILT_IN_PERCENT.includes(id)) return 'percent'
  const isDate =
    (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58)
  return isDate ? 'date' : 'number'
}
