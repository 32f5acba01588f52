import { formatCount } from '../wording/numbers'
import { InputError } from '../problem'
import type { Edit, ProjectDocument } from '../project/document'
import { LIMITS } from '../project/limits'
import { idKeyOf, rowName, rowsOf } from '../project/rows'
import { slug } from '../project/slug'
import { type CellWrite, writeCells } from './cell-edits'
import { readCell } from './cell-text'
import type { Block } from './clipboard'
import type { Column } from './column'
import { namesRows, rowsMeant, wouldSwapNames } from './paste-rows'
import type { Bounds } from './selection'
import type { Sheet } from './sheet'
import { foldName } from './typed-names'

const HEADER_SEARCH_LINES = 8

/** The grid as it stands on screen. */
export interface PasteTarget {
  /** Positions in the document, after sorting and filtering. */
  readonly rows: readonly number[]
  /** Null for a column that cannot be edited. */
  readonly columns: readonly (Column | null)[]
  readonly selected: Bounds
}

export interface Paste {
  readonly edit: Edit
  /** The cells that it filled, where they form one block on screen. */
  readonly filled: Bounds | null
  /** What the designer should know, such as columns that had no place. */
  readonly remark: string | null
}

/** The line, near the top, that has Name or Id, or most of whose cells name a field. What stands above it is a title. */
function findHeader(block: Block, sheet: Sheet): { line: number; columns: (Column | null)[] } | null {
  const plain = (text: string): string => slug(text).replaceAll('-', '')
  const byName = new Map(
    sheet.columns.flatMap((c) => [[plain(c.label), c] as const, [plain(c.key), c] as const]),
  )
  for (const [line, cells] of block.slice(0, HEADER_SEARCH_LINES).entries()) {
    if (cells.length === 1 && cells[0].split(/[,;]/).filter((text) => byName.has(plain(text))).length > 2) {
      throw new InputError('This is CSV text. Copy the cells from a spreadsheet, or import the file.')
    }
    const columns = cells.map((text) => byName.get(plain(text)) ?? null)
    const named = new Set(columns.filter(Boolean)).size
    const headsNames = line < block.length - 1 && columns.some((c) => c?.key === 'name' || c?.key === 'id')
    if (headsNames || (named >= 2 && named * 2 > cells.filter(Boolean).length)) return { line, columns }
  }
  return null
}

/** Beside decimal commas, `1.200` is more likely twelve hundred than what it is read as. */
function doubtfulNumber(lines: Block): string | undefined {
  const cells = lines.flat()
  const hasCommas = cells.some((text) => /^-?\d+,\d{1,2}$/.test(text))
  return hasCommas ? cells.find((text) => /^-?[1-9]\d{0,2}\.\d{3}$/.test(text)) : undefined
}

function writesOf(lines: Block, rows: readonly number[], columns: readonly (Column | null)[]): CellWrite[] {
  return lines.flatMap((line, offset) =>
    line.flatMap((text, index) => {
      const column = columns[index]
      return column ? [{ row: rows[offset], column, value: readCell(text, column.kind) }] : []
    }),
  )
}

/** A smaller block repeats over a selection that it fits a whole number of times, as in a spreadsheet. */
function tiled(block: Block, { top, bottom, left, right }: Bounds): Block {
  const width = block.reduce((widest, line) => Math.max(widest, line.length), 1)
  const [rows, columns] = [bottom - top + 1, right - left + 1]
  if (rows % block.length !== 0 || columns % width !== 0) return block
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => block[row % block.length][column % width] ?? ''),
  )
}

/**
 * Pastes at the selection, and adds rows where the block runs past the end. Under a header line, cells go to
 * the columns named, and lines go to the rows whose ids or names they give.
 */
export function pasteBlock(doc: ProjectDocument, sheet: Sheet, target: PasteTarget, block: Block): Paste {
  const { top, left } = target.selected
  const existing = rowsOf(doc, sheet.list)
  const found = findHeader(block, sheet)
  const header = found?.columns
  const columns = header ?? target.columns.slice(left)
  const given = found ? block.slice(found.line + 1) : tiled(block, target.selected)
  const under = target.rows.slice(top)
  const byIdentity = header
    ? namesRows(header, sheet)
    : wouldSwapNames(existing, sheet, block, columns, under)
  const lines = byIdentity
    ? (found ? given : block).filter((line) => line.some((text) => text.trim()))
    : given
  const doubtful = doubtfulNumber(lines)
  if (doubtful) {
    throw new InputError(`${doubtful} could be read two ways. Copy the numbers without thousands separators.`)
  }
  const meant = byIdentity ? rowsMeant(existing, sheet, lines, columns) : under
  let next = existing.length
  const rows = lines.map((_, offset) => meant[offset] ?? next++)
  if (next > Math.max(LIMITS.rowsInList, existing.length)) {
    throw new InputError(
      `A list holds at most ${formatCount(LIMITS.rowsInList, 'row')}. Paste fewer, or split the project.`,
    )
  }

  // A cell that only served to find the row, such as a former id or its name in another case, is not written.
  const onlyFinds = ({ row, column, value }: CellWrite): boolean =>
    column.key === idKeyOf(sheet.list) ||
    (column.key === 'name' && foldName(String(value ?? '')) === foldName(rowName(existing[row], sheet.list)))
  const cells = writesOf(lines, rows, columns)
  const writes = cells.filter((write) => !(byIdentity && write.row < existing.length && onlyFinds(write)))
  const edit = {
    label: `Paste ${formatCount(cells.length, 'cell')}`,
    changes: writeCells(doc, sheet, writes),
  }
  const lost = lines.flatMap((line) => line.filter((text, index) => text !== '' && !columns[index])).length
  const unknown = found ? block[found.line].filter((text, index) => text !== '' && !columns[index]) : []
  const why = header
    ? `no column is named ${unknown.join(', ')}`
    : 'there is no column to edit in their place'
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 1)
  return {
    edit,
    filled:
      header || byIdentity ? null : { top, left, bottom: top + lines.length - 1, right: left + width - 1 },
    remark:
      lost === 0
        ? byIdentity && !header
          ? 'The lines went to the rows of their names.'
          : null
        : `Left out ${formatCount(lost, 'cell')}: ${why}.`,
  }
}
