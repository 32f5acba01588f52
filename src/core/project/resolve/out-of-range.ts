/** Numbers that a duel would quietly clamp or round away, which are most often a percentage typed as a whole number. */
import { evaluate } from '../../formula/evaluate'
import { namesIn, type Formula } from '../../formula/expr'
import { toFloat } from '../../formula/num'
import { unlessItFails, type Path } from '../../problem'
import { LIMITS } from '../limits'
import type { Effect, Row, Rules, Tier } from '../resolved'
import type { Context } from './context'
import type { ProblemLog } from './log'
import type { Perks } from './row'
import { fixedValue } from './stun-locks'

/** A bonus or a weakness beyond this many times the damage is taken for a percentage. */
const MAX_LIKELY_SHARE = 5

const plain = (value: number): string => String(Number(value.toPrecision(10)))
const percent = (share: number): string => `${plain(100 * share)}%`
const didYouMean = (share: number): string =>
  Math.abs(share) >= 2 && Math.abs(share) <= 100 && Number.isInteger(share)
    ? ` For ${share}%, write ${plain(share / 100)} or "${share}%".`
    : ''

function checkChance(log: ProblemLog, formula: Formula): void {
  const chance = fixedValue(formula)
  if (!(chance > 1 || chance < 0)) return
  log.warn(
    formula.place.path,
    `This is a chance of ${percent(chance)}, which counts as ${chance > 1 ? 100 : 0}%.${didYouMean(Math.max(0, chance)) || ' Keep it within 0% and 100%.'}`,
  )
}

function warnIf(
  log: ProblemLog,
  formula: Formula | null,
  isOff: (value: number) => boolean,
  result: string,
): void {
  if (formula && isOff(fixedValue(formula)))
    log.warn(formula.place.path, `This comes to ${plain(fixedValue(formula))}, ${result}`)
}

/** Says nothing where the damage rule is not known to read the value as a share. */
function checkShare(
  log: ProblemLog,
  { damage }: Rules,
  stat: 'resist' | 'bonus',
  share: number,
  path: Path,
): void {
  const harm = stat === 'resist' ? -share : share
  if (!(harm < -1 || harm > MAX_LIKELY_SHARE)) return
  if (!(stat === 'resist' ? /\(\s*1\s*-\s*resist\s*\)/ : /\(\s*1\s*\+\s*bonus\s*\)/).test(damage.text)) return
  const result = harm < 0 ? 'more than all of the damage' : `${plain(1 + harm)} times the damage`
  log.warn(path, `This is ${percent(share)}, which is ${result}.${didYouMean(share)}`)
}

function checkEffect(log: ProblemLog, rules: Rules, effect: Effect): void {
  if (effect.kind === 'copy') return
  if (effect.kind === 'modifier') {
    const { stat, add } = effect
    if (stat === 'ignoreArmor' && fixedValue(add) > 1) checkChance(log, add)
    if (stat === 'resist' || stat === 'bonus') checkShare(log, rules, stat, fixedValue(add), add.place.path)
    return
  }
  checkChance(log, effect.chance)
  warnIf(log, effect.cooldown, (turns) => turns < 0, 'which counts as no cooldown. Write 0 or more.')
  if (effect.kind === 'remove') return
  if (effect.kind === 'change') {
    const advice =
      'and a change is cut to a whole number, so it does nothing. For a share, multiply it by something, such as self.maxHealth.'
    return warnIf(log, effect.by, (by) => by !== 0 && Math.abs(by) < 1, advice)
  }
  warnIf(
    log,
    effect.turns,
    (turns) => turns < 1 && turns !== 0,
    'so the status never starts. Write 1 or more.',
  )
  if (effect.kind === 'apply') return
  if (effect.apply === 'fear')
    warnIf(
      log,
      effect.amount,
      (amount) => amount < 0,
      'which counts as 0. Fear is subtracted already, so leave out the minus sign.',
    )
  if (effect.apply === 'bleed')
    warnIf(
      log,
      effect.amount,
      (amount) => amount < 1,
      'but a bleed takes at least 1 health. For a share, multiply it by foe.maxHealth.',
    )
}

function checkRules(log: ProblemLog, { outcomes, tempo, counters }: Rules): void {
  const lastToHappen = outcomes.findIndex(({ chance }) => fixedValue(chance) === 1)
  outcomes.forEach(({ chance, multiplier }, index) => {
    checkChance(log, chance)
    warnIf(log, multiplier, (value) => value < 0, 'but damage is never below 0. Write 0 or more.')
    if (lastToHappen >= 0 && index > lastToHappen)
      log.warn(
        chance.place.path,
        `This never happens, as "${outcomes[lastToHappen].name}" takes all that is left. Move it above that outcome.`,
      )
  })
  warnIf(log, tempo, (value) => value <= 0, 'so nobody ever acts. For one action a turn, write 1.')
  warnIf(
    log,
    tempo,
    (value) => value > LIMITS.tempo,
    `which counts as ${LIMITS.tempo} actions a turn. For one action a turn, write 1.`,
  )
  for (const { start, max } of counters) {
    warnIf(log, max, (value) => value < 0, 'so the counter can hold nothing. Write 1 or more.')
    warnIf(
      log,
      start,
      (value) => value < 0 || value > Math.max(0, fixedValue(max)),
      'but a counter stays within 0 and its max. Change one of the two.',
    )
  }
}

/** Warns of a custom stat that by itself gives an outcome a chance above 100%. */
function statChecker(log: ProblemLog, rules: Rules): (row: Row, path: Path) => void {
  const byOneStat = rules.outcomes.flatMap((outcome) => {
    const [name, ...others] = namesIn(outcome.chance.expr)
    return name?.includes('.') && others.length === 0 ? [{ ...outcome, stat: name.split('.')[1] }] : []
  })
  return (row, path) => {
    for (const { name, chance, stat } of byOneStat) {
      const value = row.stats.get(stat)
      const result =
        value === undefined ? 0 : toFloat(unlessItFails(() => evaluate(chance, () => value)) ?? 0)
      if (result > 1)
        log.warn(
          [...path, 'stats', stat],
          `This gives "${name}" a chance of ${percent(result)}, which counts as 100%.${didYouMean(toFloat(value!))}`,
        )
    }
  }
}

export function warnOfOutOfRange(
  { log, ids }: Context,
  rules: Rules,
  perks: Perks,
  tiers: readonly Tier[],
): void {
  checkRules(log, rules)
  for (const { effects } of [rules, ...perks.values()])
    for (const effect of effects) checkEffect(log, rules, effect)
  const checkStats = statChecker(log, rules)
  for (const tier of tiers) {
    for (const list of ['weapons', 'armor', 'enemies'] as const) {
      for (const row of tier[list]) {
        const path = [list, ids.positionOf(list, row.id)!]
        checkStats(row, path)
        if ('resist' in row)
          for (const [type, share] of row.resist)
            checkShare(log, rules, 'resist', toFloat(share), [...path, 'resist', type])
        for (const { when, effects } of row.moves) {
          checkChance(log, when)
          for (const effect of effects) checkEffect(log, rules, effect)
        }
      }
    }
    for (const { id, damageBonus } of tier.terrains.values())
      for (const [weaponClass, share] of damageBonus)
        checkShare(log, rules, 'bonus', toFloat(share), [
          'terrains',
          ids.positionOf('terrains', id)!,
          'damageBonus',
          weaponClass,
        ])
  }
}
