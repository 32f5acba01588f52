/** A fault in a formula's text. Whoever knows where the text came from adds the row and field. */
export class FormulaError extends Error {
  constructor(
    message: string,
    readonly offset?: number,
  ) {
    super(message)
  }
}

export interface Token {
  readonly kind: 'number' | 'name' | 'textNumber' | 'symbol' | 'end'
  readonly text: string
  readonly offset: number
}

export const WORD = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_]*`
const WHOLE_WORD = new RegExp(`^${WORD}$`, 'u')
const KEYWORDS: readonly string[] = ['and', 'or', 'not']

const PATTERNS: readonly (readonly [Token['kind'], RegExp])[] = [
  ['number', /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?(?:\s*%)?/iy],
  ['name', new RegExp(String.raw`${WORD}(?:\.(?:[\p{L}\p{M}\p{N}_]+|\[[^\].]+\]))*`, 'uy')],
  ['textNumber', /\$\d+/y],
  ['symbol', /[=!<>]=|[-+*/^(),<>−–×÷≤≥≠]/y],
]

/** What a word processor or a pasted design document makes of the plain signs. */
const PLAIN_SIGNS = new Map(
  Object.entries({ '−': '-', '–': '-', '×': '*', '÷': '/', '≤': '<=', '≥': '>=', '≠': '!=' }),
)

const ADVICE = new Map(
  Object.entries({
    '=': 'To compare, write ==. A formula needs no = in front.',
    '&': 'Write "and".',
    '|': 'Write "or".',
    '!': 'Write "not", or != for "differs from".',
    '?': 'Write if(condition, then, otherwise).',
    '%': 'It only goes after a number, as in 15%. For a remainder write a - b * floor(a / b).',
    ';': 'Put commas between the values of a function.',
    $: 'Write $1 for the first number in the text, $2 for the second.',
  }),
)

/** Whether formulas can refer to something by this name. */
export function isFormulaName(text: string): boolean {
  return WHOLE_WORD.test(text) && !KEYWORDS.includes(text)
}

function tokenAt(source: string, offset: number): Token {
  for (const [kind, pattern] of PATTERNS) {
    pattern.lastIndex = offset
    const text = pattern.exec(source)?.[0]
    if (text !== undefined) return { kind: KEYWORDS.includes(text) ? 'symbol' : kind, text, offset }
  }
  const [character] = source.slice(offset, offset + 2)
  const advice = ADVICE.get(character) ?? 'Take it out.'
  throw new FormulaError(`A formula cannot have "${character}" here. ${advice}`, offset)
}

/** The last token is always the end. */
export function tokenize(source: string): Token[] {
  const tokens: Token[] = []
  let offset = 0
  while (offset < source.length) {
    if (/\s/.test(source[offset])) {
      offset++
      continue
    }
    const token = tokenAt(source, offset)
    // Square brackets let a part of a name have other signs, as in self.status.[on-fire].
    const text = token.kind === 'name' ? token.text.replace(/[[\]]/g, '') : token.text
    tokens.push({ ...token, text: PLAIN_SIGNS.get(text) ?? text })
    offset += token.text.length
  }
  return [...tokens, { kind: 'end', text: '', offset }]
}

/** An id as a formula has it after a dot: in brackets, unless it is one word. */
export function asMember(id: string): string {
  return /^[\p{L}\p{M}\p{N}_]+$/u.test(id) ? id : `[${id}]`
}
