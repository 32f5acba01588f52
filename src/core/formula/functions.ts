import type { Builtin } from './expr'

interface Signature {
  readonly usage: string
  readonly help: string
  readonly fewest: number
  readonly most: number
}

const ofOne = (name: Builtin, help: string): Signature => ({
  usage: `${name}(value)`,
  help,
  fewest: 1,
  most: 1,
})

export const FUNCTIONS: Readonly<Record<Builtin, Signature>> = {
  if: { usage: 'if(condition, then, otherwise)', help: 'Picks one of two values.', fewest: 3, most: 3 },
  min: { usage: 'min(a, b, …)', help: 'The smallest of its values.', fewest: 1, most: Infinity },
  max: { usage: 'max(a, b, …)', help: 'The largest of its values.', fewest: 1, most: Infinity },
  clamp: { usage: 'clamp(value, low, high)', help: 'Holds a value within two ends.', fewest: 3, most: 3 },
  floor: ofOne('floor', 'Rounds down.'),
  ceil: ofOne('ceil', 'Rounds up.'),
  round: ofOne('round', 'Rounds to the nearest whole number, halves away from zero.'),
  trunc: ofOne('trunc', 'Drops the decimals.'),
  abs: ofOne('abs', 'Drops the sign.'),
  sqrt: ofOne('sqrt', 'The square root.'),
  exp: ofOne('exp', 'e to the power of the value.'),
  ln: ofOne('ln', 'The natural logarithm.'),
}

/** No builtin: it is written out as a − b × floor(a ÷ b), and a project's own curve of this name comes first. */
export const MOD = { usage: 'mod(a, b)', help: 'What is left of a after dividing by b: mod(turn, 3) == 1.' }

export function isBuiltin(name: string): name is Builtin {
  return Object.hasOwn(FUNCTIONS, name)
}
