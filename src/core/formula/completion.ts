import { FUNCTIONS, MOD } from './functions'
import { namesInScope, type FormulaScope, type Vocabulary } from './scope'
import { numbersInText } from './text-numbers'
import { isFormulaName } from './tokens'

export interface Completion {
  /** As the list shows it: `clamp(value, low, high)`. */
  readonly label: string
  /** What replaces the word being typed: `clamp(`. */
  readonly insert: string
  readonly kind: 'name' | 'constant' | 'curve' | 'function' | 'textNumber'
  readonly help: string
}

/** Only a supply, and a key such as a status or a tag, may go in brackets. */
function isWritable(name: string): boolean {
  const parts = name.split('.')
  const key = parts[0] === 'supplies' ? 1 : 2
  return parts.every((part, index) => index === key || isFormulaName(part))
}

function bracketed(name: string): string {
  return name
    .split('.')
    .map((part) => (isFormulaName(part) ? part : `[${part}]`))
    .join('.')
}

/** All that a formula can use in a scope. `text` is the perk's or move's, whose numbers are `$1`, `$2`, … */
export function completionsFor(scope: FormulaScope, vocabulary: Vocabulary, text: string = ''): Completion[] {
  const word = (
    kind: Completion['kind'],
    label: string,
    help: string,
    insert: string = label,
  ): Completion => ({
    label,
    insert,
    kind,
    help,
  })
  return [
    ...numbersInText(text).map(({ start, end }, index) =>
      word('textNumber', `$${index + 1}`, `The ${text.slice(start, end)} in the text.`),
    ),
    ...[...namesInScope(scope, vocabulary)]
      .filter(([name]) => isWritable(name))
      .map(([name, help]) => word('name', bracketed(name), help)),
    ...vocabulary.constants.map((name) => word('constant', name, "One of the rules' constants.")),
    ...vocabulary.curves.filter(isFormulaName).map((id) => word('curve', `${id}(x)`, 'A curve.', `${id}(`)),
    ...Object.entries(FUNCTIONS).map(([name, { usage, help }]) => word('function', usage, help, `${name}(`)),
    ...(vocabulary.curves.includes('mod') ? [] : [word('function', MOD.usage, MOD.help, 'mod(')]),
  ]
}

/** The candidates that fit the word ending at the caret, best first, and where that word starts. */
export function completeAt(
  formula: string,
  caret: number,
  candidates: readonly Completion[],
): { start: number; matches: Completion[] } {
  const typed = /[\p{L}_$][\p{L}\p{N}_.]*$/u.exec(formula.slice(0, caret))?.[0] ?? ''
  const positionIn = ({ insert }: Completion): number => insert.toLowerCase().indexOf(typed.toLowerCase())
  const matches = candidates
    .filter((candidate) => positionIn(candidate) >= 0)
    .sort((a, b) => Math.sign(positionIn(a)) - Math.sign(positionIn(b)))
  return { start: caret - typed.length, matches }
}
