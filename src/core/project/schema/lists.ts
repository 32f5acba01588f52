import { z } from 'zod'
import { effectFields, moveSchema } from './effects'
import { choice, field, names, number, numberMap, numeric, roll, rows, text } from './parts'

export const DEFAULT_DAMAGE_TYPE = 'physical'

const name = text('Name', 'As it is shown. The id, if left out.')

const identity = {
  id: field(z.string(), 'id', 'Id', 'Unique in its list. Other rows refer to it.', { required: true }),
  name,
}

const extras = {
  tags: names('Tags', 'For filters, and for formulas such as target.tags.flying.', { refersTo: 'tags' }),
  stats: numberMap('Custom stats', 'Your own numbers, read as self.NAME.', { refersTo: 'stats' }),
  note: field(z.string(), 'longText', 'Note', 'For you and your team.'),
  formerIds: names('Former ids', 'Ids that it had before. Comparisons and imports match on them too.'),
}

const tier = field(numeric, 'tier', 'Tier', 'The tier that it fights in, or "all" for every tier.', {
  default: 1,
  refersTo: 'tiers',
})
const origin = choice(['faction', 'starter'], 'Origin', 'Faction and starter gear fights in tier 1.')
const caliber = text('Caliber', 'A weapon fires the ammunition of its caliber.', { refersTo: 'calibers' })
const accuracy = number('Accuracy', 'Adds to the chance to hit.', { default: 0 })
const defense = number('Defense', 'Makes its owner harder to hit.', { default: 0 })
const hitPenalty = number('Hit penalty', "Counts against its owner's own attacks.", { default: 0 })

const DAMAGE_HELP = 'A number, a range (4-9), dice (2d6+3, 4d6kh3, 2d6ro1, 1d6!) or a formula.'
const damage = field(roll, 'damage', 'Damage', DAMAGE_HELP, { required: true, scope: 'row' })
const damageType = text('Damage type', 'Any word. Ratings and resistances match it.', {
  default: DEFAULT_DAMAGE_TYPE,
  refersTo: 'damageTypes',
})

const attack = {
  accuracy,
  damage,
  damageType,
  minRange: number('Min range', 'Closer than this, shots take a penalty.', { default: 0, whole: true }),
  optimalRange: number('Optimal range', 'It walks up to this distance to attack.', {
    default: 0,
    whole: true,
  }),
  maxRange: number('Max range', 'The farthest it can fire. The optimal range, if left out.', { whole: true }),
  shots: number('Shots', 'Shots in one attack.', { default: 1, whole: true }),
  clip: field(numeric.nullable(), 'number', 'Clip', 'Shots between reloads. Left out, it never reloads.', {
    whole: true,
    scope: 'row',
  }),
}

const ratings = {
  rating: number('Rating', 'Armor against most damage types.', { default: 0 }),
  primeType: text('Prime type', 'The damage type that it is best against.', { refersTo: 'damageTypes' }),
  primeRating: number('Prime rating', 'Armor against the prime type. The rating, if left out.'),
  weakType: text('Weak type', 'The damage type that it is worst against.', { refersTo: 'damageTypes' }),
  weakRating: number('Weak rating', 'Armor against the weak type. The rating, if left out.'),
  resist: numberMap('Resist', 'The share of a damage type that it stops: 1 is immune, -1 is double.', {
    refersTo: 'damageTypes',
    share: true,
  }),
}

const abilities = {
  perks: names('Perks', 'The ids of its perks.', { refersTo: 'perks' }),
  moves: rows(moveSchema, 'Moves', 'Tried in order before the usual attack.'),
}

const masteryLevel = number('Level', 'The level from which this row counts.', { required: true })
const MASTERY_HELP = "Each row adds its numbers once the player's level reaches it."

const classPerks = rows(
  z.strictObject({
    level: number('Level', 'The specialisation level that unlocks it.', { required: true }),
    perk: text('Perk', "The perk's id.", { required: true, refersTo: 'perks' }),
  }),
  'Perks',
  'Unlocked by specialisation level.',
)

export const ROW_SCHEMAS = {
  tiers: z.strictObject({
    tier: field(numeric, 'id', 'Tier', 'Its number: 1, 2, …', { required: true, whole: true }),
    name: text('Name', 'As it is shown. "Tier" and its number, if left out.'),
    level: number('Level', "The player's level in this tier.", { default: 1 }),
    accuracy,
    defense,
    flatDamage: number('Flat damage', "Added to each of the player's damage rolls.", { default: 0 }),
    ...extras,
  }),
  weaponClasses: z.strictObject({
    ...identity,
    mastery: rows(
      z.strictObject({
        level: masteryLevel,
        accuracy,
        minDamage: number('Min damage', 'Raises the bottom of the damage range.', { default: 0 }),
        maxDamage: number('Max damage', 'Raises the top of the damage range.', { default: 0 }),
      }),
      'Mastery',
      MASTERY_HELP,
    ),
    perks: classPerks,
    ...extras,
  }),
  armorClasses: z.strictObject({
    ...identity,
    mastery: rows(
      z.strictObject({
        level: masteryLevel,
        armor: number('Armor', "A full set's armor against every type.", { default: 0 }),
        primeArmor: number('Prime armor', "A full set's armor against its pieces' prime types.", {
          default: 0,
        }),
        defense,
      }),
      'Mastery',
      MASTERY_HELP,
    ),
    perks: classPerks,
    ...extras,
  }),
  weapons: z.strictObject({
    ...identity,
    tier,
    origin,
    class: text('Class', 'Gives mastery, perks and terrain bonuses.', { refersTo: 'weaponClasses' }),
    caliber,
    ...attack,
    damage: field(roll, 'damage', 'Damage', `${DAMAGE_HELP} Not needed with a caliber.`, { scope: 'row' }),
    ...abilities,
    ...extras,
  }),
  ammo: z.strictObject({ ...identity, tier, origin, caliber, accuracy, damage, damageType, ...extras }),
  armor: z.strictObject({
    ...identity,
    tier,
    origin,
    class: text('Class', 'Pieces of one class make a set.', { refersTo: 'armorClasses' }),
    slot: text('Slot', "Where it is worn: one of the rules' slots.", { required: true, refersTo: 'slots' }),
    defense,
    hitPenalty,
    ...ratings,
    ...abilities,
    ...extras,
  }),
  enemies: z.strictObject({
    ...identity,
    tier,
    health: number('Health', 'It falls at 0.', { required: true, whole: true }),
    defense,
    hitPenalty,
    ...attack,
    ...ratings,
    ...abilities,
    hexes: numberMap('Terrain', 'Its hexes of each terrain, which weight the results.', {
      refersTo: 'terrains',
    }),
    ...extras,
  }),
  terrains: z.strictObject({
    ...identity,
    cover: number('Cover', "Adds to the player's armor.", { default: 0 }),
    damageBonus: numberMap('Damage bonus', 'By weapon class: 0.15 is 15% more.', {
      refersTo: 'weaponClasses',
      share: true,
    }),
    ...extras,
  }),
  perks: z.strictObject({ ...identity, ...effectFields, ...extras }),
  curves: z.strictObject({
    ...identity,
    points: field(z.array(z.array(numeric)), 'points', 'Points', 'Pairs of x and y, with x rising.', {
      required: true,
      scope: 'fixed',
    }),
    shape: choice(['linear', 'smooth'], 'Shape', 'How the points are joined.', { default: 'linear' }),
    ...extras,
  }),
}

export type ListName = keyof typeof ROW_SCHEMAS
export type WrittenRow<List extends ListName = ListName> = z.infer<(typeof ROW_SCHEMAS)[List]>
