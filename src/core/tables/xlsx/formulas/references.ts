/** Finds and rewrites what a spreadsheet formula refers to. Working it out is the calculator's job. */
import { columnLetters, columnOfLetters } from '../../table'
import { LAST_COLUMN, LAST_ROW, type Area } from '../area'

export interface Reference {
  /** Absent for the formula's own sheet. */
  readonly sheet?: string
  readonly area: Area
  /** The edges that have a `$`, or that are the sheet's own, as the top and bottom of `A:A` are. */
  readonly fixed: Readonly<Record<keyof Area, boolean>>
  readonly shape: 'cell' | 'range' | 'columns' | 'rows'
}

/** Each may give the text to put in the part's place. */
interface Rewriter {
  /** `prefix` is the sheet's name as typed, with its `!`. */
  reference?(reference: Reference, prefix: string): string | undefined
  name?(name: string, sheet: string | undefined, isCall: boolean): string | undefined
  /** `Foes[HP]`, or `[HP]` within the table. */
  tablePart?(table: string, selector: string): string | undefined
}

const WORD = String.raw`[\p{L}\p{N}_\\][\p{L}\p{N}_.\\]*`
const PREFIX = String.raw`(?:'(?:[^']|'')+'|(?:\[\d+\])?${WORD}(?::${WORD})?|\[\d+\])!`
const SELECTOR = String.raw`\[(?:[^[\]']|'.|\[(?:[^[\]']|'.)*\])*\]`
const [COLUMN, ROW] = [String.raw`\$?[A-Za-z]{1,3}`, String.raw`\$?\d{1,7}`]
const ADDRESS = String.raw`(?:${COLUMN}${ROW}(?::${COLUMN}${ROW})?|${COLUMN}:${COLUMN}|${ROW}:${ROW})(?![\p{L}\p{N}_.([])`
const PART = new RegExp(
  `"(?:[^"]|"")*"|#[A-Z/0]+[!?]|(${PREFIX})?(?:(${ADDRESS})|(${WORD})?(${SELECTOR})|(${WORD})(\\()?)`,
  'gu',
)

export function rewriteFormula(formula: string, rewriter: Rewriter): string {
  return formula.replace(PART, (whole, ...groups: (string | undefined)[]) => {
    const [prefix = '', address, table = '', selector, name, bracket] = groups
    const sheet = prefix.replace(/^'|'?!$/g, '').replaceAll("''", "'") || undefined
    if (address) {
      const reference = parseReference(address, sheet)
      // A name such as `XP2000000` or `ZZZ1` lies beyond the sheet.
      if (reference.area.right <= LAST_COLUMN && reference.area.bottom <= LAST_ROW)
        return rewriter.reference?.(reference, prefix) ?? whole
    }
    if (selector) return rewriter.tablePart?.(table, selector) ?? whole
    const word = name ?? address
    const text = word === undefined ? undefined : rewriter.name?.(word, sheet, bracket !== undefined)
    return text === undefined ? whole : text + (bracket ?? '')
  })
}

function parseReference(address: string, sheet: string | undefined): Reference {
  const [first, last = first] = address.split(':').map((corner) => {
    const [, columnMark, letters, rowMark, digits] = /^(?:(\$?)([A-Z]+))?(?:(\$?)(\d+))?$/i.exec(corner) ?? []
    return { letters, digits, isColumnFixed: columnMark !== '', isRowFixed: rowMark !== '' }
  })
  const rows = first.digits ? [Number(first.digits), Number(last.digits)] : [1, LAST_ROW]
  const columns = first.letters ? [first.letters, last.letters].map(columnOfLetters) : [0, LAST_COLUMN]
  const block = address.includes(':') ? 'range' : 'cell'
  return {
    sheet,
    area: { top: rows[0], left: columns[0], bottom: rows[1], right: columns[1] },
    fixed: {
      top: first.isRowFixed,
      left: first.isColumnFixed,
      bottom: last.isRowFixed,
      right: last.isColumnFixed,
    },
    shape: first.digits ? (first.letters ? block : 'rows') : 'columns',
  }
}

/** The reference in its own manner, pointing at `area`. */
export function referenceText({ fixed, shape }: Reference, area: Area, prefix: string): string {
  if (area.top < 1 || area.left < 0) return '#REF!'
  const mark = (edge: keyof Area): string => (fixed[edge] ? '$' : '')
  const corner = (column: 'left' | 'right', row: 'top' | 'bottom'): string =>
    (shape === 'rows' ? '' : mark(column) + columnLetters(area[column])) +
    (shape === 'columns' ? '' : mark(row) + area[row])
  return prefix + corner('left', 'top') + (shape === 'cell' ? '' : `:${corner('right', 'bottom')}`)
}

/** The formula as it reads once it is dragged down and to the right. */
export function dragged(formula: string, rows: number, columns: number): string {
  return rewriteFormula(formula, {
    reference(reference, prefix) {
      const edge = (name: keyof Area, by: number): number =>
        reference.area[name] + (reference.fixed[name] ? 0 : by)
      const area = {
        top: edge('top', rows),
        left: edge('left', columns),
        bottom: edge('bottom', rows),
        right: edge('right', columns),
      }
      return referenceText(reference, area, prefix)
    },
  })
}

export function referencesOf(formula: string): Reference[] {
  const references: Reference[] = []
  rewriteFormula(formula, { reference: (reference) => void references.push(reference) })
  return references
}

export function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase()
}
