/** Turns a tuned value back into what the game's file holds. */
import { FormulaError } from '../formula/tokens'
import type { Json } from '../project/document'
import { termsOf, tidy, type Origin, type Scale } from './origin'
import { scriptOf } from './rpg-maker/script/write'

/** The value for the origin's spot, or why the game cannot hold it. */
export type GameValue = { readonly value: number | string } | { readonly refusal: string }

function scaled(value: number, { scale = 1, offset = 0, whole }: Scale): GameValue {
  const held = tidy(Number((value * scale + offset).toFixed(10)))
  return whole && !Number.isInteger(held)
    ? { refusal: `The game takes a whole number here, and this comes to ${held}.` }
    : { value: held }
}

/** `tuned` is the field as the project has it now. One of the form `number` must be worked out first if it is a formula. */
export function valueInGame(origin: Origin, tuned: Json): GameValue {
  if (origin.form === 'number')
    return typeof tuned === 'number'
      ? scaled(tuned, origin)
      : { refusal: 'The game takes a plain number here.' }
  if (typeof tuned !== 'string' && typeof tuned !== 'number')
    return { refusal: 'The game takes a formula here.' }
  if (origin.form === 'term') {
    const { numbers, frame } = termsOf(String(tuned))
    if (frame === termsOf(String(origin.value)).frame) return scaled(numbers[origin.position], origin)
    return { refusal: 'The game holds only the numbers of this formula, and its wording has changed.' }
  }
  try {
    return { value: scriptOf(String(tuned)) }
  } catch (error) {
    if (error instanceof FormulaError) return { refusal: error.message }
    throw error
  }
}
