import type { Formula } from '../../../formula/expr'
import { toFloat } from '../../../formula/num'
import { extraType } from '../../../project/rates'
import type { StatusRow } from '../../../project/resolved'
import { makeUpOf } from '../../setup/stats'
import type { Sheet } from '../../setup/types'
import type { BaseStat, Status, Value } from '../battle'
import { STATUS_BITS, STATUS_CELLS } from '../cells'
import { Confuses } from '../kinds'
import { scheduleOf } from '../layout'
import { dieFor } from './dice'
import { effectValue, optionalValue, type Owner } from './names'
import { asValue } from './values'

/** The first cell of one of the owner's statuses. */
export function statusAt({ at, layout }: Owner, position: number): number {
  return at + layout.statusesAt + STATUS_CELLS * position
}

/** Of the owner's status at this cell. */
export function bitOf(owner: Owner, at: number): number {
  return 1 << (((at - statusAt(owner, 0)) / STATUS_CELLS) % STATUS_BITS)
}

export function statusOf(owner: Owner, row: StatusRow, at: number): Status {
  const skips = effectValue(owner, row.skips)
  const valueOr = (otherwise: number, formula: Formula | undefined): Value =>
    formula ? effectValue(owner, formula) : asValue(otherwise)
  const types = row.extraTypes?.map(extraType) ?? []
  return {
    id: row.id,
    label: row.name,
    at,
    bit: bitOf(owner, at),
    countsOwnTurns: row.timing === 'own',
    endsInOwnTurn: row.timing !== 'turn',
    endsWithSource: row.endsWithSource,
    restarts: row.restarts ?? false,
    isLasting: row.lasting,
    mostStacks: row.stacks,
    confuses: Confuses[row.confuses ?? 'nobody'],
    opposes: row.opposes === null ? -1 : owner.layout.statuses.indexOf(row.opposes),
    opposesBuiltIn: row.opposes === null ? null : scheduleOf(owner.layout, row.opposes),
    endsWhen: optionalValue(owner, row.endsWhen),
    turns: dieFor(row.turns),
    skips: skips.constant <= 0 ? null : skips,
    changes: owner.layout.changingStats.flatMap((name, stat) => {
      const [add, boost, rate] = [row.stats.get(name), row.boost.get(name), row.rates?.get(name)]
      if (!add && !boost && rate === undefined && !types.includes(name)) return []
      return [
        {
          stat,
          add: valueOr(Number(types.includes(name)), add),
          boost: valueOr(0, boost),
          rate: toFloat(rate ?? 1),
        },
      ]
    }),
  }
}

export function baseStatOf(sheet: Sheet, name: string): BaseStat {
  const { sum, rate, min, max, isWhole } = makeUpOf(sheet, name)
  return {
    sum: toFloat(sum),
    rate: toFloat(rate),
    min: min === null ? -Infinity : toFloat(min),
    max: max === null ? Infinity : toFloat(max),
    isWhole,
  }
}
