import { MAX_FORMULA_DEPTH } from '../../formula/parse'
import { FormulaError } from '../../formula/tokens'

/** Things that may be defined through each other. Each is worked out once, when it is first needed. */
export class Definitions {
  private readonly open: string[] = []
  private readonly done = new Map<string, unknown>()

  /** Throws a `FormulaError` at `offset` where `name` would be needed to work itself out. */
  get<Value>(name: string, offset: number, define: () => Value): Value {
    if (this.done.has(name)) return this.done.get(name) as Value
    if (this.open.includes(name)) {
      const circle = [...this.open.slice(this.open.indexOf(name)), name].join(' → ')
      throw new FormulaError(
        `This goes round in a circle: ${circle}. Make one of them a plain number.`,
        offset,
      )
    }
    if (this.open.length >= MAX_FORMULA_DEPTH) {
      throw new FormulaError(
        `Names can be defined through each other ${MAX_FORMULA_DEPTH} deep at most. Shorten the chain.`,
        offset,
      )
    }
    this.open.push(name)
    const value = define()
    this.open.pop()
    this.done.set(name, value)
    return value
  }
}
