import { divide, fromDecimal, type Num } from './num'

/** One number in a perk's or a move's text. The first is `$1`. */
export interface TextNumber {
  /** `15%` is 0.15. Never negative: a sign is not part of the number. */
  readonly value: Num
  /** `text.slice(start, end)` is the number as written, with its percent sign. */
  readonly start: number
  readonly end: number
  /** Where its digits end: replace from `start` to here to change the number and keep the rest. */
  readonly digitsEnd: number
  readonly percent: boolean
}

/** A point straight after a word ends a sentence, so it does not start a decimal. */
const NUMBER = /(\d{1,200}(?:\.\d{1,200})?|(?<![\p{L}\p{N}.])\.\d{1,200})([^\S\n]?%)?/gu

export function numbersInText(text: string): TextNumber[] {
  return Array.from(text.matchAll(NUMBER), ({ 0: whole, 1: digits, 2: percent, index }) => ({
    value: percent ? divide(fromDecimal(digits), 100) : fromDecimal(digits),
    start: index,
    end: index + whole.length,
    digitsEnd: index + digits.length,
    percent: Boolean(percent),
  }))
}

/** The positions that a formula reads: 1 and 3 for `$1 * min(turn, $3)`. It need not be well formed. */
export function textNumbersRead(formula: string): number[] {
  return [...new Set(Array.from(formula.matchAll(/\$(\d+)/g), (match) => Number(match[1])))]
}
