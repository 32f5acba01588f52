/**
 * Most rules tell few healths or damages apart: `self.health < 30` sees two healths, and a steal of 15% a
 * handful of damages. Sorting the answers to a question into such classes spares running the rules for each.
 */
import { evaluate } from '../../../formula/evaluate'
import { namesIn, type Expr, type Formula } from '../../../formula/expr'
import { numKey } from '../../../formula/num'
import { memoize } from '../../../memo'
import { unlessItFails } from '../../../problem'
import {
  SIDES,
  variableOf,
  variablesInAll,
  type OwnedFormula,
  type Side,
  type Variable,
} from '../../variables'
import { formulasOf, type Script } from './script'

/** Above this, an answer's class is worked out each time. */
const MAX_REMEMBERED = 4096
const MAX_CLASSES = 1024
export const NO_CLASS = -1

export class AnswerClasses {
  private readonly byAnswer: number[] = []
  private readonly bySignature = new Map<string, number>()

  /** `probes` are all that the rules can see of the variable, and read nothing else that changes. */
  constructor(
    private readonly variable: Variable,
    private readonly probes: readonly OwnedFormula[],
    private readonly fixed: Script['fixed'],
  ) {}

  /** Numbers the classes from 0. An answer on which a formula fails has `NO_CLASS`, as do all past the limit. */
  classOf(answer: number): number {
    return answer < MAX_REMEMBERED ? (this.byAnswer[answer] ??= this.classify(answer)) : this.classify(answer)
  }

  private classify(answer: number): number {
    const { variable, fixed, bySignature } = this
    const valueOf = ({ formula, owner }: OwnedFormula): string =>
      numKey(
        evaluate(formula, (name) =>
          variableOf(name, owner) === variable ? answer : fixed.get(variableOf(name, owner))!,
        ),
      )
    const signature = unlessItFails(() => this.probes.map(valueOf).join())
    if (signature === undefined) return NO_CLASS
    if (bySignature.size >= MAX_CLASSES) return bySignature.get(signature) ?? NO_CLASS
    return memoize(bySignature, signature, () => bySignature.size)
  }
}

/** Null where the rules use the health itself: a floor under it cuts what a shot has `dealt`. */
export function healthClasses(script: Script, side: Side): AnswerClasses | null {
  const cutsDamage =
    script.parts[side].health === 'floored' && variablesInAll(formulasOf(script)).includes('dealt')
  return cutsDamage ? null : classesOf(script, `${side}.health`)
}

/** Null where the rules use the damage itself, for a shield or a floor. */
export function damageClasses(script: Script): AnswerClasses | null {
  const isUsed = script.parts.some(
    ({ health, counters }) => health === 'floored' || counters.some((c) => c.absorbs),
  )
  return isUsed ? null : classesOf(script, 'dealt')
}

function classesOf(script: Script, variable: Variable): AnswerClasses {
  const changes = new Set<Formula>(
    SIDES.flatMap((side) =>
      script.parts[side].triggers.flatMap(({ effect }) => (effect.kind === 'change' ? effect.by : [])),
    ),
  )
  const probes = formulasOf(script).flatMap(({ formula, owner }) => {
    const largestParts = (expr: Expr): Expr[] => {
      const read = [...namesIn(expr)].map((name) => variableOf(name, owner))
      if (!read.includes(variable)) return []
      const isSettled = read.every((name) => name === variable || script.fixed.has(name))
      return isSettled || !('args' in expr) ? [expr] : expr.args.flatMap(largestParts)
    }
    // Only the whole part of a change counts.
    const { expr } = formula
    const seen: Expr = changes.has(formula)
      ? { kind: 'apply', operator: 'trunc', args: [expr], offset: 0 }
      : expr
    return largestParts(seen).map((part) => ({ formula: { ...formula, expr: part }, owner }))
  })
  return new AnswerClasses(variable, probes, script.fixed)
}
