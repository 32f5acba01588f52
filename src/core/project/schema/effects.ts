import { z } from 'zod'
import {
  choice,
  field,
  flag,
  formula,
  formulaMap,
  longText,
  names,
  number,
  numberMap,
  numeric,
  rolled,
  rows,
  text,
} from './parts'
import { unmodelled } from './traits'

export const MODIFIER_STATS: readonly string[] = [
  'accuracy',
  'bonus',
  'flatDamage',
  'ignoreArmor',
  'defense',
  'armor',
  'resist',
]

const COPIED = ['damageType', 'range', 'damage'] as const

export const BUILT_IN_STATUSES = ['stun', 'bleed', 'fear'] as const
export const TRIGGER_EVENTS = [
  'attack',
  'hit',
  'hitTaken',
  'turn',
  'use',
  'ownTurn',
  'turnEnd',
  'start',
  'fall',
] as const
export const RECIPIENTS = ['self', 'foe', 'target', 'allies', 'foes'] as const
export const TARGETS = ['foe', 'foes', 'ally', 'allies', 'self', 'fallen'] as const

/** For a move as it is written or as it is resolved. */
export function isForFoes({ targets = 'foe' }: { readonly targets?: unknown }): boolean {
  return targets === 'foe' || targets === 'foes'
}

export const AIMS = ['nearest', 'random', 'weakest', 'hurt'] as const

const aimSchema = z.union(
  [z.string(), z.strictObject({ best: numeric }), z.strictObject({ weight: numeric })],
  'nearest, random, weakest, hurt, { "best": formula } or { "weight": formula }',
)
export type WrittenAim = z.infer<typeof aimSchema>

export const aim = field(aimSchema, 'aim', 'Aim', 'Which of the candidates becomes the target.', {
  options: AIMS,
  scope: 'effect',
})

export const effectSchema = z
  .strictObject({
    stat: text('Stat', 'The number that a modifier adds to: a built-in one or a custom stat.', {
      options: MODIFIER_STATS,
      refersTo: 'stats',
      passive: true,
    }),
    add: formula('Add', 'What the modifier adds, worked out before every shot.'),
    on: choice(TRIGGER_EVENTS, 'When', 'The event that sets off a trigger.'),
    chance: formula('Chance', 'The chance that the trigger fires.', { default: 1, share: true }),
    apply: field(
      z.string(),
      'choice',
      'Status',
      'The status that it applies: a built-in one, or the id of a row.',
      {
        options: BUILT_IN_STATUSES,
        refersTo: 'statuses',
        definesEntry: true,
      },
    ),
    certain: flag('Certain', "Neither the recipient's status rates nor the rules' status chance bear on it."),
    remove: text('Remove', 'The status that it ends, with all its stacks.', {
      refersTo: 'statuses',
      passive: true,
      definesEntry: true,
    }),
    amount: formula(
      'Amount',
      'Health lost each turn to a bleed (5% of the maximum), or accuracy to fear (2).',
    ),
    turns: formula(
      'Turns',
      "A range, dice or a formula. By default the status's own: 1 for stun and fear, and the whole fight for a bleed.",
      {
        whole: true,
      },
    ),
    change: text('Change', 'What the trigger changes: health, distance or a counter.', {
      options: ['health', 'distance'],
    }),
    by: formula('By', 'The size of the change, cut toward zero.'),
    who: choice(
      RECIPIENTS,
      'Whose',
      'Whom it acts on. By default a change is to self, and a status goes to the target.',
    ),
    roll: rolled('Roll', 'Dice for each recipient, which its formulas read as roll.', { scope: 'fixed' }),
    cooldown: formula('Cooldown', 'Turns until it can fire again.', { default: 0, whole: true }),
    copy: field(
      z.array(z.enum(COPIED)),
      'names',
      'Copy',
      'What an enemy takes from the player before the duel.',
      {
        options: COPIED,
      },
    ),
  })
  .meta({ id: 'effect' })

export const effectFields = {
  text: longText('Text', 'As players read it. Its numbers are $1, $2, … in the effects.'),
  effects: rows(effectSchema, 'Effects', 'Modifiers, triggers and copies, in the order that they run.'),
}

