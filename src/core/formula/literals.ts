import { numbersInText, type TextNumber } from './text-numbers'

/** Names, dice, `$1` and whatever is in brackets hold digits that are no numbers of their own. */
const NO_NUMBER = /\[[^\]]*\]|\$\d+|\d*[\p{L}_][\p{L}\p{M}\p{N}_.]*/gu

/** The plain numbers of a formula, as they are written: 4 and 2 in `atk * 4 - def2 * 2`. It need not be well formed. */
export function literalsIn(formula: string): TextNumber[] {
  return numbersInText(formula.replace(NO_NUMBER, (part) => '?'.repeat(part.length)))
}
