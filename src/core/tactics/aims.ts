import type { Json } from '../project/document'
import { childOf, sameValue } from '../project/json'

export interface Aim {
  readonly value: Json
  /** They follow "on". */
  readonly words: string
}

/** The aims that need no formula of the designer's, in the order of the picker. */
export const AIMS: readonly Aim[] = [
  { value: 'nearest', words: 'the nearest' },
  { value: 'random', words: 'one at random' },
  { value: 'weakest', words: 'the one with the least health' },
  { value: 'hurt', words: 'the most hurt' },
  { value: { best: 'target.health' }, words: 'the one with the most health' },
]

/** The keys of an aim that is a formula, with the words that come before it. */
export const AIM_FORMULAS = { best: 'the one with the highest', weight: 'one drawn by' } as const

export function formulaKeyOf(aim: Json | undefined): keyof typeof AIM_FORMULAS | undefined {
  return (['best', 'weight'] as const).find((key) => childOf(aim, key) !== undefined)
}

/** "the most hurt". Any value will do, sound or not. */
export function aimWords(aim: Json): string {
  const known = AIMS.find(({ value }) => sameValue(value, aim))
  if (known) return known.words
  const negated = /^-\s*([\w.]+)$/.exec(String(childOf(aim, 'best')))
  if (negated) return `the one with the lowest ${negated[1]}`
  const key = formulaKeyOf(aim)
  return key ? `${AIM_FORMULAS[key]} ${String(childOf(aim, key))}` : JSON.stringify(aim)
}