/** What a skill has, and a move that names one can replace. */
export const moveFields = {
  when: formula('When', 'The chance that the move is chosen. A condition is 1 or 0.', { default: 1 }),
  cooldown: number('Cooldown', 'Turns until it can be chosen again.', { default: 0, whole: true }),
  continues: flag('Continues', 'The action goes on after this move.'),
  accuracy: number('Accuracy', 'Replaces the usual accuracy.'),
  damage: rolled('Damage', 'Replaces the usual damage.'),
  damageType: text('Damage type', 'Replaces the usual damage type.', { refersTo: 'damageTypes' }),
  shots: number('Shots', 'Replaces the usual shots. With 0 the move does not attack.', { whole: true }),
  minRange: number('Min range', 'Replaces the usual minimum range.', { whole: true }),
  optimalRange: number('Optimal range', 'Replaces the usual optimal range.', { whole: true }),
  targets: choice(
    TARGETS,
    'Targets',
    'Whom it is for. Only moves for foes have shots, unless the rules say otherwise.',
    { default: 'foe' },
  ),
  among: choice(
    ['standing', 'fallen', 'all'],
    'Among',
    'Which of its side a move for an ally or allies reaches.',
    { default: 'standing' },
  ),
  friendlyFire: flag('Friendly fire', 'A move for all foes strikes its own side too.'),
  needsTarget: flag('Needs a target', 'If not, it can be chosen, and wasted, with nobody to aim at.', {
    default: true,
  }),
  maxTargets: number('Most targets', 'A move for all foes or allies takes at most this many.', {
    whole: true,
  }),
  power: formula('Power', 'Added to the damage roll, such as attacker.atk * 4 - target.def * 2.', {
    scope: 'shot',
  }),
  affects: text('Affects', 'What its shots take or restore: health or a counter.', {
    options: ['health'],
    default: 'health',
  }),
  heals: flag('Heals', 'Its shots restore as much as they would take.'),
  drains: flag('Drains', 'Its user gains what its shots take.'),
  extraShots: formula('Extra shots', 'Added to its shots when it attacks.', { default: 0, whole: true }),
  volleys: number(
    'Volleys',
    'It aims this many times among those who stood when it began, and fires its shots at each.',
    { whole: true },
  ),
  cost: formulaMap('Cost', 'By counter, health or supply: what each use takes.', { whole: true }),
  level: number('Level', 'The fighter has the move from this level on.'),
  requires: formula('Requires', 'A condition that the game sets for using it.'),
  scatter: flag('Scatter', 'It aims anew for every shot.'),
  rollOnce: flag('Roll once', 'Its damage is rolled once for all its targets.'),
  retarget: flag('Retarget', 'It finds a new target when its own has fallen.', { default: true }),
  after: choice(['foeTurn'], 'After', "It follows each foe's own turn, and uses no action."),
  only: formula('Only', 'Who is worth aiming at. It reads each candidate as target.'),
  aim,
  weight: formula('Weight', 'Moves in a row that have one are drawn among, in proportion.'),
  rating: formula('Rating', 'Moves in a row that have one are drawn among those near the highest.'),
  between: flag('Between battles', "It is also used between a gauntlet's battles."),
  tags: names('Tags', 'Read as skill.tags.NAME. Statuses block moves by them.', {
    refersTo: 'tags',
    passive: true,
  }),
  stats: numberMap('Stats', 'Numbers that the rules read as skill.NAME.', {
    refersTo: 'skillStats',
    passive: true,
  }),
  ...effectFields,
  unmodelled,
}

export const moveSchema = z
  .strictObject({
    id: field(z.string(), 'id', 'Id', "Unique among this row's moves. A move that names a skill needs none."),
    name: text('Name', 'As it is shown. The id, if left out.'),
    note: longText('Note', 'For you and your team.'),
    skill: text('Skill', 'It has all the fields of this skill, and its own replace them.', {
      refersTo: 'skills',
      definesEntry: true,
    }),
    ...moveFields,
  })
  .meta({ id: 'move' })

export type WrittenEffect = z.infer<typeof effectSchema>
export type WrittenMove = z.infer<typeof moveSchema>
