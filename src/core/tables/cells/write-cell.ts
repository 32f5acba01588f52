import type { Json } from '../../project/document'
import { guardFormula } from '../csv/guard'
import type { ValueKind } from '../targets'
import type { Cell, NewCell, TableFormat } from '../table'
import { writeNumber, type NumberStyle } from './numbers'

/** A value as a person reads it in a cell, and as `readCell` reads it back. */
export function valueText(value: Json | undefined, kind?: ValueKind): string {
  if (value === null || value === undefined) return ''
  if (typeof value !== 'object') return String(value)
  const isPlainName = (item: Json): item is string => typeof item === 'string' && /^[^,;|\n[]+$/.test(item)
  return kind === 'list' && Array.isArray(value) && value.every(isPlainName)
    ? value.join(', ')
    : JSON.stringify(value)
}

/** A new value in the manner of the cell that it replaces, or else of one typical of its column. */
export function newCell(
  value: Json,
  kind: ValueKind,
  old: Cell | undefined,
  style: NumberStyle,
  format: TableFormat,
): NewCell {
  const like = old?.text ?? ''
  const wasText = old?.type === 'text' && like.trim() !== ''
  if (typeof value === 'number') {
    const text = writeNumber(value, wasText ? like : '', style)
    return { text, value: wasText && (kind !== 'damage' || format === 'json') ? text : value }
  }
  if (kind === 'damage' && typeof value === 'string') {
    const text = rollLike(value, like)
    return { text, value: text }
  }
  const text = valueText(value, kind)
  if (old?.type === 'number' && typeof value === 'string' && /^(?:0|[1-9]\d{0,14})$/.test(value))
    return { text, value: Number(value) }
  return {
    text: format === 'csv' ? guardFormula(text) : text,
    value: wasText && value !== null ? text : value,
  }
}

function rollLike(roll: string, like: string): string {
  const range = /^(\d+)-(\d+)$/.exec(roll)
  if (range) return range[1] + (/^\s*\d+(\s*(?:[-–—~]|to|\.\.)\s*)\d+\s*$/.exec(like)?.[1] ?? '-') + range[2]
  if (!/^[\dd+-]+$/.test(roll)) return roll
  const dice = /\dD\d/.test(like) ? roll.toUpperCase() : roll
  return / [+-] /.test(like) ? dice.replace(/[+-]/g, ' $& ') : dice
}
