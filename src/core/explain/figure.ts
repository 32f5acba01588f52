/** A number as the panel shows it, above the parts or the formula that it comes from. */
import { formatNumber, formatPercent } from '../wording/numbers'
import type { Part, Sum } from './sums'
import type { WorkedFormula } from './worked-formula'

export interface FigurePart extends Omit<Part, 'value'> {
  readonly text: string
}

export interface Figure {
  readonly label: string
  readonly text: string
  readonly parts?: readonly FigurePart[]
  readonly formula?: WorkedFormula
}

export interface MoveSheet {
  readonly name: string
  readonly when: WorkedFormula
  /** Its chance to be chosen as the duel starts. Null where more than `when` may decide that. */
  readonly chance: number | null
  readonly details: readonly string[]
}

export interface FighterSheet {
  readonly name: string
  readonly attack: readonly Figure[]
  readonly defense: readonly Figure[]
  /** Custom stats, counters, tempo and initiative. */
  readonly other: readonly Figure[]
  readonly moves: readonly MoveSheet[]
  readonly perks: readonly { readonly name: string; readonly text: string }[]
}

const SHARES = new Set(['bonus', 'resist', 'ignoreArmor'])

function amountText(name: string, value: number): string {
  return SHARES.has(name) ? formatPercent(value).replace('.0%', '%') : formatNumber(value, 3)
}

export function figureOf(label: string, { name, total, parts }: Sum): Figure {
  return {
    label,
    text: amountText(name, total),
    parts: parts.map(({ value, ...part }) => ({
      ...part,
      text: `${value > 0 ? '+' : ''}${amountText(name, value)}`,
    })),
  }
}
