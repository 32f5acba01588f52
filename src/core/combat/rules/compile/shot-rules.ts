/** The project's rules of a shot, with a working cell for each name that they read. */
import { namesIn, type Formula } from '../../../formula/expr'
import { memoize } from '../../../memo'
import type { Rules } from '../../../project/resolved'
import { diceOf } from '../../shots/dice'
import type { ShotRules, Value } from '../battle'
import { LOWEST_FIXED } from '../cells'
import { dieOf } from './dice'
import { asValue, bindFormula, cell, rounded } from './values'

export interface CompiledShotRules extends ShotRules {
  /** The names that the rules read from the fighters and the battle. */
  readonly inputs: readonly { readonly name: string; readonly at: number }[]
  readonly readsReroll: boolean
  /** The working cells below this one are free. */
  readonly lowestAt: number
}

const SPREAD_NAMES = ['base', 'upTo', 'roll']
const NO_ROLL = { kind: 'range', min: 0, max: 0 } as const

const known = new WeakMap<Rules, CompiledShotRules>()

export function shotRulesOf(rules: Rules): CompiledShotRules {
  return memoize(known, rules, () => compileShotRules(rules))
}

function namesInSpread({ upTo, damage }: NonNullable<Rules['spread']>): Set<string> {
  return namesIn(upTo.expr, namesIn(damage.expr))
}

function namesNeeded({ damage, spread, outcomes, values }: Rules): Set<string> {
  const needed = namesIn(damage.expr)
  if (spread) namesIn(spread.upTo.expr, namesIn(spread.damage.expr, needed))
  for (const { chance, multiplier } of outcomes) namesIn(multiplier.expr, namesIn(chance.expr, needed))
  for (const { name, formula } of values.toReversed()) if (needed.has(name)) namesIn(formula.expr, needed)
  return needed
}

function compileShotRules(rules: Rules): CompiledShotRules {
  const { spread, rolls, outcomes } = rules
  const needed = namesNeeded(rules)
  const values = rules.values.filter(({ name }) => needed.has(name))
  const nameOf = ({ name }: { name: string }): string => name
  const own = [
    ...rolls.map(nameOf),
    ...values.map(nameOf),
    ...['x', 'reroll', 'multiplier'],
    ...outcomes.map(nameOf),
    ...(spread ? SPREAD_NAMES : []),
  ]
  const inputs = [...needed].filter((name) => !own.includes(name))
  const names = ['', '', ...inputs, ...own]
  const lowestAt = LOWEST_FIXED - names.length
  const at = (name: string): number => lowestAt + names.indexOf(name)
  // In the spread's formulas, its own names come before the project's.
  const lastAt = (name: string): number => lowestAt + names.lastIndexOf(name)
  const compiled = (formula: Formula, where = at): Value =>
    asValue(bindFormula(formula, (name) => cell(where(name))))
  const xAt = at('x')
  return {
    inputs: inputs.map((name) => ({ name, at: at(name) })),
    readsReroll: needed.has('reroll'),
    lowestAt,
    flatDamageAt: lowestAt,
    ignoreArmorAt: lowestAt + 1,
    armorAt: names.includes('armor') ? at('armor') : 0,
    // A roll that nothing reads is not thrown.
    rolls: rolls.map(({ name, roll }) => ({
      at: at(name),
      die: dieOf(diceOf(needed.has(name) ? roll : NO_ROLL)),
    })),
    values: values.map(({ name, formula }) => ({ at: at(name), value: compiled(formula) })),
    xAt,
    rerollAt: xAt + 1,
    multiplierAt: xAt + 2,
    outcomes: outcomes.map(({ name, chance, multiplier }, index) => ({
      name,
      at: xAt + 3 + index,
      chance: compiled(chance),
      multiplier: compiled(multiplier),
    })),
    damage: compiled(spread ? rules.damage : rounded(rules.damage, 'floor')),
    spread: spread
      ? {
          dice: spread.dice,
          baseAt: lastAt('base'),
          upToAt: lastAt('upTo'),
          rollAt: lastAt('roll'),
          readsValues: values.some(({ name }) => namesInSpread(spread).has(name)),
          upTo: compiled(rounded(spread.upTo, 'floor'), lastAt),
          damage: compiled(rounded(spread.damage, 'floor'), lastAt),
        }
      : null,
  }
}
