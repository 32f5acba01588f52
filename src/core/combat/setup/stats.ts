/** A fighter's stats: added up, multiplied by its rates, and then held to the rules' bounds. */
import { evaluate } from '../../formula/evaluate'
import type { Formula } from '../../formula/expr'
import * as num from '../../formula/num'
import type { Num } from '../../formula/num'
import { LIMITS } from '../../project/limits'
import { extraType, MAX_HEALTH, neutralValue } from '../../project/rates'
import type { Rules, Traits } from '../../project/resolved'
import type { Sheet, StatMakeUp } from './types'

export function summed(tables: readonly (ReadonlyMap<string, Num> | undefined)[]): Map<string, Num> {
  const sums = new Map<string, Num>()
  for (const table of tables)
    for (const [name, value] of table ?? []) sums.set(name, num.add(sums.get(name) ?? 0, value))
  return sums
}

export function statOn({ stats }: Sheet, name: string): Num {
  return stats.get(name) ?? neutralValue(name)
}

/** A stat that no rate or rule bears on is its sum alone. */
export function makeUpOf(sheet: Sheet, name: string): StatMakeUp {
  return (
    sheet.makeUps.get(name) ?? { sum: statOn(sheet, name), rate: 1, min: null, max: null, isWhole: false }
  )
}

function finished({ sum, rate, min, max, isWhole }: StatMakeUp): Num {
  const rated = num.multiply(sum, rate)
  const capped = max === null ? rated : num.min(rated, max)
  const held = min === null ? capped : num.max(capped, min)
  return isWhole ? num.round(held) : held
}

/** `healthFrom` is given a reader of the finished stats, and says what health comes to before its own rates. */
export function statsOf(
  rules: Rules,
  level: Num,
  sums: ReadonlyMap<string, Num>,
  holders: readonly Traits[],
  healthFrom: (read: (name: string) => Num) => number,
): Pick<Sheet, 'stats' | 'makeUps' | 'maxHealth'> & { readonly read: (name: string) => Num } {
  const stats = new Map(sums)
  const makeUps = new Map<string, StatMakeUp>()
  const readerOf =
    (values: ReadonlyMap<string, Num>) =>
    (name: string): Num =>
      name === 'level' ? level : (values.get(name.slice('self.'.length)) ?? 0)
  const bound = (formula: Formula | null | undefined): Num | null =>
    formula ? evaluate(formula, readerOf(sums)) : null
  const makeUp = (name: string, sum: Num): StatMakeUp => {
    const rule = rules.statRules?.get(name)
    return {
      sum: num.add(sum, bound(rule?.base) ?? 0),
      rate: holders.reduce<Num>((product, { rates }) => num.multiply(product, rates?.get(name) ?? 1), 1),
      min: bound(rule?.min),
      max: bound(rule?.max),
      isWhole: rule?.whole ?? false,
    }
  }

  for (const type of holders.flatMap(({ extraTypes = [] }) => extraTypes)) stats.set(extraType(type), 1)
  const names = new Set([
    ...(rules.statRules?.keys() ?? []),
    ...holders.flatMap(({ rates }) => [...(rates?.keys() ?? [])]),
  ])
  names.delete(MAX_HEALTH)
  for (const name of names) {
    makeUps.set(name, makeUp(name, sums.get(name) ?? neutralValue(name)))
    stats.set(name, finished(makeUps.get(name)!))
  }
  const read = readerOf(stats)
  const health = makeUp(MAX_HEALTH, healthFrom(read))
  const held = {
    ...health,
    min: num.max(1, health.min ?? 1),
    max: num.min(LIMITS.health, health.max ?? LIMITS.health),
    isWhole: true,
  }
  makeUps.set(MAX_HEALTH, held)
  return { stats, makeUps, maxHealth: num.wholePart(finished(held)), read }
}
