/** The rules that shape stats, damage and confusion in battles. */
import { MAX_HEALTH } from '../rates'
import type { Rules, StatRule } from '../resolved'
import type { WrittenRules } from '../schema'
import type { Reader } from './reader'

const SPREAD_DICE = { min: 1, max: 10, advice: 'Use fewer dice.' }

export function resolveStatRules(rules: Reader<WrittenRules>): Rules['statRules'] {
  const { context, data } = rules
  if (!data.statRules) return undefined
  return new Map(
    Object.entries(data.statRules).map(([name, written]): [string, StatRule] => {
      const rule = rules.within({ ...written }, 'statRules', name)
      if (name !== MAX_HEALTH) context.names.checkStat(name, rule.path)
      const [base, min, max] = (['base', 'min', 'max'] as const).map((key) =>
        rule.optionalFormula(key, 'row'),
      )
      return [name, { base, min, max, whole: rule.data.whole ?? false }]
    }),
  )
}

export function resolveSpread(rules: Reader<WrittenRules>): Rules['spread'] {
  if (!rules.data.spread) return undefined
  const spread = rules.within(rules.data.spread, 'spread')
  spread.require('upTo', 'Give the most that a die can show, such as "base * 20%".')
  spread.require('damage', 'Say what the damage comes to, such as "base + roll".')
  return {
    dice: spread.whole('dice', SPREAD_DICE) ?? 1,
    upTo: spread.formula('upTo', 'damage'),
    damage: spread.formula('damage', 'damage'),
  }
}

export function resolveConfusion(rules: Reader<WrittenRules>): Rules['confusion'] {
  if (!rules.data.confusion) return undefined
  const confusion = rules.within(rules.data.confusion, 'confusion')
  return {
    weight: confusion.optionalFormula('weight', 'effect'),
    blindPicks: confusion.optionalFormula('blindPicks', 'effect'),
    keepsPicks: confusion.data.keepsPicks ?? false,
  }
}
