/** Any number of a document, as something that can be turned. */
import { literalsIn } from '../../formula/literals'
import { formatNumber, formatSigned } from '../../wording/numbers'
import { adjustValue } from '../../editing/adjust'
import { readNumber } from '../../editing/number-text'
import { toFloat } from '../../formula/num'
import { readRoll, writeRoll, type Roll } from '../../formula/roll'
import { numbersInText, type TextNumber } from '../../formula/text-numbers'
import { InputError, type Path } from '../../problem'
import type { Json, ProjectDocument } from '../../project/document'
import { valueAt } from '../../project/edits'
import { fieldAt, isListName, type FieldDescriptor } from '../../project/fields'
import { childOf, isJsonObject } from '../../project/json'
import { placeOf } from '../../project/place'
import { effectiveRules } from '../../project/presets'
import { magnitudeOfFormula, magnitudeOfText, singleValueOf } from './magnitude'

/** A number that tuning can vary: its value, its bounds, and how to write another value back. */
export interface Knob {
  /** A number in a text is the path of the text's owner, then `$1`. One in a formula is the formula's, then `#1`. */
  readonly path: Path
  /** A range turns by its low end and keeps its width, dice by their flat part, and a formula by an added amount. */
  readonly form: 'number' | 'range' | 'dice' | 'formula'
  readonly value: number
  readonly isWhole: boolean
  /** It reads as a percentage. */
  readonly isShare: boolean
  readonly least: number
  /** The step to tune it in, where that is finer than it is written: a multiplier of 4 moves by 0.1. */
  readonly finest?: number
  /** Where `value` is only a part of the number, or an amount added: roughly how large the whole is. */
  magnitude?(): number
  /** For a formula: what it comes to with nothing added, where that is one number. */
  base?(): number | undefined
  /** The field that stores it. `write` gives what that field must hold for the knob to have a value. */
  readonly cell: Path
  write(value: number): Json
  /** As a designer reads it: "4-9", "15%". A formula reads as what it comes to, or else as the amount added. */
  text(value: number): string
}

const NUMERIC_KINDS = new Set(['number', 'formula', 'damage', 'numberMap', 'formulaMap', 'points', 'numbers'])
const AT_LEAST_ONE = new Set(['health', 'shots', 'clip', 'maxTurns'])

/** Rounds to nine decimals, so that steps add up exactly: 0.1 + 0.2 is 0.3, and 0.3 − 3 × 0.1 is 0. */
export function tidy(value: number): number {
  return Number.isInteger(value) ? value + 0 : Number(value.toFixed(9)) + 0
}

function numberText(value: number, isShare: boolean): string {
  return isShare ? `${formatNumber(value * 100, 4)}%` : formatNumber(value, 6)
}

function textKnob(
  doc: ProjectDocument,
  path: Path,
  cell: Path,
  numbersIn: (text: string) => TextNumber[],
): Knob | null {
  const text = valueAt(doc, cell)
  if (typeof text !== 'string') return null
  const found = numbersIn(text)[Number(String(path.at(-1)).slice(1)) - 1]
  if (!found) return null
  const { start, digitsEnd, percent: isShare } = found
  return {
    path,
    cell,
    isShare,
    form: 'number',
    value: toFloat(found.value),
    isWhole: false,
    least: 0,
    write: (value) =>
      text.slice(0, start) + String(tidy(isShare ? value * 100 : value)) + text.slice(digitsEnd),
    text: (value) => numberText(value, isShare),
  }
}

function literalKnob(doc: ProjectDocument, path: Path): Knob | null {
  const cell = path.slice(0, -1)
  const knob = knobAt(doc, cell)?.form === 'formula' ? textKnob(doc, path, cell, literalsIn) : null
  return knob && !knob.isShare && knob.value < 10 ? { ...knob, finest: 0.1 } : knob
}

/** The numbers within the formula at a path. */
export function literalPaths(doc: ProjectDocument, cell: Path): Path[] {
  const text = valueAt(doc, cell)
  const isFormula = typeof text === 'string' && knobAt(doc, cell)?.form === 'formula'
  return isFormula ? literalsIn(text).map((_, at) => [...cell, `#${at + 1}`]) : []
}

function rollOf(written: Json): Roll | null {
  const [min, max] = [childOf(written, 'min'), childOf(written, 'max')]
  if (typeof min === 'number' && typeof max === 'number') return { kind: 'range', min, max }
  return typeof written === 'string' ? readRoll(written) : null
}

