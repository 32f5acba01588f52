/** Turns a workbook's defined names and table columns into plain references. */
import { areaText, contains, parseArea, type Area, type Position } from '../area'
import type { Workbook } from '../workbook'
import { attribute, element, elements, unescapeXml } from '../xml'
import { dragged, isSameName, rewriteFormula } from './references'

interface NamedTable {
  readonly name: string
  readonly sheet: string
  readonly all: Area
  readonly data: Area
  readonly columns: readonly string[]
}

/** Names may stand for other names, and by mistake for themselves. */
const MAX_DEPTH = 16
const MAX_LENGTH = 100_000

export function nameResolver(workbook: Workbook): (formula: string, sheet: string, at: Position) => string {
  const tables = namedTables(workbook)
  const settings = workbook.xml(workbook.mainPart)
  const sheetNames = elements(settings, 'sheet').map((sheet) => attribute(sheet, 'name'))
  const keyOf = (name: string = '', sheet: string = ''): string => `${sheet}!${name}`.toLowerCase()
  const names = new Map(
    elements(settings, 'definedName').map((name) => [
      keyOf(attribute(name, 'name'), sheetNames[Number(attribute(name, 'localSheetId'))]),
      unescapeXml(name.inner).replace(/^=/, ''),
    ]),
  )

  return (formula, sheet, at) => {
    function tablePart(name: string, selector: string): string | undefined {
      const table = tables.find((table) =>
        name ? isSameName(table.name, name) : table.sheet === sheet && contains(table.all, at),
      )
      const area = table && selectedArea(table, selector, at.row)
      return area && `'${table.sheet.replaceAll("'", "''")}'!${areaText(area)}`
    }

    let length = 0
    const resolve = (text: string, depth: number): string =>
      rewriteFormula(text, {
        tablePart,
        name(name, scope, isCall) {
          const meaning = names.get(keyOf(name, scope ?? sheet)) ?? names.get(keyOf(name))
          if (meaning === undefined) return isCall ? undefined : tablePart(name, '[]')
          if (depth === MAX_DEPTH || (length += meaning.length) > MAX_LENGTH) return undefined
          // A name's relative references are stored as seen from A1.
          const plain = resolve(dragged(meaning, at.row - 1, at.column), depth + 1)
          return /^(?:'[^']+'|[^!(]+)![$\w:]+$/.test(plain) ? plain : `(${plain})`
        },
      })
    return resolve(formula, 0)
  }
}

function namedTables(workbook: Workbook): NamedTable[] {
  return [...workbook.sheetParts].flatMap(([sheet, sheetPart]) =>
    workbook.relations(sheetPart).flatMap(({ role, part }): NamedTable[] => {
      const table = role === 'table' ? element(workbook.xml(part), 'table') : undefined
      const all = table && parseArea(attribute(table, 'ref'))
      if (!table || !all) return []
      const top = all.top + Number(attribute(table, 'headerRowCount') ?? 1)
      const bottom = all.bottom - Number(attribute(table, 'totalsRowCount') ?? 0)
      const columns = elements(table.inner, 'tableColumn').map((column) => attribute(column, 'name') ?? '')
      return [
        { name: attribute(table, 'displayName') ?? '', sheet, all, data: { ...all, top, bottom }, columns },
      ]
    }),
  )
}

/** `[HP]`, `[[#This Row],[HP]]`, `[[#All],[HP]:[Gold]]` and the like. */
function selectedArea({ all, data, columns }: NamedTable, selector: string, row: number): Area | undefined {
  const items = [...selector.matchAll(/\[((?:[^[\]']|'.)+)\]/g)].map(([, item]) => item)
  const bands: Record<string, number[] | undefined> = {
    '#all': [all.top, all.bottom],
    '#data': [data.top, data.bottom],
    '#headers': [all.top],
    '#totals': [all.bottom],
    '#this row': [row],
  }
  const rows = items.flatMap((item) => (item.startsWith('#') ? (bands[item.toLowerCase()] ?? NaN) : []))
  const indexes = items
    .filter((item) => !item.startsWith('#'))
    .map((item) => columns.findIndex((name) => isSameName(name, item.replace(/'(.)/g, '$1'))))
  if (rows.includes(NaN) || indexes.includes(-1)) return undefined
  return {
    ...data,
    ...(rows.length > 0 && { top: Math.min(...rows), bottom: Math.max(...rows) }),
    ...(indexes.length > 0 && {
      left: all.left + Math.min(...indexes),
      right: all.left + Math.max(...indexes),
    }),
  }
}
