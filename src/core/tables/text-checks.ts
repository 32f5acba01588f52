import { InputError } from '../problem'

export const NOT_A_TABLE =
  'It is not a table, or its encoding is UTF-16 with no byte order mark. Save it as CSV (UTF-8), XLSX or JSON.'

/** Refuses what no text format should be asked to read. */
export function checkText(text: string): void {
  const opening = text.slice(0, 4096)
  if (!/\S/.test(text)) throw new InputError('It is empty. Save or copy the table again.')
  if ((opening.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > 2 + opening.length / 20)
    throw new InputError(NOT_A_TABLE)
  // A spreadsheet that saved the file since has padded the marker's line with separators.
  const marker = /^"?(?:<{7}|>{7})(?![<>])/m.exec(text)
  if (!marker) return
  const line = text.slice(0, marker.index).split(/\r\n?|\n/).length
  throw new InputError(`Line ${line} is a git conflict marker. Resolve the conflict first.`)
}
