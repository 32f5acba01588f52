/** The project's rules of a shot, with a working cell for each name that they read. */
import { namesIn, type Formula } from '../../../formula/expr'
import { memoize } from '../../../memo'
import type { Rules } from '../../../project/resolved'
import { diceOf } from '../../shots/dice'
import { SPREAD_NAMES } from '../../shots/spread'
import type { Assignment, ShotRules, Value } from '../battle'
import { LOWEST_FIXED } from '../cells'
import { dieOf } from './dice'
import { asValue, bindFormula, cell, rounded } from './values'

export interface CompiledShotRules extends ShotRules {
  /** The names that the rules read from the fighters and the battle: a shot's numbers after its first two. */
  readonly inputs: readonly string[]
  readonly readsReroll: boolean
  /** The working cells below this one are free. */
  readonly lowestAt: number
}

const NO_ROLL = { kind: 'range', min: 0, max: 0 } as const

const known = new WeakMap<Rules, CompiledShotRules>()

export function shotRulesOf(rules: Rules): CompiledShotRules {
  return memoize(known, rules, () => compileShotRules(rules))
}

function namesInSpread({ upTo, damage }: NonNullable<Rules['spread']>): Set<string> {
  return namesIn(upTo.expr, namesIn(damage.expr))
}

/** All that these read, themselves or through the rules' values. */
function namesBehind({ values }: Rules, formulas: readonly Formula[]): Set<string> {
  const needed = new Set<string>()
  for (const { expr } of formulas) namesIn(expr, needed)
  for (const { name, formula } of values.toReversed()) if (needed.has(name)) namesIn(formula.expr, needed)
  return needed
}

function compileShotRules(rules: Rules): CompiledShotRules {
  const { spread, rolls, outcomes } = rules
  const ofDamage = spread ? [rules.damage, spread.upTo, spread.damage] : [rules.damage]
  const ofOutcomes = outcomes.flatMap(({ chance, multiplier }) => [chance, multiplier])
  const needed = namesBehind(rules, [...ofDamage, ...ofOutcomes])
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
  const valuesBehind = (formulas: readonly Formula[]): Assignment[] => {
    const behind = namesBehind(rules, formulas)
    return values
      .filter(({ name }) => behind.has(name))
      .map(({ name, formula }) => ({ at: at(name), value: compiled(formula) }))
  }
  // A roll that nothing reads is not thrown.
  const dice = rolls.map(({ name, roll }) => dieOf(diceOf(needed.has(name) ? roll : NO_ROLL)))
  /** Numbers the throws that differ to some formulas. The last is how many there are. */
  const stridesFor = (formulas: readonly Formula[]): number[] => {
    const behind = namesBehind(rules, formulas)
    let throws = 1
    const strides = rolls.map(({ name }, i) =>
      behind.has(name) ? (throws *= dice[i].results) / dice[i].results : 0,
    )
    return [...strides, throws]
  }
  const claimStrides = stridesFor(ofOutcomes)
  const damageStrides = stridesFor([rules.damage, ...outcomes.map(({ multiplier }) => multiplier)])
  return {
    inputs,
    readsReroll: needed.has('reroll'),
    lowestAt,
    flatDamageAt: lowestAt,
    armorAt: names.includes('armor') ? at('armor') : 0,
    rolls: rolls.map(({ name }, i) => ({
      at: at(name),
      die: dice[i],
      claimStride: claimStrides[i],
      damageStride: damageStrides[i],
    })),
    claimValues: valuesBehind(ofOutcomes),
    damageValues: valuesBehind(ofDamage),
    claimThrows: claimStrides.at(-1)!,
    damageThrows: damageStrides.at(-1)!,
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
