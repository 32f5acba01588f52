import Papa from 'papaparse'

export type Block = readonly (readonly string[])[]

/** What a spreadsheet would run as a formula, and text that already looks guarded. Plain numbers are safe. */
const NEEDS_GUARD = /^'*(?!-\d+(\.\d+)?(e[+-]\d+)?$)[=+\-@]/

/** Cells as Excel and Sheets take them from the clipboard. */
export function writeBlock(block: Block): string {
  const guarded = block.map((line) => line.map((text) => (NEEDS_GUARD.test(text) ? `'${text}` : text)))
  return Papa.unparse(guarded, { delimiter: '\t', newline: '\n' })
}

function splitCells(text: string): string[][] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: '\t', newline: '\n' })
  // Sheets leaves a cell such as `"Lucky" knife` unquoted, which is no quoting at all.
  return errors.length === 0 ? data : text.split('\n').map((line) => line.split('\t'))
}

/** The cells of text copied from a spreadsheet. Lines may differ in length. */
export function readBlock(text: string): Block {
  const lines = splitCells(text.replace(/\r\n?/g, '\n').replace(/\n$/, ''))
  const cells = lines.map((line) =>
    line.map((cell) => (cell.startsWith("'") && NEEDS_GUARD.test(cell) ? cell.slice(1) : cell)),
  )
  return cells.length > 0 ? cells : [['']]
}
