/** The numbers of a row that can be followed across levels. */
import { evaluate } from '../formula/evaluate'
import { toFloat } from '../formula/num'
import type { Roll } from '../formula/roll'
import { InputError } from '../problem'
import type { ProjectDocument } from '../project/document'
import { startPass } from '../project/resolve/context'
import { ProblemLog } from '../project/resolve/log'
import type { Enemy, Piece, Tier, Weapon } from '../project/resolved'
import { meanOfKnown, type ItemField } from './lines'

export type Quantity =
  | { readonly kind: 'field'; readonly field: ItemField }
  | { readonly kind: 'stat'; readonly stat: string }
  /** Reads what any number of a row can: `level`, constants, curves and `self.STAT`. */
  | { readonly kind: 'formula'; readonly formula: string }

export type Item = Weapon | Piece | Enemy
export type Gauge = (item: Item, tier: Tier) => number | null

function meanRoll(roll: Roll): number {
  if (roll.kind === 'range') return (roll.min + roll.max) / 2
  return roll.dice.reduce((total, { count, sides }) => total + (count * (sides + 1)) / 2, roll.plus)
}

function fieldValue(item: Item, field: ItemField): number | null {
  const fields: Partial<Omit<Enemy, 'damage'>> & { readonly damage?: Roll | null } = item
  if (field === 'damage' && 'ammo' in item && item.ammo.length > 0)
    return meanOfKnown(item.ammo.map(({ damage }) => meanRoll(damage)))
  if (field === 'damage') return fields.damage ? meanRoll(fields.damage) : null
  const value = fields[field]
  return value === undefined ? null : toFloat(value)
}

function formulaGauge(doc: ProjectDocument, text: string): Gauge {
  const log = new ProblemLog(doc)
  const formula = startPass(log).formulas.read(text, ['formula'], 'row')
  if (!formula) {
    const fault = log.problems().find(({ path }) => path[0] === 'formula')
    throw new InputError(fault?.message ?? 'This formula cannot be read.')
  }
  return ({ stats }, { level }) => {
    try {
      return toFloat(
        evaluate(formula, (name) =>
          name === 'level' ? level : (stats.get(name.slice('self.'.length)) ?? 0),
        ),
      )
    } catch (error) {
      // A division by zero at one level leaves a gap there.
      if (error instanceof InputError) return null
      throw error
    }
  }
}

/** Throws an `InputError` for a faulty formula. */
export function gaugeOf(doc: ProjectDocument, quantity: Quantity): Gauge {
  if (quantity.kind === 'formula') return formulaGauge(doc, quantity.formula)
  if (quantity.kind === 'stat') return ({ stats }) => toFloat(stats.get(quantity.stat) ?? 0)
  return (item) => fieldValue(item, quantity.field)
}
