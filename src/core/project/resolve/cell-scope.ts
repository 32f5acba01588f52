import { toFloat, wholePart, type Num } from '../../formula/num'
import { MAX_WHOLE } from '../../formula/roll'
import type { FormulaScope } from '../../formula/scope'
import type { TextNumber } from '../../formula/text-numbers'
import { FormulaError } from '../../formula/tokens'
import type { Path } from '../../problem'
import type { Numeric } from '../schema'
import type { Context } from './context'
import { Definitions } from './definitions'

/** What the numbers of one row can read: its tier's level and its own stats. */
export class CellScope {
  /** False as long as the row would come out the same in every tier. */
  dependsOnTier = false
  private definitions?: Definitions

  constructor(
    readonly context: Context,
    private readonly scope: FormulaScope,
    /** Undefined while the level itself is worked out. */
    readonly level?: Num,
    private readonly rowPath: Path = [],
    private readonly stats: Readonly<Record<string, Numeric>> = {},
  ) {}

  atLevel(level: Num): CellScope {
    return new CellScope(this.context, this.scope, level, this.rowPath, this.stats)
  }

  number(written: Numeric, path: Path, textNumbers?: readonly TextNumber[]): Num | undefined {
    const value = this.context.formulas.noted(written, path, this.exact(written, path, textNumbers))
    if (value === undefined || Math.abs(toFloat(value)) <= MAX_WHOLE) return value
    this.context.log.error(path, 'This number is too large: the limit is 10^15. Scale the game down.')
    return undefined
  }

  whole(written: Numeric, path: Path, textNumbers?: readonly TextNumber[]): number | undefined {
    const value = this.exact(written, path, textNumbers)
    return value === undefined ? undefined : this.context.formulas.noted(written, path, wholePart(value))
  }

  private exact(written: Numeric, path: Path, textNumbers?: readonly TextNumber[]): Num | undefined {
    return this.context.formulas.number(written, path, this.scope, (name) => this.valueOf(name), textNumbers)
  }

  stat(name: string): Num {
    if (!Object.hasOwn(this.stats, name)) return 0
    this.definitions ??= new Definitions()
    // A faulty stat is already reported. Reading it as 1 avoids a second error, for division by zero.
    return this.definitions.get(
      `self.${name}`,
      0,
      () => this.number(this.stats[name], [...this.rowPath, 'stats', name]) ?? 1,
    )
  }

  private valueOf(name: string): Num {
    if (name !== 'level') return this.stat(name.slice('self.'.length))
    if (this.level === undefined)
      throw new FormulaError("A tier's level cannot depend on level. Write a number.")
    this.dependsOnTier = true
    return this.level
  }
}
