import { InputError } from '../../problem'
import type { Json } from '../../project/document'
import type { Spelling } from './tree'

export const DECIMAL = /^[+-]?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:e[+-]?\d{1,3})?$/i

/** `60` in place of `50.0` is `60.0`, and in place of `0x32` is `0x3C`. */
export function numberLike(value: number, old: string): string {
  const isCount = Number.isSafeInteger(value) && value >= 0
  if (isCount && /^0x[\da-f_]+$/i.test(old))
    return old.slice(0, 2) + (/[a-f]/.test(old) ? value.toString(16) : value.toString(16).toUpperCase())
  if (isCount && /^\d{1,3}(?:_\d{3})+$/.test(old)) return String(value).replace(/\B(?=(?:\d{3})+$)/g, '_')
  const sign = old.startsWith('+') && value >= 0 ? '+' : ''
  const text = String(value)
  const [, oldDecimals = ''] = /^[+-]?\d*\.(\d+)$/.exec(old) ?? []
  const least = oldDecimals.endsWith('0') ? oldDecimals.length : Number(/^[+-]?\d*(?:\.\d|\de)/i.test(old))
  const decimals = text.split('.').at(1)?.length ?? 0
  return sign + (decimals < least && !text.includes('e') ? value.toFixed(least) : text)
}

/** JSON's own spelling, which YAML, TOML and Godot read too. A list keeps its spaces after commas. */
export function literal(value: Json, old: string): string {
  if (typeof value === 'number') return numberLike(value, old)
  if (!Array.isArray(value) || !old.includes(', ')) return JSON.stringify(value)
  return `[${value.map((item) => JSON.stringify(item)).join(', ')}]`
}

export function refuseEmpty(value: Json): void {
  if (value === null) throw new InputError('the file needs a value there')
}

/** For engines that load a property into a typed variable, where text in place of a number would be lost. */
export function keepingType(spell: Spelling): Spelling {
  return (value, old) => {
    if (DECIMAL.test(old) && typeof value !== 'number') throw new InputError('the game needs a number there')
    return spell(value, old)
  }
}
