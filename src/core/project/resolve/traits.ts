import { compare, type Num } from '../../formula/num'
import { damageRate, MAX_HEALTH, statusRate } from '../rates'
import type { Traits } from '../resolved'
import type { WrittenTraits } from '../schema/traits'
import { onlyWritten, type Reader } from './reader'
import { checkStatName } from './row'

const RATES = [
  ['rates', (name: string): string => name],
  ['damageRates', damageRate],
  ['statusRates', statusRate],
] as const

function resolveRates(row: Reader<WrittenTraits>): Map<string, Num> | undefined {
  const { context, data } = row
  if (!data.rates && !data.damageRates && !data.statusRates) return undefined
  const rates = new Map<string, Num>()
  for (const [key, statOf] of RATES) {
    for (const [name, rate] of row.numbers(key)) {
      if (key === 'rates' && name !== MAX_HEALTH) checkStatName(context, name, row.pathTo(key, name))
      if (compare(rate, 0) < 0)
        context.log.error(row.pathTo(key, name), 'A rate cannot be negative. Write 0 or more.')
      rates.set(statOf(name), rate)
    }
  }
  return rates
}

export function resolveTraits(row: Reader<WrittenTraits>): Traits {
  const { extraTypes, extraActions, basicSkill } = row.data
  if (basicSkill !== undefined) row.context.ids.dependOn('skills', basicSkill, row.pathTo('basicSkill'))
  return onlyWritten({
    rates: resolveRates(row),
    extraTypes,
    extraActions: extraActions?.map(
      (_, index) => row.within(extraActions, 'extraActions').number(index) ?? 0,
    ),
    basicSkill,
  })
}
