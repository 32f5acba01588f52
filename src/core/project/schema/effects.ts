import { z } from 'zod'
import { choice, field, flag, formula, number, roll, rows, text } from './parts'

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

export const effectSchema = z
  .strictObject({
    stat: text('Stat', 'The number that a modifier adds to: a built-in one or a custom stat.', {
      options: MODIFIER_STATS,
      refersTo: 'stats',
      passive: true,
    }),
    add: formula('Add', 'What the modifier adds, worked out before every shot.'),
    on: choice(['attack', 'hit', 'hitTaken', 'turn', 'use'], 'When', 'The event that sets off a trigger.'),
    chance: formula('Chance', 'The chance that the trigger fires.', { default: 1, share: true }),
    apply: choice(['stun', 'bleed', 'fear'], 'Status', 'The status that it puts on the foe.'),
    amount: formula(
      'Amount',
      'Health lost each turn to a bleed (5% of the maximum), or accuracy to fear (2).',
    ),
    turns: formula('Turns', 'How long the status lasts: by default 1 turn, and a bleed the whole duel.', {
      whole: true,
    }),
    change: text('Change', 'What the trigger changes: health, distance or a counter.', {
      options: ['health', 'distance'],
    }),
    by: formula('By', 'The size of the change, cut toward zero.'),
    who: choice(['self', 'foe'], 'Whose', 'Whose health or counter changes.', { default: 'self' }),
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
  text: field(
    z.string(),
    'longText',
    'Text',
    'As players read it. Its numbers are $1, $2, … in the effects.',
  ),
  effects: rows(effectSchema, 'Effects', 'Modifiers, triggers and copies, in the order that they run.'),
}

export const moveSchema = z
  .strictObject({
    id: field(z.string(), 'id', 'Id', "Unique among this row's moves.", { required: true }),
    name: text('Name', 'As it is shown. The id, if left out.'),
    note: field(z.string(), 'longText', 'Note', 'For you and your team.'),
    when: formula('When', 'The chance that the move is chosen. A condition is 1 or 0.', { default: 1 }),
    cooldown: number('Cooldown', 'Turns until it can be chosen again.', { default: 0, whole: true }),
    continues: flag('Continues', 'The action goes on after this move.'),
    accuracy: number('Accuracy', 'Replaces the usual accuracy.'),
    damage: field(roll, 'damage', 'Damage', 'Replaces the usual damage.', { scope: 'row' }),
    damageType: text('Damage type', 'Replaces the usual damage type.', { refersTo: 'damageTypes' }),
    shots: number('Shots', 'Replaces the usual shots. With 0 the move does not attack.', { whole: true }),
    minRange: number('Min range', 'Replaces the usual minimum range.', { whole: true }),
    optimalRange: number('Optimal range', 'Replaces the usual optimal range.', { whole: true }),
    ...effectFields,
  })
  .meta({ id: 'move' })

export type WrittenEffect = z.infer<typeof effectSchema>
export type WrittenMove = z.infer<typeof moveSchema>
