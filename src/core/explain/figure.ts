/** A number as the panel shows it, above the parts or the formula that it comes from. */
import type { Attack } from '../combat/fighters/armament'
import { wounds } from '../combat/setup/wounds'
import { toFloat } from '../formula/num'
import type { Move } from '../project/resolved'
import { formatCount, formatNumber, formatPercent } from '../wording/numbers'
import { diceText, rangeText, type Part, type Sum } from './sums'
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

const CONDITIONS = [
  ['requires', 'requires'],
  ['only', 'only where'],
  ['weight', 'drawn with weight'],
  ['rating', 'drawn with rating'],
] as const

/** What a move fires, what it asks for, and how it is paced. */
export function moveDetails(move: Move, strike: Omit<Attack, 'accuracyTerms'>): string[] {
  const shots = [
    `${formatCount(strike.shots, 'shot')} of ${diceText(strike.dice)}${move.power ? ` + (${move.power.text})` : ''} ${strike.damageType}`,
    ...(!wounds(move) ? [`${move.heals ? 'restores' : 'takes'} ${move.affects ?? 'health'}`] : []),
    `accuracy ${formatNumber(toFloat(strike.accuracy))}`,
    `range ${rangeText(strike)}`,
  ]
  return [
    ...(strike.shots > 0 ? shots : ['no attack']),
    ...[...(move.cost ?? [])].map(([name, { text }]) => `costs ${text} ${name}`),
    ...CONDITIONS.flatMap(([key, words]) => (move[key] ? `${words} ${move[key].text}` : [])),
    ...(move.cooldown > 0 ? [`cooldown ${move.cooldown}`] : []),
    ...(move.continues ? ['the action goes on'] : []),
    ...(move.after ? ['after the foe’s turn'] : []),
  ]
}
