/** The fields that the rows of several lists have. */
import { z } from 'zod'
import { moveSchema } from './effects'
import { choice, field, longText, names, number, numberMap, numeric, rolled, rows, text } from './parts'
import { basicSkill, traits } from './traits'

export const DEFAULT_DAMAGE_TYPE = 'physical'

const name = text('Name', 'As it is shown. The id, if left out.')

export const identity = {
  id: field(z.string(), 'id', 'Id', 'Unique in its list. Other rows refer to it.', { required: true }),
  name,
}

export const extras = {
  tags: names('Tags', 'For filters, and for formulas such as target.tags.flying.', {
    refersTo: 'tags',
    passive: true,
  }),
  stats: numberMap('Custom stats', 'Your own numbers, read as self.NAME.', {
    refersTo: 'stats',
    passive: true,
  }),
  note: longText('Note', 'For you and your team.'),
  formerIds: names('Former ids', 'Ids that it had before. Comparisons and imports match on them too.'),
}

export const tier = field(numeric, 'tier', 'Tier', 'The tier that it fights in, or "all" for every tier.', {
  default: 1,
  refersTo: 'tiers',
  passive: true,
})
export const origin = choice(['faction', 'starter'], 'Origin', 'Faction and starter gear fights in tier 1.')
export const caliber = text('Caliber', 'A weapon fires the ammunition of its caliber.', {
  refersTo: 'calibers',
})
export const accuracy = number('Accuracy', 'Adds to the chance to hit.', { default: 0 })
export const defense = number('Defense', 'Makes its owner harder to hit.', { default: 0 })
export const hitPenalty = number('Hit penalty', "Counts against its owner's own attacks.", { default: 0 })

export const DAMAGE_HELP = 'A number, a range (4-9), dice (2d6+3, 4d6kh3, 2d6ro1, 1d6!) or a formula.'
export const damage = rolled('Damage', DAMAGE_HELP, { required: true })
export const damageType = text('Damage type', 'Any word. Ratings and resistances match it.', {
  default: DEFAULT_DAMAGE_TYPE,
  refersTo: 'damageTypes',
})

export const attack = {
  accuracy,
  damage,
  damageType,
  minRange: number('Min range', 'Closer than this, shots take a penalty.', { default: 0, whole: true }),
  optimalRange: number('Optimal range', 'It walks up to this distance to attack.', {
    default: 0,
    whole: true,
  }),
  maxRange: number('Max range', 'The farthest it can fire. The optimal range, if left out.', {
    whole: true,
    standIn: 'optimalRange',
  }),
  shots: number('Shots', 'Shots in one attack.', { default: 1, whole: true }),
  clip: field(numeric.nullable(), 'number', 'Clip', 'Shots between reloads. Left out, it never reloads.', {
    whole: true,
    scope: 'row',
  }),
}

const OR_RATING = { standIn: 'rating' }
const ANSWERS_DAMAGE = { refersTo: 'damageTypes', passive: true } as const

export const ratings = {
  rating: number('Rating', 'Armor against most damage types.', { default: 0 }),
  primeType: text('Prime type', 'The damage type that it is best against.', ANSWERS_DAMAGE),
  primeRating: number('Prime rating', 'Armor against the prime type. The rating, if left out.', OR_RATING),
  weakType: text('Weak type', 'The damage type that it is worst against.', ANSWERS_DAMAGE),
  weakRating: number('Weak rating', 'Armor against the weak type. The rating, if left out.', OR_RATING),
  resist: numberMap('Resist', 'The share of a damage type that it stops: 1 is immune, -1 is double.', {
    ...ANSWERS_DAMAGE,
    share: true,
  }),
  statusResist: numberMap('Status resist', 'By status: the share that it takes off the chance to get it.', {
    refersTo: 'statuses',
    passive: true,
    share: true,
  }),
}

export const abilities = {
  perks: names('Perks', 'The ids of its perks.', { refersTo: 'perks' }),
  moves: rows(moveSchema, 'Moves', 'Tried in order before the usual attack.'),
  basicSkill,
  ...traits,
}
