/** The conditions that a tactic can be built from without writing a formula. */

/** What a condition's name is picked from. */
export type NameSource = 'statuses' | 'counters' | 'supplies' | 'tags' | 'damageTypes'

/** In `formulas` and `words`, `#` stands for the number, `#%` for a percentage and `@` for the name. */
export interface ConditionKind {
  /** `only` tests each candidate for the target. `when` tests the fighter and the battle. */
  readonly field: 'only' | 'when'
  /** The first is the one that is written. The others mean the same, and are recognised too. */
  readonly formulas: readonly string[]
  /** For `only`, they follow a subject such as "an ally". */
  readonly words: string
  /** What the number starts as. */
  readonly amount?: number
  readonly names?: NameSource
}

const has = (name: string): string[] => [name, `${name} > 0`, `${name} >= 1`]
/** A `when` is a chance, which a bare status would multiply by its stacks. */
const hasAny = (name: string): string[] => [`${name} > 0`, name, `${name} >= 1`]
const lacks = (name: string): string[] => [`not ${name}`, `${name} == 0`, `${name} < 1`]
const health = (who: string, sign: string): string[] => [
  `${who}.health ${sign} #% * ${who}.maxHealth`,
  `${who}.health ${sign} ${who}.maxHealth * #%`,
  `${who}.health / ${who}.maxHealth ${sign} #%`,
]

type Details = Pick<ConditionKind, 'amount' | 'names'>

function only(words: string, formulas: readonly string[], details: Details): ConditionKind {
  return { field: 'only', words, formulas, ...details }
}

function when(words: string, formulas: readonly string[], details: Details): ConditionKind {
  return { field: 'when', words, formulas, ...details }
}

/** In the order of the picker. */
export const CONDITION_KINDS = {
  targetBelow: only('is below #%', health('target', '<'), { amount: 50 }),
  targetAbove: only('is above #%', health('target', '>'), { amount: 50 }),
  targetHas: only('has @', has('target.status.@'), { names: 'statuses' }),
  targetLacks: only('does not have @', lacks('target.status.@'), { names: 'statuses' }),
  targetIs: only('is tagged @', has('target.tags.@'), { names: 'tags' }),
  targetIsNot: only('is not tagged @', lacks('target.tags.@'), { names: 'tags' }),
  targetWeak: only('has a weakness to @', ['target.resist.@ < 0'], { names: 'damageTypes' }),
  selfBelow: when('its own health is below #%', health('self', '<'), { amount: 50 }),
  selfAbove: when('its own health is above #%', health('self', '>'), { amount: 50 }),
  selfHas: when('it has @', hasAny('self.status.@'), { names: 'statuses' }),
  selfLacks: when('it does not have @', lacks('self.status.@'), { names: 'statuses' }),
  counterAtLeast: when('it has at least # @', ['self.@ >= #'], { amount: 5, names: 'counters' }),
  counterBelow: when('it has less than # @', ['self.@ < #'], { amount: 5, names: 'counters' }),
  supplyAtLeast: when('its side has at least # @', ['supplies.@ >= #'], { amount: 2, names: 'supplies' }),
  alliesBelow: when('its side’s health is below #%', ['allies.health < #%'], { amount: 60 }),
  alliesAtMost: when('its side is down to #', ['allies.standing <= #'], { amount: 1 }),
  foesAtLeast: when('# or more foes stand', ['foes.standing >= #'], { amount: 2 }),
  foesAtMost: when('the foes are down to #', ['foes.standing <= #'], { amount: 1 }),
  foesBelow: when('the foes’ health is below #%', ['foes.health < #%'], { amount: 30 }),
  foesAbove: when('the foes’ health is above #%', ['foes.health > #%'], { amount: 30 }),
  foeHas: when('the nearest foe has @', hasAny('foe.status.@'), { names: 'statuses' }),
  onTurn: when('it is turn #', ['turn == #'], { amount: 1 }),
  fromTurn: when('it is turn # or later', ['turn >= #'], { amount: 3 }),
  untilTurn: when('it is turn # or earlier', ['turn <= #'], { amount: 2 }),
  everyTurns: when('the turn is a multiple of #', ['mod(turn, #) == 0'], { amount: 3 }),
} satisfies Record<string, ConditionKind>

export type ConditionName = keyof typeof CONDITION_KINDS

export const CONDITION_NAMES = Object.keys(CONDITION_KINDS) as readonly ConditionName[]
