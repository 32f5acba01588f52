import { withoutNoise } from '../cells/numbers'
import type { Cell } from '../table'
import { numberFormats } from './number-formats'
import { storedValue } from './stored-cells'
import { sharedStrings, type Workbook } from './workbook'
import { attribute, element, type XmlElement } from './xml'

const UNIX_EPOCH_SERIAL = 25_569
const DAYS_FROM_1900_TO_1904 = 1_462

/** Some scripts save a formula's number as text. With this many digits, nobody typed it. */
const RAW_NUMBER = /^-?(?=[\d.]{17})\d+\.\d+(?:e[+-]?\d+)?$/i

/** Gives each cell as the sheet shows it. */
export function cellReader(workbook: Workbook): (cell: XmlElement) => Cell | undefined {
  const strings = sharedStrings(workbook)
  const formats = numberFormats(workbook)
  const shift = /date1904=["'](1|true)/.test(workbook.xml(workbook.mainPart)) ? DAYS_FROM_1900_TO_1904 : 0

  function content(cell: XmlElement, hasFormula: boolean): Cell | undefined {
    const value = storedValue(cell, strings)
    if (value === undefined) return hasFormula ? { type: 'uncomputed', text: '' } : undefined
    if (typeof value === 'boolean') return { type: 'text', text: value ? 'TRUE' : 'FALSE' }
    if (typeof value === 'object') return { type: 'error', text: value.error }
    if (typeof value === 'string') {
      const type = attribute(cell, 't')
      if (type === 'd') return { type: 'date', text: value.slice(0, 10) }
      if (type !== 'str' || !RAW_NUMBER.test(value)) return { type: 'text', text: value }
    }
    const number = withoutNoise(Number(value))
    const format = formats[Number(attribute(cell, 's') ?? 0)]
    if (format === 'percent') return { type: 'number', text: String(number), percent: true }
    if (format !== 'date') return { type: 'number', text: String(number) }
    const date = new Date((number + shift - UNIX_EPOCH_SERIAL) * 86_400_000)
    return {
      type: 'date',
      text: Number.isNaN(date.getTime()) ? String(value) : date.toISOString().slice(0, 10),
    }
  }

  return (cell) => {
    const hasFormula = element(cell.inner, 'f') !== undefined
    const value = content(cell, hasFormula)
    return value && hasFormula ? { ...value, formula: true } : value
  }
}
