import { z } from 'zod'
import { BUILT_IN_STATUSES, effectFields, moveFields } from '../schema/effects'
import { choice, flag, formula, formulaMap, names, number, rolled, text } from '../schema/parts'
import { extras, identity } from '../schema/row-fields'
import { traits } from '../schema/traits'
import type { ListDefinition } from './definition'

const { note, formerIds } = extras

export const skills = {
  label: 'Skills',
  singular: 'skill',
  plural: 'skills',
  help: 'Moves that several fighters share.',
  role: 'definition',
  traits: ['carried'],
  schema: z.strictObject({ ...identity, ...moveFields, note, formerIds }),
  grid: {
    group: 'Abilities',
    tab: 50,
    usual: ['targets', 'cost', 'damage', 'cooldown', 'text'],
    advice: 'Start from a ready-made skill. Then select a hero or an enemy, and add it to their tactics.',
  },
  aliases: 'skill spells',
  fieldAliases: { name: 'skill spell', text: 'description desc' },
} satisfies ListDefinition

const CHANGES_STATS = { refersTo: 'stats', passive: true, scope: 'level' } as const

export const statuses = {
  label: 'Statuses',
  singular: 'status',
  plural: 'statuses',
  help: 'Conditions that triggers put on fighters.',
  role: 'definition',
  traits: ['carried'],
  schema: z.strictObject({
    ...identity,
    turns: rolled('Turns', 'A number, a range (2-4) or dice. Left out, it lasts until the battle ends.'),
    timing: choice(
      ['own', 'turn', 'action'],
      'Timing',
      "It counts the bearer's own turns, or whole turns, or whole turns and then lasts until the bearer has acted.",
      {
        default: 'own',
      },
    ),
    restarts: flag('Restarts', 'Applied again, it takes the new turns even if they are fewer.'),
    endsWhen: formula(
      'Ends when',
      'Tested when the bearer gains a status. While it holds, this one cannot be gained.',
    ),
    stacks: number('Stacks', 'The most stacks that a fighter can have.', { default: 1, whole: true }),
    skips: formula('Skips', 'The chance to lose each action.', { default: 0, share: true }),
    blocks: names('Blocks', 'The bearer cannot use moves that have one of these tags.', {
      refersTo: 'tags',
      passive: true,
    }),
    stats: formulaMap('Adds', 'By custom stat: what each stack adds.', CHANGES_STATS),
    boost: formulaMap('Boosts', 'By custom stat: the share that each stack adds. 0.25 is 25% more.', {
      ...CHANGES_STATS,
      share: true,
    }),
    ...traits,
    confuses: choice(['foes', 'allies', 'anyone'], 'Confuses', 'Whom the bearer attacks blindly.'),
    opposes: text('Opposes', 'A bearer of that status loses a stack of it, in place of gaining this one.', {
      refersTo: 'statuses',
      passive: true,
    }),
    lasting: flag('Lasting', "It stays through a gauntlet's next battle."),
    endsWithSource: flag('Ends with its source', 'It ends when the fighter who last applied it falls.'),
    spare: flag('Spare', 'It is kept though no battle applies it, so that is not warned of.'),
    ...effectFields,
    tags: extras.tags,
    note,
    formerIds,
  }),
  ordered: true,
  builtIn: BUILT_IN_STATUSES,
  inFormulas:
    /(?<=(?<![\p{L}\p{M}\p{N}_.])(?:self|foe|target|attacker)\.status\.)[\p{L}\p{M}\p{N}_]+|(?<=\.status\.\[)[^\].]+/gu,
  grid: {
    group: 'Abilities',
    tab: 55,
    usual: ['turns', 'stacks', 'skips', 'text'],
    starter: { turns: 3 },
    advice: 'Start from a ready-made status. Then have an effect of a skill or a perk apply it.',
  },
  aliases: 'status states conditions',
  fieldAliases: { name: 'status state condition', text: 'description desc' },
} satisfies ListDefinition
