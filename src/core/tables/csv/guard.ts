/** CSV has no types, so text that a spreadsheet would run or convert goes out behind an apostrophe. */
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}'
const MONTH_DATE = `(?:\\d{1,2}[-/. ]{1,2}${MONTH}(?:[-/. ]{1,2}\\d{2,4})?|${MONTH}[-/. ]{1,2}\\d{1,4}(?:, \\d{4})?)`
const CONVERTED = new RegExp(
  `^'*(?:\\s*[=+\\-@]|[\\t\\r]|(?:[.(]?\\d[\\d\\s.,:/%)-]*(?:e[+-]?\\d+)?|true|false|${MONTH_DATE})$)`,
  'i',
)
const DATE = new RegExp(`^(?:${MONTH_DATE}|\\d{1,4}([-/.])\\d{1,2}\\1\\d{2,4}(?:[ T][\\d:.]+Z?)?)$`, 'i')

export function guardText(text: string): string {
  return CONVERTED.test(text) ? `'${text}` : text
}

export function unguardText(text: string): string {
  return text.startsWith("'") && CONVERTED.test(text) ? text.slice(1) : text
}

export function looksLikeDate(text: string): boolean {
  return DATE.test(text)
}
