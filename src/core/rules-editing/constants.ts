/** Which control suits a constant. The format says nothing of that, so it goes by how the rules use it. */
import { roundAtLeast, ROUNDING } from '../arithmetic'
import type { Json, JsonObject } from '../project/document'
import { entriesOf, itemsOf } from '../project/json'

export interface SliderRange {
  readonly min: number
  readonly max: number
  readonly step: number
}

function formulasIn(value: Json): string[] {
  if (typeof value === 'string') return [value]
  return [...itemsOf(value), ...entriesOf(value).map(([, entry]) => entry)].flatMap(formulasIn)
}

const ENDS_CONDITION = /^(and|or|\))$/

/** A constant of 0 or 1 that the rules only ever read as a condition. */
export function isToggle(rules: JsonObject, name: string, value: Json): boolean {
  if (value !== 0 && value !== 1) return false
  const reads = formulasIn(rules).flatMap((formula) => {
    const words = formula.match(/if\s*\(|[\p{L}\p{M}\p{N}_.]+|\S/gu) ?? []
    return words.flatMap((word, at) => (word === name ? [[words[at - 1] ?? '(', words[at + 1] ?? ')']] : []))
  })
  const isCondition = ([before, after]: string[]): boolean => {
    if (/^(if\s*\(|and|or|not)$/.test(before)) return after === ',' || ENDS_CONDITION.test(after)
    return before === '(' && (after === 'and' || after === 'or')
  }
  return reads.length > 0 && reads.every(isCondition)
}

/** A round range about the value that the constant usually has, wide enough for the one that it has now. */
export function sliderRange(usual: number, value: number): SliderRange {
  const size = Math.abs(usual)
  const isShare = size > 0 && size < 1
  const reach = Math.max(
    size === 0 ? 50 : isShare ? 1 : size <= 100 && size >= 50 ? 100 : 2 * size,
    Math.abs(value),
  )
  const end = roundAtLeast(reach)
  const isWhole = Number.isInteger(usual) && end >= 10
  const step = 10 ** Math.floor(Math.log10(end) - 2 + ROUNDING)
  return { min: usual <= 0 || value < 0 ? -end : 0, max: end, step: isWhole ? Math.max(1, step) : step }
}
