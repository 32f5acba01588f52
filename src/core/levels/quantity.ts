/** The numbers of a row that can be followed across levels. */
import { meanOfKnown } from '../arithmetic'
import { distributionOf } from '../combat/shots/dice'
import { meanOf } from '../combat/shots/distribution'
import type { Sheet } from '../combat/setup/types'
import { evaluate } from '../formula/evaluate'
import { toFloat, type Num } from '../formula/num'
import { meanRoll, type Roll } from '../formula/roll'
import { InputError, unlessFaulty } from '../problem'
import type { ProjectDocument } from '../project/document'
import { startPass } from '../project/resolve/context'
import { ProblemLog } from '../project/resolve/log'
import type { Enemy, Piece, Weapon } from '../project/resolved'
import type { ItemField } from './lines'

export type Quantity =
  | { readonly kind: 'field'; readonly field: ItemField }
  | { readonly kind: 'stat'; readonly stat: string }
  /** Reads what any number of a row can: `level`, constants, curves and `self.STAT`. */
  | { readonly kind: 'formula'; readonly formula: string }

/** A row as it is at one level. A hero is given with its gear added up, as a `Sheet`. */
export type LevelledRow = Weapon | Piece | Enemy | Sheet
export type Gauge = (item: LevelledRow, level: Num) => number | null

/** Enough results of a very wide roll to give its mean. */
const MAX_RESULTS = 2000

function heroValue({ maxHealth, usual, defense, armor, hitPenalty }: Sheet, field: ItemField): number {
  if (field === 'damage') return meanOf(distributionOf(usual.dice, MAX_RESULTS))
  return toFloat({ health: maxHealth, accuracy: usual.accuracy, defense, rating: armor, hitPenalty }[field])
}

function fieldValue(item: LevelledRow, field: ItemField): number | null {
  if ('usual' in item) return heroValue(item, field)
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
  return ({ stats }, level) => {
    const read = (name: string): Num =>
      name === 'level' ? level : (stats.get(name.slice('self.'.length)) ?? 0)
    // A division by zero at one level leaves a gap there.
    return unlessFaulty(() => toFloat(evaluate(formula, read)))
  }
}

/** Throws an `InputError` for a faulty formula. */
export function gaugeOf(doc: ProjectDocument, quantity: Quantity): Gauge {
  if (quantity.kind === 'formula') return formulaGauge(doc, quantity.formula)
  if (quantity.kind === 'stat') return ({ stats }) => toFloat(stats.get(quantity.stat) ?? 0)
  return (item) => fieldValue(item, quantity.field)
}
