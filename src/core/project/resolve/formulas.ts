import { evaluate } from '../../formula/evaluate'
import { namesIn, type Curve, type Expr, type Formula } from '../../formula/expr'
import { FUNCTIONS, isBuiltin } from '../../formula/functions'
import { link, type Glossary } from '../../formula/link'
import { ArithmeticError, fromFloat, type Num } from '../../formula/num'
import { parseFormula, wordsIn } from '../../formula/parse'
import type { FormulaScope } from '../../formula/scope'
import type { TextNumber } from '../../formula/text-numbers'
import { FormulaError } from '../../formula/tokens'
import { InputError, type Path } from '../../problem'
import { valueAt } from '../edits'
import { placeOf } from '../place'
import type { Numeric, WrittenRow } from '../schema'
import { quoted } from '../spelling'
import { resolveCurve } from './curves'
import { Definitions } from './definitions'
import type { Ids } from './ids'
import type { ProblemLog } from './log'
import type { NameChecker } from './names'

/** Told the value of each formula that stands for a number or a damage roll, once for each level it is needed at. */
export type CellWatcher = (path: Path, value: Num | string) => void

/** A formula uses something whose own error has been reported. Its message names that thing. */
class Unusable extends FormulaError {}

function textNumberAt(numbers: readonly TextNumber[] | undefined, position: number, offset: number): Num {
  const found = numbers?.[position - 1]
  if (found) return found.value
  if (!numbers)
    throw new FormulaError(
      `$${position} reads a number from the text of a perk or a move. Write the number here.`,
      offset,
    )
  const count = numbers.length === 1 ? '1 number' : `${numbers.length} numbers`
  const advice =
    numbers.length > 0
      ? `Did you mean $${Math.max(1, Math.min(position, numbers.length))}?`
      : 'Put the number in the text.'
  throw new FormulaError(`There is no $${position}: the text has ${count}. ${advice}`, offset)
}

/** Reads the project's formulas, with its constants and curves. A faulty one is logged, and gives undefined. */
export class Formulas {
  private readonly definitions = new Definitions()

  constructor(
    private readonly log: ProblemLog,
    private readonly ids: Ids,
    private readonly names: NameChecker,
    private readonly constants: ReadonlyMap<string, Numeric>,
    private readonly curves: readonly WrittenRow<'curves'>[],
    private readonly watch?: CellWatcher,
  ) {}

  /** Checks the constants and curves that nothing uses too. */
  defineAll(): void {
    for (const name of this.constants.keys()) this.constantNamed(name, 0)
    this.curves.forEach((_, index) => this.curveAt(index, 0))
  }

  read(
    written: Numeric,
    path: Path,
    scope: FormulaScope,
    textNumbers?: readonly TextNumber[],
  ): Formula | undefined {
    return this.attempt(path, () => {
      const place = placeOf(this.log.doc, path)
      if (typeof written === 'number')
        return { text: String(written), expr: { kind: 'number', value: fromFloat(written) }, place }
      // The schema cannot see a value under the key __proto__.
      if (typeof written !== 'string') throw new FormulaError('This must be a number or a formula.')
      const glossary: Glossary = {
        constant: (name, offset) => this.constant(name, offset),
        curve: (name, offset) => this.curve(name, offset),
        checkName: (name, offset) => this.names.check(name, scope, path, offset),
        textNumber: (position, offset) => textNumberAt(textNumbers, position, offset),
      }
      const syntax = parseFormula(written)
      // Defining these first keeps a chain of long formulas from piling up on the stack.
      for (const { kind, name, offset } of wordsIn(syntax)) {
        if (kind === 'name') this.constant(name, offset)
        else if (!isBuiltin(name)) this.curve(name, offset)
      }
      const formula = { text: written, expr: link(syntax, glossary), place }
      return namesIn(formula.expr).size > 0
        ? formula
        : { ...formula, expr: { kind: 'number', value: evaluate(formula, () => 0) } }
    })
  }

  /** Works out a number that may be written as a formula. */
  number(
    written: Numeric,
    path: Path,
    scope: FormulaScope,
    valueOf: (name: string) => Num = (): Num => 0,
    textNumbers?: readonly TextNumber[],
  ): Num | undefined {
    if (Number.isSafeInteger(written)) return Number(written) + 0
    const formula = this.read(written, path, scope, textNumbers)
    return (
      formula &&
      this.attempt(path, () => {
        // As above: the stats that it reads may be formulas themselves.
        namesIn(formula.expr).forEach((name) => valueOf(name))
        return evaluate(formula, valueOf)
      })
    )
  }

  /** Returns the value, and reports it to the watcher if it came from a formula. */
  noted<Value extends Num | string>(
    written: unknown,
    path: Path,
    value: Value | undefined,
  ): Value | undefined {
    if (value !== undefined && typeof written !== 'number') this.watch?.(path, value)
    return value
  }

  attempt<Value>(path: Path, work: () => Value): Value | undefined {
    try {
      return work()
    } catch (error) {
      if (error instanceof Unusable) this.log.leaveOut(path, error.message, error.offset)
      else if (error instanceof FormulaError)
        this.log.error(path, error.message + this.presetNote(path), error.offset)
      else if (error instanceof ArithmeticError) this.log.error(path, 'This number is too large.')
      else if (error instanceof InputError) {
        const [{ message, offset }] = error.problems
        this.log.error(path, `This cannot be worked out: ${message}.`, offset)
      } else throw error
      return undefined
    }
  }

  private presetNote(path: Path): string {
    const fromPreset = path[0] === 'rules' && valueAt(this.log.doc, path) === undefined
    return fromPreset ? ` (This formula is the preset's. To write your own, set rules.${path[1]}.)` : ''
  }

  private constantNamed(name: string, offset: number): Expr | undefined {
    return this.definitions.get(name, offset, () => {
      const path = ['rules', 'constants', name]
      const written = this.constants.get(name) ?? ''
      const expr = this.read(written, path, 'level')?.expr
      if (expr?.kind === 'number') this.noted(written, path, expr.value)
      return expr
    })
  }

  private constant(name: string, offset: number): Expr | undefined {
    if (!this.constants.has(name)) return undefined
    const expr = this.constantNamed(name, offset)
    if (!expr) throw new Unusable(`the constant ${quoted(name)}`, offset)
    return expr
  }

  private curveAt(index: number, offset: number): Curve | undefined {
    return this.definitions.get(`curve ${index + 1} (${this.curves[index].id})`, offset, () =>
      resolveCurve(this.log, this.curves[index], index, (written, path) =>
        this.noted(written, path, this.number(written, path, 'fixed')),
      ),
    )
  }

  private curve(name: string, offset: number): Curve | undefined {
    const index = this.ids.positionOf('curves', name)
    if (index === undefined && name === 'mod') return undefined
    if (index === undefined) {
      const advice = this.log.speller.advise(name, this.callable(), 'Add a curve with that id.')
      throw new FormulaError(`There is no function or curve ${quoted(name)}. ${advice}`, offset)
    }
    const curve = this.curveAt(index, offset)
    if (!curve) throw new Unusable(`the curve ${quoted(name)}`, offset)
    return curve
  }

  private *callable(): Iterable<string> {
    yield* Object.keys(FUNCTIONS)
    for (const curve of this.curves) if (curve?.id) yield curve.id
  }
}
