/** CSV has no types, so an apostrophe before a text is all that keeps a spreadsheet from running or converting it. */
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}'
const MONTH_DATE = `(?:\\d{1,2}[-/. ]{1,2}${MONTH}(?:[-/. ]{1,2}\\d{2,4})?|${MONTH}[-/. ]{1,2}\\d{1,4}(?:, \\d{4})?)`
const CONVERTED = new RegExp(
  `^'*(?:\\s*[=+\\-@]|[\\t\\r]|(?:[.(]?\\d[\\d\\s.,:/%)-]*(?:e[+-]?\\d+)?|true|false|${MONTH_DATE})$)`,
  'i',
)
const DATE = new RegExp(`^(?:${MONTH_DATE}|\\d{1,4}([-/.])\\d{1,2}\\1\\d{2,4}(?:[ T][\\d:.]+Z?)?)$`, 'i')

const SIGNED = /^\s*[+\-@]/
const SIGNED_NUMBER = /^[+-][\d.,]*%?$/
const CALL_OR_LINK = /[\w.]\(|\(\s*["']|\||!\$?\w/
const WORDS = /[\p{L}\d%)] +\p{L}/u

/** A sign starts a formula too, unless it starts a number or a phrase such as `+15% critical chance`. */
function wouldRun(text: string): boolean {
  if (/^\s*=/.test(text)) return true
  return SIGNED.test(text) && !SIGNED_NUMBER.test(text) && (CALL_OR_LINK.test(text) || !WORDS.test(text))
}

/** For a game's own file, where the game would show the apostrophe: only a formula gets one. */
export function guardFormula(text: string): string {
  return wouldRun(text) || unguardText(text) !== text ? `'${text}` : text
}

/** For an export, which is made for a spreadsheet: text that would become a number or a date gets one too. */
export function guardText(text: string): string {
  const isPhrase = SIGNED.test(text) && WORDS.test(text) && !wouldRun(text)
  return CONVERTED.test(text) && !isPhrase ? `'${text}` : text
}

export function unguardText(text: string): string {
  return text.startsWith("'") && CONVERTED.test(text) ? text.slice(1) : text
}

export function looksLikeDate(text: string): boolean {
  return DATE.test(text)
}
