import { z } from 'zod'
import { MEASURES } from '../../measures'
import { choice, field, longText, names, text, type Referent } from './parts'

const GOAL_KINDS = ['band', 'noDominant', 'noAlmostNever', 'everyWeaponAmongBest'] as const

export const FINDING_KINDS = [
  'failedGoal',
  'unbeatable',
  'drawn',
  'spike',
  'winsAlone',
  'dominant',
  'almostNever',
  'outclassed',
  'irreplaceable',
  'noChoice',
  'idleSkill',
  'attackOnly',
  'worthlessPerk',
  'nearDuplicate',
] as const

export const measureSchema = z.union([
  z.enum(MEASURES),
  z.templateLiteral([z.enum(['counters', 'supplies']), '.', z.string().min(1)]),
])

export const GOAL_ROWS = ['parties', 'heroes'] as const
export const GOAL_COLUMNS = ['encounters', 'gauntlets', 'enemies'] as const

export const goalSchema = z.strictObject({
  id: field(z.string(), 'id', 'Id', 'Unique among the goals.', { required: true }),
  name: text('Name', 'As it is shown. A sentence made from its fields, if left out.'),
  kind: choice(GOAL_KINDS, 'Kind', 'What it asks for.', { default: 'band' }),
  rows: choice(GOAL_ROWS, 'Ours', 'For a goal on battles: who fights. Parties, unless it picks heroes.'),
  columns: choice(
    GOAL_COLUMNS,
    'Theirs',
    'For a goal on battles: whom they fight. Encounters, unless it picks gauntlets or enemies.',
  ),
  measure: field(
    measureSchema,
    'choice',
    'Measure',
    'What a band holds. In battles, "counters.NAME" and "supplies.NAME" are what is left at the end.',
    { options: MEASURES, default: 'win' },
  ),
  min: field(z.number(), 'number', 'At least', "The band's lower end. Rates are fractions: 0.35 is 35%."),
  max: field(z.number(), 'number', 'At most', "The band's upper end."),
  with: choice(
    ['bestWeapon', 'everyWeapon', 'averageWeapon', 'best', 'every', 'average'],
    'With',
    'The weapon, party or hero that a band is held for. "best" is the same as "bestWeapon", and so on.',
    {
      default: 'bestWeapon',
    },
  ),
  wearing: choice(['best', 'worst', 'average'], 'Wearing', 'The armor that a band is held for.', {
    default: 'best',
  }),
  armorClass: text('Armor set', 'The best full set of this class, in place of "wearing".'),
  play: choice(['written', 'basic', 'best'], 'Play', 'The tactics that a band on battles is held for.', {
    default: 'written',
  }),
  among: choice(['weapons', 'armorClasses'], 'Among', 'The gear that a verdict is about. Both, if left out.'),
  tiers: field(z.array(z.number()), 'numbers', 'Tiers', 'Every tier, if left out.'),
  weapons: names('Weapons', 'Ids. With no ids, classes or tags, every weapon counts.'),
  weaponClasses: names('Weapon classes', 'Weapons of these classes count too.'),
  weaponTags: names('Weapon tags', 'Weapons with any of these tags count too.'),
  enemies: names('Enemies', 'Ids. With no ids or tags, every enemy counts.'),
  enemyTags: names('Enemy tags', 'Enemies with any of these tags count too.'),
  parties: names('Parties', 'Ids. With no ids or tags, every party counts.'),
  partyTags: names('Party tags', 'Parties with any of these tags count too.'),
  heroes: names('Heroes', 'Ids of heroes that fight alone. With no ids or tags, every hero counts.'),
  heroTags: names('Hero tags', 'Heroes with any of these tags count too.'),
  encounters: names('Encounters', 'Ids. With no ids or tags, every encounter counts.'),
  encounterTags: names('Encounter tags', 'Encounters with any of these tags count too.'),
  gauntlets: names('Gauntlets', 'Ids. With no ids or tags, every gauntlet counts.'),
  gauntletTags: names('Gauntlet tags', 'Gauntlets with any of these tags count too.'),
  note: longText('Note', 'Why it matters.'),
})

export const dismissalSchema = z.strictObject({
  finding: choice(FINDING_KINDS, 'Finding', 'Its kind.', { required: true }),
  tier: field(z.number(), 'number', 'Tier', 'The tier that it was found in.', { required: true }),
  list: choice(
    [
      'goals',
      'weapons',
      'armor',
      'armorClasses',
      'enemies',
      'perks',
      'heroes',
      'skills',
      'parties',
      'encounters',
      'gauntlets',
    ],
    'List',
    'What it is about.',
    {
      required: true,
    },
  ),
  id: text('Id', 'The row that it is about.', { required: true }),
  note: longText('Note', 'Why it is fine as it is.'),
})

export type WrittenGoal = z.infer<typeof goalSchema>

/** The fields by which a goal picks from each list. `ids` and `classes` are named after the lists that they refer to. */
export const GOAL_FILTERS: Readonly<
  Partial<Record<string, Partial<Record<'ids' | 'classes' | 'tags', keyof WrittenGoal>>>>
> = {
  weapons: { ids: 'weapons', classes: 'weaponClasses', tags: 'weaponTags' },
  enemies: { ids: 'enemies', tags: 'enemyTags' },
  parties: { ids: 'parties', tags: 'partyTags' },
  heroes: { ids: 'heroes', tags: 'heroTags' },
  encounters: { ids: 'encounters', tags: 'encounterTags' },
  gauntlets: { ids: 'gauntlets', tags: 'gauntletTags' },
}

/** What a goal's fields name. Those of one group make one choice; with all of them empty, it is about everything. */
export const GOAL_CHOICES: readonly Readonly<Record<string, Referent>>[] = [
  { tiers: 'tiers' },
  ...Object.values(GOAL_FILTERS).map((filter = {}) =>
    Object.fromEntries(
      Object.entries(filter).map(([part, key]) => [key, (part === 'tags' ? part : key) as Referent]),
    ),
  ),
  { armorClass: 'armorClasses' },
]
