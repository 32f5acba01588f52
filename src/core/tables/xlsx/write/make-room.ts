/** Makes room for new records below the last one, as a careful person would in a spreadsheet. */
import { InputError } from '../../../problem'
import { areaText, contains, LAST_ROW, overlaps, parseArea, type Area } from '../area'
import { dragged, type Reference } from '../formulas/references'
import { mergesOf, withMerges } from '../merges'
import { storedRows, storedValue, type StoredCell, type StoredRow } from '../stored-cells'
import { sharedStrings, withParts, type Workbook } from '../workbook'
import { attribute } from '../xml'
import { moveReferences, unshared } from './move-references'

const AREA_ATTRIBUTE = /(<(?:\w+:)?(\w+)\s(?:[^<>]*?\s)?(?:sq)?ref=["'])([^"']*)/g
const ROW_ATTRIBUTE = /(<(?:\w+:)?(?:row|c)\s(?:[^<>]*?\s)?r=["'][A-Z]*)(\d+)/g

/** Pictures and notes are anchored to rows that count from 0. */
const ANCHOR_ROW = /(<(?:\w+:)?row>)(\d+)/gi

/** These move with their cells, but never spread over new ones. */
const KEEPS_ITS_SIZE = ['f', 'mergeCell', 'hyperlink', 'comment', 'threadedComment', 'selection']

/**
 * Spare rows are used first. For the rest, what lies below moves down. Tables, filters, rules and ranges that
 * ended at the last record then take in the new ones.
 */
export function makeRoom(workbook: Workbook, sheet: string, table: Area, count: number): Workbook {
  const part = workbook.sheetParts.get(sheet) ?? ''
  const rows = storedRows(workbook.xml(part))
  const spare = Math.min(count, spareRows(workbook, part, rows, table))
  const [last, kept, inserted] = [table.bottom, table.bottom + spare, count - spare]
  const arrays = rows.flatMap(({ cells }) => cells.flatMap(({ formula }) => formula?.area ?? []))
  const split = arrays.find(({ top, bottom }) => inserted > 0 && top <= kept && bottom > kept)
  if (split)
    throw new InputError(
      `New rows would split the array formula in ${areaText(split)}. Add them in the spreadsheet.`,
    )

  const movedRow = (row: number): number => (row > kept ? Math.min(LAST_ROW, row + inserted) : row)
  const moved = (area: Area, mayGrow: boolean): Area => {
    const runsDown = area.top < last || (area.top === last && area.left === area.right) || area.bottom > last
    const grows =
      mayGrow &&
      runsDown &&
      area.top <= last + 1 &&
      area.bottom >= last &&
      area.bottom <= kept &&
      overlaps(area, { ...table, top: 0, bottom: LAST_ROW })
    return { ...area, top: movedRow(area.top), bottom: grows ? last + count : movedRow(area.bottom) }
  }
  const movedAreas = (whole: string, opening: string, name: string, list: string): string => {
    const areas = list.split(' ').map(parseArea)
    if (!areas.every((area) => area !== undefined)) return whole
    return opening + areas.map((area) => areaText(moved(area, !KEEPS_ITS_SIZE.includes(name)))).join(' ')
  }

  const separate =
    inserted > 0
      ? withParts(workbook, [[part, unshared(workbook.xml(part), ({ row }) => row > kept)]])
      : workbook
  const result = moveReferences(separate, sheet, ({ area, shape, fixed }: Reference, holder) => {
    // A record's own running total ends at that record, wherever the table does.
    const isRunning = holder !== undefined && contains({ ...table, bottom: kept }, holder) && !fixed.bottom
    return moved(area, shape === 'range' && !isRunning)
  })

  const merges = mergesOf(result.xml(part)).map((area) =>
    area.top <= last && area.bottom > last && inserted > 0 ? { ...area, bottom: last } : area,
  )
  const xml = withMerges(result.xml(part), merges)
    .replace(ROW_ATTRIBUTE, (_, opening: string, row: string) => opening + movedRow(Number(row)))
    .replace(AREA_ATTRIBUTE, movedAreas)
  const movedAnchors = (text: string): string =>
    text.replace(ANCHOR_ROW, (_, opening: string, row: string) => opening + (movedRow(Number(row) + 1) - 1))
  const parts = new Map([[part, movedAnchors(xml)]])
  for (const { role, part: other } of workbook.relations(part)) {
    if (/drawing$/i.test(role) && inserted > 0) parts.set(other, movedAnchors(result.xml(other)))
    if (/^(?:table|comments|threadedComment)$/.test(role))
      parts.set(other, result.xml(other).replace(AREA_ATTRIBUTE, movedAreas))
  }
  for (const { role, part: other } of workbook.relations(workbook.mainPart)) {
    if (role !== 'pivotCacheDefinition') continue
    const source = /<(?:\w+:)?worksheetSource(\s[^<>]*)>/
    parts.set(
      other,
      result
        .xml(other)
        .replace(source, (whole, attributes: string) =>
          attribute({ attributes }, 'sheet') === sheet ? whole.replace(AREA_ATTRIBUTE, movedAreas) : whole,
        ),
    )
  }
  return withParts(result, parts)
}

/** How many rows below the table wait for records: they hold nothing, or only formulas dragged down from it. */
function spareRows(workbook: Workbook, part: string, rows: readonly StoredRow[], table: Area): number {
  const strings = sharedStrings(workbook)
  const below = { ...table, top: table.bottom + 1, bottom: LAST_ROW }
  const models = new Map(
    rows
      .find(({ number }) => number === table.bottom)
      ?.cells.map(({ column, formula }) => [column, formula?.text]),
  )
  const isSpare = ({ row, column, xml, formula }: StoredCell): boolean => {
    const model = models.get(column)
    const value = storedValue(xml, strings)
    if (!formula) return value === undefined || value === ''
    return value === '' || (model !== undefined && formula.text === dragged(model, row - table.bottom, 0))
  }
  const cells = rows.flatMap(({ cells }) => cells.filter((cell) => contains(below, cell)))
  const foot = mergesOf(workbook.xml(part))
    .filter((area) => overlaps(area, below))
    .reduce(
      (row, { top }) => Math.min(row, Math.max(top, below.top)),
      cells.find((cell) => !isSpare(cell))?.row ?? Infinity,
    )
  if (foot === Infinity) return Infinity
  // Blank rows above a total set it apart, and stay.
  return (cells.findLast(({ row, formula }) => formula && row < foot)?.row ?? table.bottom) - table.bottom
}
