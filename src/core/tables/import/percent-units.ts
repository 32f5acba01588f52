/** What a project's formulas take for 100%, for each number that they use as a chance or a percentage. */
import { toFloat } from '../../formula/num'
import { parseFormula, wordsIn, type Syntax } from '../../formula/parse'
import { FormulaError } from '../../formula/tokens'
import { unlessThrown } from '../../problem'
import type { Json, ProjectDocument } from '../../project/document'
import { childOf, entriesOf, itemsOf } from '../../project/json'
import { visitFields } from '../../project/mentions'
import { effectiveRules } from '../../project/presets'

export interface NumberUse {
  /** The value that makes 100%: 1 for a share, 100 for percent points. Undefined where it is no percentage. */
  readonly full?: number
  readonly isChance?: boolean
}

const PASSING = new Set([
  '+',
  '-',
  'negate',
  'min',
  'max',
  'clamp',
  'floor',
  'ceil',
  'round',
  'trunc',
  'abs',
  'and',
  'or',
])
const COMPARING = new Set(['<', '<=', '>', '>='])
const FIGHTER = /^(?:attacker|target|self|foe)\./
/** Values may be built on one another, so a short text can stand for a vast formula. */
const MAX_STEPS = 50_000

function parsed(formula: Json | undefined): Syntax | undefined {
  return typeof formula === 'string' ? unlessThrown(FormulaError, () => parseFormula(formula)) : undefined
}

/**
 * By name without its fighter: `accuracy`, `critChance`. A name that no rule reads is absent.
 * A chance is full at 1, and that is followed down each formula: in `edge / 100`, `edge` is full at 100.
 */
export function numberUses(document: ProjectDocument): Map<string, NumberUse> {
  const rules = effectiveRules(document)
  const values = new Map(entriesOf(rules.values))
  const uses = new Map<string, NumberUse>()
  const open = new Set<string>()
  let steps = 0

  function constantOf(syntax: Syntax): number | undefined {
    if (syntax.kind === 'number') return toFloat(syntax.value)
    const value = syntax.kind === 'name' ? childOf(rules.constants, syntax.name) : undefined
    return typeof value === 'number' ? value : undefined
  }

  function rollsPercentile(syntax: Syntax): boolean {
    const isD100 = (name: string): boolean => {
      const roll = childOf(rules.rolls, name)
      return typeof roll === 'string' && /^(?:1?d(?:100|%)|1-100|0-99)$/i.test(roll)
    }
    const names = wordsIn(syntax).map(({ name }) => name)
    const inValues = names
      .flatMap((name) => parsed(values.get(name)) ?? [])
      .flatMap((value) => wordsIn(value))
    return names.some(isD100) || inValues.some(({ name }) => isD100(name))
  }

  /** In `x * (1 + bonus)` and `x * (100 - resist) / 100`, the bracket says what 100% is. */
  function fullOfFactor(factor: Syntax): number | undefined {
    if (factor.kind !== 'apply' || (factor.operator !== '+' && factor.operator !== '-')) return undefined
    const whole = constantOf(factor.args[0])
    return whole === 1 || whole === 100 ? whole : fullOfFactor(factor.args[0])
  }

  function follow(syntax: Syntax | undefined, use: NumberUse): void {
    if (!syntax || ++steps > MAX_STEPS) return
    if (syntax.kind === 'name') return followName(syntax.name, use)
    if (syntax.kind !== 'apply' && syntax.kind !== 'call') return
    const operator = syntax.kind === 'call' ? syntax.name : syntax.operator
    const scaled = (factor: number): NumberUse => ({ ...use, full: use.full && use.full * Math.abs(factor) })
    const useOf = (arg: Syntax, index: number): NumberUse => {
      if (
        PASSING.has(operator) ||
        (operator === 'if' && (index > 0 || (use.isChance && rollsPercentile(arg))))
      )
        return use
      if (COMPARING.has(operator)) return rollsPercentile(syntax) ? { full: 100, isChance: true } : {}
      if (operator !== '*' && (operator !== '/' || index > 0)) return {}
      const [own, other] = [fullOfFactor(arg), constantOf(syntax.args[1 - index])]
      if (own) return { full: own }
      if (operator === '/') return other ? scaled(other) : {}
      return other ? scaled(1 / other) : use
    }
    syntax.args.forEach((arg, index) => follow(arg, useOf(arg, index)))
  }

  function followName(name: string, use: NumberUse): void {
    if (!values.has(name)) {
      const key = name.replace(FIGHTER, '')
      if (!uses.get(key)?.full) uses.set(key, use)
    } else if (!open.has(name)) {
      open.add(name)
      follow(parsed(values.get(name)), use)
      open.delete(name)
    }
  }

  const chance = { full: 1, isChance: true }
  for (const outcome of itemsOf(rules.outcomes)) {
    follow(parsed(childOf(outcome, 'chance')), chance)
    const multiplier = parsed(childOf(outcome, 'multiplier'))
    follow(multiplier, { full: multiplier && fullOfFactor(multiplier) })
  }
  const others = [
    rules.damage,
    rules.health,
    rules.tempo,
    rules.initiative,
    ...entriesOf(rules.extras).map(([, formula]) => formula),
  ]
  for (const formula of others) follow(parsed(formula), {})
  visitFields(
    document,
    ({ key }) => ['chance', 'add', 'by', 'amount', 'when'].includes(key),
    ({ key }, formula) => follow(parsed(formula), key === 'chance' ? chance : {}),
  )
  return uses
}
