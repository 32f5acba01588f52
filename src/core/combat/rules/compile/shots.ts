/** What the rules of a shot read, for one move of one fighter. */
import * as num from '../../../formula/num'
import type { Num } from '../../../formula/num'
import { damageRate, extraType } from '../../../project/rates'
import type { Move, Rules } from '../../../project/resolved'
import { UNTYPED } from '../../../project/schema/traits'
import { typeMultiplier } from '../../fighters/terms'
import { armorOf } from '../../setup/sheet'
import type { Sheet, Strike } from '../../setup/types'
import { rerollOf, type Dice } from '../../shots/dice'
import type { Shot } from '../battle'
import { BELOW, Op } from '../kinds'
import { scheduleOf, sumAt } from '../layout'
import { dieOf } from './dice'
import { bindName, bindStat, bySheet, resistTimes, type Owner } from './names'
import { shotRulesOf } from './shot-rules'
import {
  asValue,
  bindFormula,
  cell,
  changingReads,
  comparison,
  operation,
  reading,
  varies,
  type Bound,
} from './values'

function plus(a: Bound, b: Bound): Bound {
  if (a === 0 || b === 0) return a === 0 ? b : a
  return varies(a) || varies(b) ? operation(Op.Add, a, b) : num.add(a, b)
}

function modifiers({ layout }: Owner, stat: string, isOfTarget: boolean): Bound {
  const at = sumAt(layout, stat, isOfTarget)
  return at === 0 ? 0 : cell(at)
}

function resistAgainst(owner: Owner, type: string): Bound {
  const own = plus(
    bySheet(owner, 'target', ({ resist }) => resist.get(type) ?? 0),
    modifiers(owner, 'resist', true),
  )
  const charted = resistTimes(
    own,
    bySheet(owner, 'target', ({ tags }) => typeMultiplier(owner.rules, type, tags)),
  )
  return resistTimes(charted, bindStat(owner, 'target', damageRate(type)))
}

/** Of a shot with several types, the least resisted counts. */
function bindResist(owner: Owner, { damageType, isUsualType }: Strike): Bound {
  const prefix = extraType('')
  const stats = isUsualType ? new Set([...owner.sheet.stats.keys(), ...owner.layout.changingStats]) : []
  const extras = [...stats].filter((stat) => stat.startsWith(prefix))
  const usual = resistAgainst(owner, damageType)
  // An untyped shot has no type of its own to count, unless it holds no other.
  const [first] = extras.reduceRight<[Bound, Bound]>(
    ([unlessAnyHeld, onceOneIsHeld], stat) => {
      const isHeld = operation(Op.IsPositive, bindStat(owner, 'self', stat))
      const least = operation(Op.Min, resistAgainst(owner, stat.slice(prefix.length)), onceOneIsHeld)
      return [operation(Op.If, isHeld, least, unlessAnyHeld), operation(Op.If, isHeld, least, onceOneIsHeld)]
    },
    [usual, damageType === UNTYPED ? Infinity : usual],
  )
  return first
}

/** A name in the rules or in `power`, with modifiers added. The state's `other` is the target. */
export function bindShotName(owner: Owner, strike: Strike, move: Move | undefined, name: string): Bound {
  const { sheet, index, layout } = owner
  const { damageType, minRange } = strike
  const ofTarget = (read: (target: Sheet) => Num): Bound => bySheet(owner, 'target', read)
  switch (name) {
    case 'accuracy': {
      const fear = scheduleOf(layout, 'fear')
      const lost: Bound = fear ? operation(Op.Subtract, 0, reading(Op.Suffered, owner.at + fear.at)) : 0
      return plus(plus(strike.accuracy, lost), modifiers(owner, name, false))
    }
    case 'hitPenalty':
      return sheet.hitPenalty
    case 'bonus':
      return plus(sheet.bonus, modifiers(owner, name, false))
    case 'rangePenalty': {
      if (minRange === 0) return 0
      const isTooClose = comparison(BELOW, reading(Op.Distance, 0, index), minRange)
      const counts = operation(Op.And, reading(Op.TargetIsFoe, 0, index), isTooClose)
      return operation(Op.If, counts, sheet.tooClosePenalty, 0)
    }
    case 'defense':
      return plus(
        ofTarget((target) => target.defense),
        modifiers(owner, name, true),
      )
    case 'armor':
      return plus(
        ofTarget((target) => armorOf(target, damageType)),
        modifiers(owner, name, true),
      )
    case 'resist':
      return bindResist(owner, strike)
  }
  const [head, stat, key] = name.split('.') as [string, string?, string?]
  const isStat =
    stat !== undefined && key === undefined && stat !== 'armor' && (head === 'attacker' || head === 'target')
  return plus(bindName(owner, name, move), isStat ? modifiers(owner, stat, head === 'target') : 0)
}

export function shotOf(owner: Owner, strike: Strike, move?: Move): Shot {
  const bind = (name: string): Bound => bindShotName(owner, strike, move, name)
  const power = move?.power ? bindFormula(move.power, bind) : 0
  const flatDamage = plus(plus(owner.sheet.flatDamage, modifiers(owner, 'flatDamage', false)), power)
  return shotWith(owner.rules, strike.dice, flatDamage, modifiers(owner, 'ignoreArmor', false), bind)
}

export function shotWith(
  rules: Rules,
  dice: Dice,
  flatDamage: Bound,
  ignoreArmor: Bound,
  bind: (name: string) => Bound,
): Shot {
  const { inputs, readsReroll } = shotRulesOf(rules)
  const numbers = [flatDamage, ignoreArmor, ...inputs.map(bind)].map(asValue)
  const watched = changingReads(numbers)
  const first = watched.find(({ op }) => op === Op.Cell)
  return {
    numbers,
    watchedAt: first?.at ?? 0,
    watched: watched.filter((value) => value !== first),
    damage: dieOf(dice),
    reroll: readsReroll ? dieOf(rerollOf(dice)) : null,
  }
}
