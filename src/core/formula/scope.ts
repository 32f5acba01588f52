/** Where a formula stands, which decides the names that it can read. Constants and curves go everywhere. */
export type FormulaScope =
  /** Worked out once for the project: a tier's level, a curve's point, a threshold. */
  | 'fixed'
  /** A constant, or one of the rules' plain numbers. */
  | 'level'
  /** A number in a row, the player's health, or a counter's start and max. */
  | 'row'
  /** The rules' values and outcomes. */
  | 'shot'
  /** The rules' damage, ammunition score and extras. */
  | 'damage'
  /** Effects, a move's `when`, tempo and initiative. */
  | 'effect'
  /** A trigger on `hit` or `hitTaken`. */
  | 'hitEffect'

/** The names that one project adds to the language. */
export interface Vocabulary {
  readonly constants: readonly string[]
  readonly curves: readonly string[]
  readonly stats: readonly string[]
  readonly tags: readonly string[]
  readonly statuses: readonly string[]
  readonly supplies: readonly string[]
  /** The names in moves' and skills' own `stats`. */
  readonly skillStats: readonly string[]
  readonly damageTypes: readonly string[]
  readonly counters: readonly string[]
  readonly rolls: readonly string[]
  readonly values: readonly string[]
  readonly outcomes: readonly string[]
}

type Meanings = Readonly<Record<string, string>>

const LEVEL: Meanings = { level: "The tier's level." }

const DUEL: Meanings = {
  ...LEVEL,
  turn: 'The number of this turn, from 1.',
  distance: 'The distance between the two fighters.',
}

const SHOT: Meanings = {
  accuracy: "The attacker's accuracy, after modifiers and fear.",
  hitPenalty: "The hit penalty of the attacker's armor.",
  rangePenalty: 'The penalty for firing from too close or too far.',
  defense: "The target's defense.",
  armor: "The target's armor against this damage type.",
  resist: "The target's resistance to this damage type: 1 is immune.",
  bonus: "The attacker's damage bonus: 0.15 is 15% more.",
  ...DUEL,
}

const MULTIPLIER: Meanings = { multiplier: 'The multiplier of the outcome that happened.' }

export const BUILT_IN_NAMES: Readonly<Record<FormulaScope, Meanings>> = {
  fixed: {},
  level: LEVEL,
  row: LEVEL,
  shot: SHOT,
  damage: {
    x: 'The damage rolled, with flat damage.',
    reroll: 'A second roll of the damage dice alone.',
    ...MULTIPLIER,
    ...SHOT,
  },
  effect: DUEL,
  hitEffect: { dealt: 'The health that the target really lost.', ...MULTIPLIER, ...DUEL },
}

/** Read after a fighter and a dot, as in `foe.health`. */
export const FIGHTER_STATE: Meanings = {
  health: 'Its health now.',
  maxHealth: 'Its health at the start.',
  bleeding: '1 while it bleeds.',
  stunned: '1 while it is stunned.',
  afraid: '1 while it is afraid.',
  hitsTaken: 'Shots in a row that connected on it.',
  turnsFiring: 'Attack actions in a row that it has finished.',
  armor: "Its armor against the other fighter's damage type, before modifiers.",
}

/** What may stand before a dot in each scope. */
export const OWNERS: Readonly<Record<FormulaScope, readonly string[]>> = {
  fixed: [],
  level: [],
  row: ['self'],
  shot: ['attacker', 'target'],
  damage: ['attacker', 'target'],
  effect: ['self', 'foe', 'target'],
  hitEffect: ['self', 'foe', 'target'],
}

const SIDES: Meanings = {
  'allies.standing': 'How many stand on its own side, itself included.',
  'foes.standing': 'How many stand on the other side.',
  'allies.health': "Its own side's health, as a share of the most.",
  'foes.health': "The other side's health, as a share of the most.",
  'allies.level': 'The highest level on its own side.',
  'foes.level': 'The highest level on the other side.',
}

/** Every name that can be read in a scope, with what it means, leaving out constants and functions. */
export function namesInScope(scope: FormulaScope, vocabulary: Vocabulary): Map<string, string> {
  const names = new Map(Object.entries(BUILT_IN_NAMES[scope]))
  const offer = (prefix: string, words: readonly string[], meaning: string): void => {
    for (const word of words) names.set(prefix + word, meaning)
  }
  if (scope === 'shot' || scope === 'damage') {
    offer('', vocabulary.rolls, "One of the rules' rolls.")
    offer('', vocabulary.values, "One of the rules' values.")
  }
  if (scope === 'damage' || scope === 'hitEffect')
    offer('', vocabulary.outcomes, '1 if this outcome happened.')
  for (const owner of OWNERS[scope]) {
    offer(`${owner}.`, vocabulary.stats, 'A custom stat.')
    if (scope === 'row') continue
    for (const [name, meaning] of Object.entries(FIGHTER_STATE)) names.set(`${owner}.${name}`, meaning)
    offer(`${owner}.`, vocabulary.counters, 'A counter.')
    offer(`${owner}.tags.`, vocabulary.tags, '1 if it has this tag.')
    offer(`${owner}.status.`, vocabulary.statuses, 'Its stacks of this status.')
    offer(`${owner}.resist.`, vocabulary.damageTypes, 'Its resistance to this damage type, before modifiers.')
  }
  if (OWNERS[scope].length < 2) return names
  for (const [name, meaning] of Object.entries(SIDES)) names.set(name, meaning)
  offer('supplies.', vocabulary.supplies, 'What its side has left.')
  if (scope !== 'effect') {
    names.set('skill.heals', '1 if the move in use heals.')
    offer('skill.', vocabulary.skillStats, 'A stat of the move in use.')
    offer('skill.tags.', vocabulary.tags, '1 if the move in use has this tag.')
  }
  return names
}
