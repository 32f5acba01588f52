import { z } from 'zod'
import presets from '../../../../resources/presets.json'
import { LEAD_SETTINGS } from '../../lead-measures'
import { aim, effectSchema } from './effects'
import {
  choice,
  field,
  flag,
  formula,
  names,
  number,
  numberMap,
  numeric,
  roll,
  rolled,
  rows,
  text,
} from './parts'
import { unmodelled } from './traits'

export type PresetName = keyof typeof presets

export const INITIATIVES = ['alternate', 'fixed', 'player', 'enemy'] as const

const formulas = z.record(z.string(), numeric)

const outcomeSchema = z.strictObject({
  name: text('Name', 'Such as critical. Damage and hit triggers read it as 1 or 0.', { required: true }),
  chance: formula('Chance', 'Taken from what earlier outcomes left.', { required: true, scope: 'shot' }),
  multiplier: formula('Multiplier', 'What the damage formula reads as multiplier.', {
    default: 1,
    scope: 'shot',
  }),
})

const counterSchema = z.strictObject({
  start: formula('Start', 'Its value when the duel starts.', { default: 0, whole: true, scope: 'row' }),
  max: formula('Max', 'The most that it can hold.', { required: true, whole: true, scope: 'row' }),
  absorbs: flag('Absorbs', "A shot's damage drains it before health."),
  resets: flag('Resets', 'It returns to its start before each battle of a gauntlet.'),
  follows: text('Follows', 'A custom stat that is its max while statuses change that stat.', {
    refersTo: 'stats',
    passive: true,
  }),
  costRate: formula('Cost rate', 'What every cost in it is multiplied by.', { default: 1 }),
})

const statRuleSchema = z.strictObject({
  base: formula('Base', 'What every fighter has before its rows add to it.', { default: 0, scope: 'row' }),
  min: formula('Min', 'The least that it can be, after rates and statuses.', { scope: 'row' }),
  max: formula('Max', 'The most that it can be, after rates and statuses.', { scope: 'row' }),
  whole: flag('Whole', 'It is then rounded to the nearest whole number.'),
})

const wholeByLevel = { whole: true, scope: 'level' } as const

