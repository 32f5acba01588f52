import type { Json } from '../../project/document'
import { guardFormula } from '../csv/guard'
import type { ValueKind } from '../targets'
import { isEmpty, type Cell, type NewCell, type TableFormat } from '../table'
import { splitAnnotation, splitDamageType, splitRoll } from './annotation'
import { shifted, storedPower, writeNumber, type NumberStyle } from './numbers'
import { looksNumeric } from './read-cell'
import { diceBehindMean, statedMean } from './read-roll'

/** How a column writes its values. */
export interface ColumnStyle extends NumberStyle {
  /** A cell of the column, whose type and manner a new or empty one takes. */
  readonly model?: Cell
  /** The value is the damage type at the end of a cell of damage: `2d4+2 piercing`. */
  readonly inDamage?: boolean
}

/** A value as a person reads it in a cell, and as `readCell` reads it back. */
export function valueText(value: Json | undefined, kind?: ValueKind): string {
  if (value === null || value === undefined) return ''
  if (typeof value !== 'object') return String(value)
  const isPlainName = (item: Json): item is string => typeof item === 'string' && /^[^,;|\n[]+$/.test(item)
  return kind === 'list' && Array.isArray(value) && value.length > 0 && value.every(isPlainName)
    ? value.join(', ')
    : JSON.stringify(value)
}

/** A new value in the manner of the cell that it replaces. */
export function newCell(
  value: Json,
  kind: ValueKind,
  old: Cell | undefined,
  style: ColumnStyle,
  format: TableFormat,
): NewCell {
  const model = isEmpty(old) ? style.model : old
  const modelText = model?.type === 'text' ? model.text.trim() : ''
  // A new cell takes its neighbour's sign and dash, but not its remark or damage type.
  const like = isEmpty(old) ? splitAnnotation(splitRoll(modelText)[0]).value : modelText
  const asText = (text: string): NewCell => ({ text, value: text })
  if (style.inDamage) return asText(withDamageType(old?.text.trim() ?? '', valueText(value)))
  if (kind === 'damage' && (typeof value === 'number' || typeof value === 'string')) {
    const text = damageLike(value, like, style)
    const staysText = format === 'nested' && model?.type === 'text'
    const isBare = typeof value === 'number' && text === writeNumber(value, '', style)
    return isBare && !staysText ? { text, value } : asText(text)
  }
  if (typeof value === 'number') {
    if (model?.type !== 'text') {
      const stored = shifted(value, -storedPower(model?.percent, style))
      return { text: writeNumber(value, '', style), value: stored }
    }
    return asText(inPlaceOf(like, (number) => writeNumber(value, number, style)))
  }
  if (typeof value === 'boolean') return flagLike(value, model?.text.trim() ?? '', model?.type === 'number')
  const text = valueText(value, kind)
  if (model?.type === 'number' && typeof value === 'string' && /^(?:0|[1-9]\d{0,14})$/.test(value))
    return { text, value: Number(value) }
  const isText = model?.type === 'text' && value !== null
  return { text: format === 'csv' ? guardFormula(text) : text, value: isText ? text : value }
}

/** To a game, the text "false" may well be true. */
function flagLike(flag: boolean, like: string, isNumber: boolean): NewCell {
  const asText = (text: string): NewCell => ({ text, value: text })
  if (isNumber) return { text: String(Number(flag)), value: Number(flag) }
  if (/^[01]$/.test(like)) return asText(String(Number(flag)))
  if (/^(?:yes|no)$/i.test(like)) return asText(flag ? 'yes' : 'no')
  return { text: /^[A-Z]{4}/.test(like) ? String(flag).toUpperCase() : String(flag), value: flag }
}

/** What a cell holds once `written` is in it. A damage and its type may go into one cell, one after the other. */
export function cellAfter(written: NewCell | undefined, old: Cell | undefined): Cell | undefined {
  return written ? { type: 'text', text: written.text } : old
}

/** Replaces the number in a cell, and keeps any remark or unit around it. */
function inPlaceOf(like: string, write: (old: string) => string): string {
  const { before, value, after } = splitAnnotation(like)
  return looksNumeric({ type: 'text', text: value }, 'damage') ? before + write(value) + after : write(like)
}

function damageLike(damage: number | string, like: string, style: NumberStyle): string {
  const [roll, type] = splitRoll(like)
  const write = (old: string): string =>
    typeof damage === 'number' ? writeNumber(damage, old, style) : rollLike(damage, old)
  const dice = diceBehindMean(roll)
  if (!dice) return inPlaceOf(roll, write) + type
  const mean = statedMean(String(damage))
  return (mean === undefined ? write('') : `${mean} (${write(dice)})`) + type
}

function rollLike(roll: string, like: string): string {
  const range = /^(\d+)-(\d+)$/.exec(roll)
  if (range) return range[1] + (/^\s*\d+(\s*(?:[-–—~]|to|\.\.)\s*)\d+\s*$/.exec(like)?.[1] ?? '-') + range[2]
  if (!/^[\dd+-]+$/.test(roll)) return roll
  const dice = /\dD\d/.test(like) ? roll.toUpperCase() : roll
  return / [+-] /.test(like) ? dice.replace(/[+-]/g, ' $& ') : dice
}

function withDamageType(cell: string, type: string): string {
  const old = splitDamageType(cell)
  const [roll] = splitRoll(cell)
  if (type === '' || roll === '') return roll
  const inPlace = old && old.before + type + old.after
  return inPlace && splitDamageType(inPlace) ? inPlace : `${roll} ${type}`
}
