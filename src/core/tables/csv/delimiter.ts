import { unlessFaulty } from '../../problem'
import { scanRecords } from './scan'

/** A tie goes to the earlier one: commas also turn up as decimal marks and in lists. */
const DELIMITERS = ['\t', ';', ',', '|']
const SAMPLE_ROWS = 100
const SAMPLE_CHARACTERS = 200_000

/** The first line with which some programs tell Excel the separator. */
export const SEPARATOR_LINE = /^"?sep=([,;|\t:])"?[\r\n]/i

export function detectDelimiter(text: string): string {
  const declared = SEPARATOR_LINE.exec(text)
  if (declared) return declared[1]
  const sample = text.slice(0, SAMPLE_CHARACTERS)
  const scores = DELIMITERS.map((delimiter) => regularity(rowWidths(sample, delimiter)))
  const best = Math.max(...scores)
  return best === 0 ? ',' : DELIMITERS[scores.indexOf(best)]
}

function rowWidths(sample: string, delimiter: string): number[] {
  const widths: number[] = []
  // The wrong delimiter, or the sample's end, may cut a quoted field: the rows before it still count.
  unlessFaulty(() => {
    for (const { fields } of scanRecords(sample, delimiter)) {
      if (widths.push(fields.length) === SAMPLE_ROWS) break
    }
  })
  return widths
}

/** The right delimiter splits most rows, and splits them alike. Width only breaks ties. */
function regularity(widths: readonly number[]): number {
  const split = widths.filter((width) => width > 1)
  const agreement = split.map((width) => split.filter((other) => other === width).length + width / 10_000)
  return split.length + Math.max(0, ...agreement)
}
