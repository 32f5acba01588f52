/** `*1.1`, `/2`, `+2` and `-=2`, applied to whatever a cell holds, in exact decimals. */
import { withoutNoise } from '../arithmetic'
import { add, divide, fromFloat, max, multiply, round, subtract, toFloat, type Num } from '../formula/num'
import { meanRoll, readRoll, writeRoll, type Roll } from '../formula/roll'
import { unlessThrown } from '../problem'
import type { Json } from '../project/document'
import { isJsonObject } from '../project/json'
import { type CellKind, holdsNumber } from './column'
import { readNumber } from './number-text'

export interface Adjustment {
  readonly operator: '*' | '/' | '+' | '-'
  readonly amount: number
}

const ADJUSTMENT = /^(?:([*×/÷+])=?|([-−])=)(.+)$/
const OPERATORS = { '*': '*', '×': '*', '/': '/', '÷': '/', '+': '+', '-': '-', '−': '-' } as const

/** A bare `-2` is the number minus two, never a subtraction. `+10%` means a tenth more. */
export function readAdjustment(text: string): Adjustment | null {
  const match = ADJUSTMENT.exec(text.trim())
  const amount = match && readNumber(match[3])
  if (!match || amount === null) return null
  const operator = OPERATORS[(match[1] ?? match[2]) as keyof typeof OPERATORS]
  if (operator === '/' && amount === 0) return null
  if (operator === '*' || operator === '/' || !match[3].endsWith('%')) return { operator, amount }
  return { operator: '*', amount: toFloat(applied(1, { operator, amount })) }
}

function applied(value: Num, { operator, amount }: Adjustment): Num {
  const by = fromFloat(amount)
  if (operator === '*') return multiply(value, by)
  return operator === '/' ? divide(value, by) : (operator === '+' ? add : subtract)(value, by)
}

function adjustNumber(value: number, adjustment: Adjustment, whole: boolean): number {
  const result = applied(fromFloat(value), adjustment)
  return whole ? toFloat(round(result)) : withoutNoise(toFloat(result))
}

function scales({ operator }: Adjustment): boolean {
  return operator === '*' || operator === '/'
}

/** Null for a formula, and undefined for a faulty roll. */
function rollIn(text: string): Roll | null | undefined {
  return unlessThrown(Error, () => readRoll(text))
}

/** What a damage column sorts on. Null for text that is no number, range or dice. */
export function meanDamage(text: string): number | null {
  const roll = rollIn(text)
  return roll ? meanRoll(roll) : readNumber(text)
}

/** Scaling changes the number of dice, and the flat part makes up the rest of the new mean. */
function adjustRoll(roll: Roll, adjustment: Adjustment): Roll {
  if (roll.kind === 'range') {
    const ends = [roll.min, roll.max].map((end) =>
      Math.max(Math.min(0, end), adjustNumber(end, adjustment, true)),
    )
    return { kind: 'range', min: Math.min(...ends), max: Math.max(...ends) }
  }
  const scaled = (count: number): number => toFloat(max(1, round(applied(Math.abs(count), adjustment))))
  // Dice such as 4d6kh3 keep their count, since changing it would change the shape of the roll.
  const keepsSome = (die: (typeof roll.dice)[number]): boolean =>
    String(writeRoll({ kind: 'dice', dice: [die], plus: 0 })).includes('k')
  const dice = roll.dice.map((die) =>
    scales(adjustment) && !keepsSome(die) ? { ...die, count: Math.sign(die.count) * scaled(die.count) } : die,
  )
  const wanted = applied(fromFloat(meanRoll(roll)), adjustment)
  const missing = subtract(wanted, fromFloat(meanRoll({ kind: 'dice', dice, plus: 0 })))
  return { kind: 'dice', dice, plus: toFloat(round(missing)) }
}

function outsideBrackets(formula: string): string {
  const shorter = formula.replace(/\([^()]*\)/g, '#')
  return shorter === formula ? formula : outsideBrackets(shorter)
}

function adjustFormula(formula: string, adjustment: Adjustment): string {
  const looser = scales(adjustment) ? /[-+<>=]|\b(and|or|not)\b/ : /[<>=]|\b(and|or|not)\b/
  const operand = looser.test(outsideBrackets(formula)) ? `(${formula})` : formula
  return `${operand} ${adjustment.operator} ${adjustment.amount}`
}

function adjustAmount(value: Json | undefined, adjustment: Adjustment, whole: boolean): Json | undefined {
  if (typeof value === 'number') return adjustNumber(value, adjustment, whole)
  if (typeof value !== 'string') return value
  const number = readNumber(value)
  return number === null ? adjustFormula(value, adjustment) : adjustNumber(number, adjustment, whole)
}

function adjustDamage(value: Json, adjustment: Adjustment): Json | undefined {
  if (isJsonObject(value)) {
    return {
      ...value,
      min: adjustAmount(value.min, adjustment, true),
      max: adjustAmount(value.max, adjustment, true),
    }
  }
  const roll = typeof value === 'string' ? rollIn(value) : null
  return roll === null
    ? adjustAmount(value, adjustment, true)
    : roll && writeRoll(adjustRoll(roll, adjustment))
}

/** Whole fields go to the nearest whole number. What holds no number comes back as it is. */
export function adjustValue(value: Json, kind: CellKind, adjustment: Adjustment): Json {
  if (kind === 'damage') return adjustDamage(value, adjustment) ?? value
  if (!holdsNumber(kind)) return value
  return adjustAmount(value, adjustment, kind === 'whole') ?? value
}

export function describeAdjustment({ operator, amount }: Adjustment, what: string): string {
  if (operator === '+') return `Add ${amount} to ${what}`
  if (operator === '-') return `Subtract ${amount} from ${what}`
  return `${operator === '*' ? 'Multiply' : 'Divide'} ${what} by ${amount}`
}
