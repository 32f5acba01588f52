import { evaluate } from '../../formula/evaluate'
import * as num from '../../formula/num'
import type { Num } from '../../formula/num'
import type { Arena } from '../../project/resolved'
import { SHOT_NUMBERS, type ShotNumbers } from '../fighters/fighter'
import { both, fieldOf, sideOf, variableOf, type Both, type Variable } from '../variables'
import type { Dice } from './dice'
import { healthBands, type Bands } from './health-bands'
import type { OffensePlan, ShotModifier } from './offense-plan'
import type { ShotInputs } from './shot'
import type { ShotTable } from './shot-table'

/** What a shot reads from the duel's state, other than the two healths. */
export interface Situation {
  readonly key: string
  readonly attack: number
  readonly fear: Num
  readonly range: 'fine' | 'tooClose' | 'tooFar'
  readonly values: ReadonlyMap<Variable, Num>
}

export interface OffenseNumbers {
  /** One for each attack. */
  readonly attacks: readonly { readonly dice: Dice; readonly numbers: ShotNumbers }[]
  readonly fixed: ReadonlyMap<Variable, Num>
  readonly arena: Arena
  /** Only of the sides whose health the shots read; else 1. */
  readonly maxHealth: Both<number>
}

/** One fighter's shots at the other. Fights with equal keys share one, and so its tables. */
export class Offense {
  private readonly aims = new Map<string, Aim>()

  constructor(
    readonly key: string,
    readonly plan: OffensePlan,
    private readonly numbers: OffenseNumbers,
  ) {}

  aim(situation: Situation): Aim {
    return this.aims.get(situation.key) ?? this.newAim(situation)
  }

  /** Each modifier of the shot, worked out. */
  modifierValues(situation: Situation, health: Both<number>): { modifier: ShotModifier; value: Num }[] {
    return this.modifiersOf(situation).map((modifier) => {
      const read = (name: string): Num => this.valueOf(variableOf(name, modifier.owner), situation, health)
      return { modifier, value: evaluate(modifier.formula, read) }
    })
  }

  inputs(situation: Situation, health: Both<number>): ShotInputs {
    const { dice, numbers } = this.numbers.attacks[situation.attack]
    const { range } = situation
    const bare = new Map<string, Num>()
    for (const name of SHOT_NUMBERS) bare.set(name, numbers[name])
    bare.set('accuracy', num.subtract(numbers.accuracy, situation.fear))
    bare.set('rangePenalty', range === 'fine' ? 0 : this.numbers.arena[`${range}Penalty`])
    bare.set('ignoreArmor', 0)
    const read = (name: string): Num =>
      bare.get(name) ?? this.valueOf(variableOf(name, this.plan.attacker), situation, health)
    for (const { modifier, value } of this.modifierValues(situation, health)) {
      bare.set(modifier.stat, num.add(read(modifier.stat), value))
    }
    const ignoreArmor = num.toFloat(num.clamp(read('ignoreArmor'), 0, 1))
    return { read, dice, flatDamage: read('flatDamage'), ignoreArmor }
  }

  private newAim(situation: Situation): Aim {
    const known = (variable: Variable): Num => this.valueOf(variable, situation, this.numbers.maxHealth)
    const modifiers = this.modifiersOf(situation)
    const bands = both((side) => healthBands(this.plan, modifiers, side, this.numbers.maxHealth[side], known))
    const aim = new Aim(bands, (health) => this.plan.shot.table(this.inputs(situation, health)))
    // A formula that reads an uncapped count makes new situations without limit, so the cache is bounded.
    if (this.aims.size > 2000) this.aims.clear()
    this.aims.set(situation.key, aim)
    return aim
  }

  private modifiersOf({ attack }: Situation): ShotModifier[] {
    return this.plan.modifiers.filter(({ during }) => during === null || during === attack)
  }

  private valueOf(variable: Variable, situation: Situation, health: Both<number>): Num {
    const side = sideOf(variable)
    if (side !== null && fieldOf(variable) === 'health') return health[side]
    return (situation.values.get(variable) ?? this.numbers.fixed.get(variable))!
  }
}

const MAX_TABLES_KEPT = 50_000

type Tabulate = (health: Both<number>) => ShotTable

/** The shot in one situation: one table for each band of the two healths. */
export class Aim {
  /** The table, where health makes no difference. */
  readonly only: ShotTable | null
  /** Null beside `only`: a sweep keeps many aims, and the function holds much. */
  private readonly tabulate: Tabulate | null
  private readonly tables: (ShotTable | undefined)[] = []

  constructor(
    readonly bands: Both<Bands>,
    tabulate: Tabulate,
  ) {
    this.only = bands[0].count * bands[1].count === 1 ? tabulate([1, 1]) : null
    this.tabulate = this.only ? null : tabulate
  }

  tableAt(playerHealth: number, enemyHealth: number): ShotTable {
    const { bands, tabulate } = this
    if (!tabulate) return this.only!
    if (bands[0].count * bands[1].count > MAX_TABLES_KEPT) return tabulate([playerHealth, enemyHealth])
    const band = bands[0].indexOf(playerHealth) * bands[1].count + bands[1].indexOf(enemyHealth)
    return (this.tables[band] ??= tabulate([playerHealth, enemyHealth]))
  }
}
