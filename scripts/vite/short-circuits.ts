/**
 * AssemblyScript works `a && b` out to a number and then tests that, and Node 20 does just as it is told.
 * This rewrites such conditions as plain jumps, in the same order of evaluation.
 */
import type Binaryen from 'assemblyscript/binaryen'

type Expression = Binaryen.ExpressionRef

export function shortenCircuits(binaryen: typeof Binaryen, module: Binaryen.Module): void {
  const { BlockId, BreakId, ConstId, IfId, LocalSetId, LoopId, ReturnId, UnaryId } = binaryen
  const infoOf = <Info>(expression: Expression): Info => binaryen.getExpressionInfo(expression) as Info
  let labels = 0
  const newLabel = (): string => `circuit${labels++}`

  /** What `not` is applied to, if it is. */
  function negated(condition: Expression): Expression | null {
    if (binaryen.getExpressionId(condition) !== UnaryId) return null
    const { op, value } = infoOf<Binaryen.UnaryInfo>(condition)
    return op === binaryen.EqZInt32 ? value : null
  }

  /** Statements that jump to `label` where the condition comes to `wanted`, and else go on. */
  function jumpIf(condition: Expression, wanted: boolean, label: string): Expression[] {
    const id = binaryen.getExpressionId(condition)
    const opposite = negated(condition)
    if (opposite !== null) return jumpIf(opposite, !wanted, label)
    if (id === ConstId)
      return (infoOf<Binaryen.ConstInfo>(condition).value !== 0) === wanted ? [module.br(label)] : []
    if (id === IfId) {
      const { condition: first, ifTrue, ifFalse } = infoOf<Binaryen.IfInfo>(condition)
      const [otherwise, end] = [newLabel(), newLabel()]
      const then = [...jumpIf(first, false, otherwise), ...jumpIf(ifTrue, wanted, label), module.br(end)]
      return [module.block(end, [module.block(otherwise, then), ...jumpIf(ifFalse, wanted, label)])]
    }
    if (id === BlockId) {
      const { name, children } = infoOf<Binaryen.BlockInfo>(condition)
      if (!name) return [...children.slice(0, -1).map(rewrite), ...jumpIf(children.at(-1)!, wanted, label)]
    }
    return [module.br(label, wanted ? rewrite(condition) : module.i32.eqz(rewrite(condition)))]
  }

  function rewriteIf({ condition, ifTrue, ifFalse, type }: Binaryen.IfInfo): Expression {
    const [otherwise, end] = [newLabel(), newLabel()]
    const test = jumpIf(condition, false, otherwise)
    if (!ifFalse) return module.block(otherwise, [...test, rewrite(ifTrue)])
    const hasValue = type !== binaryen.none && type !== binaryen.unreachable
    const then = hasValue ? [module.br(end, 0, rewrite(ifTrue))] : [rewrite(ifTrue), module.br(end)]
    const parts = [module.block(otherwise, [...test, ...then]), rewrite(ifFalse)]
    return module.block(end, parts, hasValue ? type : binaryen.none)
  }

  function rewrite(expression: Expression): Expression {
    const id = binaryen.getExpressionId(expression)
    if (id === IfId) {
      const info = infoOf<Binaryen.IfInfo>(expression)
      const rewritten = rewriteIf(info)
      return info.type === binaryen.unreachable
        ? module.block(null, [rewritten, module.unreachable()], info.type)
        : rewritten
    }
    if (id === BlockId) {
      const { name, children, type } = infoOf<Binaryen.BlockInfo>(expression)
      return module.block(name || null, children.map(rewrite), type)
    }
    if (id === LoopId) {
      const { name, body } = infoOf<Binaryen.LoopInfo>(expression)
      return module.loop(name, rewrite(body))
    }
    if (id === BreakId) {
      const { name, condition, value } = infoOf<Binaryen.BreakInfo>(expression)
      if (condition && !value) return module.block(null, jumpIf(condition, true, name))
    } else if (id === LocalSetId) {
      const { index, value, isTee } = infoOf<Binaryen.LocalSetInfo>(expression)
      if (!isTee) return module.local.set(index, rewrite(value))
    } else if (id === ReturnId) {
      const { value } = infoOf<Binaryen.ReturnInfo>(expression)
      if (value) return module.return(rewrite(value))
    }
    return expression
  }

  const { Function: functions } = binaryen as unknown as {
    Function: { setBody(of: Binaryen.FunctionRef, body: Expression): void }
  }
  module.runPasses(['remove-unused-names'])
  for (let i = 0; i < module.getNumFunctions(); i++) {
    const each = module.getFunctionByIndex(i)
    const { body } = binaryen.getFunctionInfo(each)
    if (body) functions.setBody(each, rewrite(body))
  }
  if (!module.validate()) throw new Error('Rewriting its conditions left a kernel invalid.')
}
