import { memoize, Trie } from '../../memo'
import type { Rules } from '../../project/resolved'
import { contentKey } from '../content-key'
import type { Armament } from '../fighters/armament'
import { SHOT_NUMBERS, type ShotNumbers } from '../fighters/fighter'
import {
  both,
  isChanging,
  isFixed,
  other,
  SIDES,
  variableOf,
  variablesInAll,
  type Both,
  type OwnedFormula,
  type Side,
  type Variable,
} from '../variables'
import type { Shot } from './shot'

export interface ShotModifier extends OwnedFormula {
  /** What it adds to, as the rules spell it: `accuracy`, `target.pierce`. */
  readonly stat: string
  readonly label: string
  readonly during: number | null
}

/** Which numbers and modifiers one fighter's shots depend on, whatever their values. */
export interface OffensePlan {
  readonly key: string
  readonly shot: Shot
  readonly attacker: Side
  readonly modifiers: readonly ShotModifier[]
  readonly numbers: readonly (keyof ShotNumbers)[]
  readonly fixed: readonly Variable[]
  readonly changing: readonly Variable[]
  readonly readsHealth: Both<boolean>
  /** Every formula that a shot can work out. */
  readonly formulas: readonly OwnedFormula[]
}

const ATTACKER_STATS = ['accuracy', 'bonus', 'flatDamage', 'ignoreArmor']
const TARGET_STATS = ['defense', 'armor', 'resist']

/** A plan is of many pairings, which differ in their numbers alone. */
const plans = new WeakMap<Shot, Trie<OffensePlan>>()

export function planOffense(shot: Shot, armaments: Both<Armament>, attacker: Side): OffensePlan {
  let known = memoize(plans, shot, () => new Trie()).at(attacker)
  for (const side of SIDES)
    for (const { effect, label, during } of armaments[side].effects)
      if (effect.kind === 'modifier') known = known.at(effect).at(side).at(label).at(during)
  for (const { dice } of armaments[attacker].attacks) known = known.at(dice.key)
  return (known.value ??= newPlan(shot, armaments, attacker))
}

function newPlan(shot: Shot, armaments: Both<Armament>, attacker: Side): OffensePlan {
  const { rules } = shot
  const matters = (stat: string): boolean => {
    if (stat === 'flatDamage') return shot.reads.has('x')
    return stat === 'ignoreArmor' ? shot.reads.has('armor') : shot.inputs.includes(stat)
  }
  const modifiers = [attacker, other(attacker)]
    .flatMap((owner) => modifiersOf(armaments[owner], owner, owner === attacker))
    .filter(({ stat }) => matters(stat))
  const variables = [
    ...new Set([...shot.inputs.map((name) => variableOf(name, attacker)), ...variablesInAll(modifiers)]),
  ].sort()
  const dice = armaments[attacker].attacks.map((attack) => attack.dice.key)
  return {
    key: `${shot.key}${attacker}${dice.join()}${modifiers.map(modifierKey).join()};`,
    shot,
    attacker,
    modifiers,
    numbers: SHOT_NUMBERS.filter(matters),
    fixed: variables.filter((variable) => isFixed(variable, rules.counters)),
    changing: variables.filter((variable) => isChanging(variable, rules.counters)),
    readsHealth: both((side) => variables.includes(`${side}.health`)),
    formulas: [...modifiers, ...ruleFormulas(rules, attacker)],
  }
}

function modifierKey({ stat, formula, owner, during }: ShotModifier): string {
  return `|${stat},${owner},${during},${contentKey(formula)}`
}

function modifiersOf({ effects }: Armament, owner: Side, attacks: boolean): ShotModifier[] {
  const [own, foreign] = attacks ? [ATTACKER_STATS, TARGET_STATS] : [TARGET_STATS, ATTACKER_STATS]
  return effects.flatMap(({ effect, label, during }) => {
    // Nobody is shot at during a move of their own.
    if (effect.kind !== 'modifier' || foreign.includes(effect.stat) || (!attacks && during !== null))
      return []
    const stat = own.includes(effect.stat) ? effect.stat : `${attacks ? 'attacker' : 'target'}.${effect.stat}`
    return [{ stat, formula: effect.add, owner, label, during }]
  })
}

function ruleFormulas({ values, outcomes, damage }: Rules, owner: Side): OwnedFormula[] {
  const formulas = [
    ...values.map((row) => row.formula),
    ...outcomes.flatMap((row) => [row.chance, row.multiplier]),
  ]
  return [...formulas, damage].map((formula) => ({ formula, owner }))
}