export const rulesSchema = z.strictObject({
  preset: choice(Object.keys(presets) as PresetName[], 'Preset', 'The rule set that the other keys change.', {
    default: '2d10',
  }),
  health: formula('Player health', "The player's health at the start.", { whole: true, scope: 'row' }),
  slots: names('Armor slots', 'The player wears one piece in each.'),
  constants: numberMap('Constants', 'Named numbers that every formula can read.', { scope: 'level' }),
  stats: names('Custom stats', 'Stats that formulas may read even if no row has them.', {
    refersTo: 'stats',
    passive: true,
  }),
  rolls: field(z.record(z.string(), roll), 'damageMap', 'Rolls', 'The dice thrown for each shot.', {
    scope: 'fixed',
  }),
  values: field(formulas, 'formulaMap', 'Values', 'Worked out in order, after the rolls.', { scope: 'shot' }),
  outcomes: rows(outcomeSchema, 'Outcomes', 'The attack table, in order. What is left is a miss.'),
  damage: formula('Damage', 'The health that a shot takes, rounded down.', { scope: 'damage' }),
  ammoScore: field(
    numeric.nullable(),
    'formula',
    'Ammunition score',
    'Ranks ammunition. With null, damage does.',
    {
      scope: 'damage',
    },
  ),
  extras: field(formulas, 'formulaMap', 'Extras', 'Side quantities of a shot, such as fatigue.', {
    scope: 'damage',
  }),
  tooFarPenalty: number('Too far penalty', 'The range penalty above the optimal range.', { scope: 'level' }),
  tooClosePenalty: number('Too close penalty', 'The range penalty below the minimum range.', {
    scope: 'level',
  }),
  startDistance: number('Start distance', 'How far apart the fighters start.', wholeByLevel),
  maxDistance: number('Max distance', 'The farthest apart that they can be.', wholeByLevel),
  maxTurns: number('Max turns', 'After this many turns the duel is a draw.', wholeByLevel),
  initiative: formula(
    'Initiative',
    'Who acts first: one of the choices, or a formula whose higher value does.',
    {
      options: INITIATIVES,
    },
  ),
  tempo: formula('Tempo', 'Actions in a turn, from 0 to 10. Fractions carry over.', { default: 1 }),
  counters: field(
    z.record(z.string(), counterSchema),
    'rowMap',
    'Counters',
    'Whole numbers that effects change.',
  ),
  effects: rows(effectSchema, 'Effects', 'Effects that every fighter has.', { countsEmpty: true }),
  hero: text('Hero in duels', 'The hero who is the player in duels, with the gear under test for its own.', {
    refersTo: 'heroes',
  }),
  basicSkill: text('Basic skill', 'The skill that every fighter has as its last move.', {
    refersTo: 'skills',
  }),
  aim,
  threat: formula('Threat', 'Only the foes with the most can be aimed at. Here self is the candidate.', {
    default: 0,
  }),
  initiativeRoll: field(
    z.strictObject({
      dice: rolled('Dice', 'Such as d20.', { scope: 'fixed' }),
      upTo: formula('Up to', 'In place of dice: a whole number from 0 up to this.'),
      every: choice(['battle', 'turn', 'pick'], 'Rolled', 'How often it is rolled.', { default: 'battle' }),
    }),
    'settings',
    'Initiative roll',
    'Dice for each fighter, or a roll from 0 up to a formula, every battle, turn or pick. The initiative formula reads them as roll.',
    { scope: 'effect' },
  ),
  choose: choice(
    ['action', 'turn'],
    'Moves are chosen',
    'At each action, or as orders at the start of the turn.',
    { default: 'action' },
  ),
  ratingSpan: number('Rating span', 'Moves rated this far below the highest are never drawn.', {
    default: 3,
    scope: 'level',
  }),
  finalBlow: flag('Final blow', 'The shot that ends a battle still runs its hit triggers.'),
  statRules: field(
    z.record(z.string(), statRuleSchema),
    'rowMap',
    'Stat rules',
    'By custom stat or maxHealth: its base, bounds and rounding.',
  ),
  spread: field(
    z.strictObject({
      dice: number('Dice', 'How many are thrown.', { default: 1, whole: true, scope: 'fixed' }),
      upTo: formula('Up to', 'The most that a die can show, such as base * 20%.', { scope: 'damage' }),
      damage: formula('Damage', 'What the damage comes to, such as base + roll.', { scope: 'damage' }),
    }),
    'settings',
    'Spread',
    'Dice from 0 up to a formula, thrown once the damage is known, and the damage that they leave.',
    { scope: 'damage' },
  ),
  friendlyShots: flag(
    'Friendly shots',
    "Moves for a fighter's own side have shots too, so they can miss and heal.",
  ),
  backToBack: flag('Back to back', 'A fighter takes all its actions before the next one acts.'),
  statusChance: formula(
    'Status chance',
    'What the chance to apply a status is multiplied by, unless it is certain.',
    { default: 1 },
  ),
  confusion: field(
    z.strictObject({
      weight: formula('Weight', 'Its target is drawn in proportion to this. Evenly, if left out.'),
      blindPicks: formula('Blind picks', 'Where this holds, a confused fighter picks without its tactics.'),
      keepsPicks: flag('Keeps picks', 'A fighter that becomes confused keeps its orders.'),
    }),
    'settings',
    'Confusion',
    'How a confused fighter draws its target, and what becomes of its orders.',
    { scope: 'effect' },
  ),
  unmodelled,
  typeChart: field(
    z.record(z.string(), formulas),
    'settings',
    'Type chart',
    "By damage type and then by the target's tag: a multiplier.",
    {
      refersTo: 'damageTypes',
      passive: true,
      scope: 'fixed',
    },
  ),
})

const threshold = (label: string, help: string, share: number): ReturnType<typeof number> =>
  number(label, help, { default: share, share: true, scope: 'fixed' })

export const verdictsSchema = z.strictObject({
  measure: choice(
    LEAD_SETTINGS,
    'Judge by',
    'Automatic goes by health left in a tier that is nearly always won, and else by win rate.',
    { default: 'auto' },
  ),
  tolerance: threshold('Among the best', 'Within this much of the top result is among the best.', 0.05),
  farBehind: threshold('Far behind', 'This much below the top result is far behind.', 0.2),
  beatable: threshold('Beatable', 'An enemy counts once the top result is above this.', 0.05),
  dominant: threshold('Dominant', 'Among the best against at least this share of enemies.', 0.8),
  almostNever: threshold('Almost never', 'Among the best against at most this share of enemies.', 0.1),
  mostlyBehind: threshold(
    'Mostly behind',
    'An almost-never weapon is far behind against this share too.',
    0.5,
  ),
})

const XP_HELP = 'The total XP that each level needs, from level 1.'

export const progressionSchema = z.strictObject({
  masteryXp: field(z.array(numeric), 'numbers', 'Mastery XP', XP_HELP, { scope: 'fixed' }),
  specialisationXp: field(z.array(numeric), 'numbers', 'Specialisation XP', XP_HELP, { scope: 'fixed' }),
  share: threshold('Share', 'The share of mastery XP that goes to specialisation.', 0.25),
})

export type WrittenRules = z.infer<typeof rulesSchema>