function rollKnob(path: Path, roll: Roll): Knob {
  const write = (value: number): string | number =>
    writeRoll(
      roll.kind === 'dice'
        ? { ...roll, plus: value }
        : { ...roll, min: value, max: value + roll.max - roll.min },
    )
  const [value, least] = roll.kind === 'dice' ? [roll.plus, -Infinity] : [roll.min, Math.min(0, roll.min)]
  const text = (to: number): string => String(write(to))
  const magnitude = (): number => (roll.kind === 'dice' ? magnitudeOfText(text(0)) : roll.max - roll.min)
  return {
    path,
    cell: path,
    magnitude,
    form: roll.kind,
    value,
    least,
    isWhole: true,
    isShare: false,
    write,
    text,
  }
}

/** What holds while the document has no value of its own. */
function valueInForce(doc: ProjectDocument, path: Path, field: FieldDescriptor): Json | undefined {
  const own = valueAt(path[0] === 'rules' ? { rules: effectiveRules(doc) } : doc, path)
  if (own !== undefined && own !== null) return own
  if (field.standIn) return valueAt(doc, [...path.slice(0, -1), field.standIn]) ?? 0
  if (field.kind === 'numberMap') return path.at(-2) === field.key && path[0] !== 'rules' ? 0 : undefined
  return isJsonObject(valueAt(doc, path.slice(0, -1))) || path[0] === 'rules' ? field.default : undefined
}

function cellKnob(doc: ProjectDocument, path: Path, field: FieldDescriptor): Knob | null {
  const written = valueInForce(doc, path, field)
  const isDamage = field.kind === 'damage'
  if (written === undefined || written === null || field.options?.includes(written as string)) return null
  const roll = isDamage ? rollOf(written) : null
  if (roll) return rollKnob(path, roll)
  const [isWhole, isShare] = [
    isDamage || field.whole === true,
    field.share === true || field.key === 'chance',
  ]
  const common = { path, cell: path, isWhole, isShare }
  const value = typeof written === 'string' ? readNumber(written) : written
  if (typeof value === 'number') {
    const least = AT_LEAST_ONE.has(field.key) ? 1 : isWhole || field.key === 'chance' ? 0 : -Infinity
    return {
      ...common,
      form: 'number',
      value,
      least,
      write: (to) => to,
      text: (to) => numberText(to, isShare),
    }
  }
  if (typeof written !== 'string' && !(isDamage && isJsonObject(written))) return null
  const kind = isDamage ? 'damage' : 'number'
  return {
    ...common,
    form: 'formula',
    value: 0,
    magnitude: () => magnitudeOfFormula(doc, path),
    base: () => singleValueOf(doc, path),
    least: -Infinity,
    write: (to) =>
      to === 0 ? written : adjustValue(written, kind, { operator: to < 0 ? '-' : '+', amount: Math.abs(to) }),
    text(to) {
      const now = singleValueOf(doc, path)
      if (now !== undefined) return numberText(now + to, isShare)
      return to === 0 ? 'as written' : formatSigned(to, String(tidy(to)).split('.').at(1)?.length ?? 0)
    },
  }
}

/** Null where the path holds nothing that a fight reads as a number. */
export function knobAt(doc: ProjectDocument, path: Path): Knob | null {
  if (!isListName(path[0]) && path[0] !== 'rules' && path[0] !== 'progression') return null
  if (/^\$\d+$/.test(String(path.at(-1))))
    return textKnob(doc, path, [...path.slice(0, -1), 'text'], numbersInText)
  if (/^#\d+$/.test(String(path.at(-1)))) return literalKnob(doc, path)
  const field = fieldAt(path)
  const isBeyondScalar =
    field && ['number', 'formula', 'damage'].includes(field.kind) && path.at(-1) !== field.key
  if (!field || !NUMERIC_KINDS.has(field.kind) || isBeyondScalar) return null
  try {
    return cellKnob(doc, path, field)
  } catch {
    // A faulty roll, which the problems panel already reports.
    return null
  }
}

export function requireKnob(doc: ProjectDocument, path: Path): Knob {
  const knob = knobAt(doc, path)
  if (!knob) throw InputError.at(placeOf(doc, path), 'There is no number here to vary.')
  return knob
}
