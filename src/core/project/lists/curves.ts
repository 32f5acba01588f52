import { z } from 'zod'
import { FUNCTIONS } from '../../formula/functions'
import { WORD } from '../../formula/tokens'
import { choice, field, numeric } from '../schema/parts'
import { extras, identity } from '../schema/row-fields'
import type { ListDefinition } from './definition'

/** A call of anything but a built-in function. It is found also in a formula that does not parse. */
const CALL = new RegExp(
  String.raw`(?<![\p{L}\p{M}\p{N}_.])(?!(?:${Object.keys(FUNCTIONS).join('|')}|and|or|not)\s*\()${WORD}(?=\s*\()`,
  'gu',
)

export const curves = {
  label: 'Curves',
  singular: 'curve',
  plural: 'curves',
  help: 'Lines through points, which formulas call by id.',
  role: 'definition',
  traits: ['carried'],
  schema: z.strictObject({
    ...identity,
    points: field(z.array(z.array(numeric)), 'points', 'Points', 'Pairs of x and y, with x rising.', {
      required: true,
      scope: 'fixed',
    }),
    shape: choice(['linear', 'smooth'], 'Shape', 'How the points are joined.', { default: 'linear' }),
    ...extras,
  }),
  inFormulas: CALL,
} satisfies ListDefinition
