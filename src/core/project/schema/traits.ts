/** What a fighter has from its own row, its gear and its statuses alike. */
import { z } from 'zod'
import { field, names, numberMap, numeric, text } from './parts'

/** A damage type that counts only where a shot has no other. */
export const UNTYPED = 'none'

export const unmodelled = names(
  'Not modelled',
  'What the game does here that battles leave out. Each marks the results that depend on it as approximate.',
)

const RATE = { passive: true, share: true } as const

export const traits = {
  rates: numberMap('Rates', 'By custom stat or maxHealth: what it is multiplied by.', {
    ...RATE,
    refersTo: 'stats',
  }),
  damageRates: numberMap('Damage rates', 'By damage type: what the damage that it takes is multiplied by.', {
    ...RATE,
    refersTo: 'damageTypes',
  }),
  statusRates: numberMap('Status rates', 'By status: what the chance to get it is multiplied by.', {
    ...RATE,
    refersTo: 'statuses',
  }),
  extraTypes: names('Extra damage types', 'Its usual attack has these too, and the least resisted counts.', {
    refersTo: 'damageTypes',
  }),
  extraActions: field(
    z.array(numeric),
    'numbers',
    'Extra actions',
    'Each is the chance of one more action in a turn.',
    {
      scope: 'row',
      share: true,
    },
  ),
  unmodelled,
}

export const basicSkill = text('Basic skill', "Takes the place of the rules' basic skill.", {
  refersTo: 'skills',
})

export type WrittenTraits = z.infer<z.ZodObject<typeof traits & { basicSkill: typeof basicSkill }>>
