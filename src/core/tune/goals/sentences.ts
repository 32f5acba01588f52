import { formatCount, formatMeasure, formatNumber, formatPercent } from '../../wording/numbers'
import { isShare, measureInfo } from '../../measures'
import type { NameOf } from '../../project/rows'
import { inWords, oneOf } from '../../project/spelling'
import { isIncomplete, type GoalOutcome, type Offender } from './outcome'
import type { Goal } from './plan'
import { gearOf } from './variety'

const WITH = {
  bestWeapon: 'the best weapon',
  everyWeapon: 'every weapon',
  averageWeapon: 'the average weapon',
}

/** "35–55%", "at most 4 turns". */
export function bandText({ measure, min, max }: Goal): string {
  const [scale, unit] = isShare(measure) ? [100, '%'] : [1, (max ?? min) === 1 ? ' turn' : ' turns']
  const [low, high] = [min, max].map((end) => (end === undefined ? '' : formatNumber(end * scale)))
  if (low && high) return `${low}–${high}${unit}`
  return low ? `at least ${low}${unit}` : `at most ${high}${unit}`
}

function tagged(rows: string, tags: readonly string[]): string[] {
  return tags.length > 0 ? [`${rows} tagged ${oneOf(tags)}`] : []
}

function demand(goal: Goal, nameOf: NameOf): string {
  const { kind, enemies = [], enemyTags = [], armorClass } = goal
  const gear = gearOf(goal).map((each) => (each === 'weapons' ? 'weapon' : 'armor class'))
  if (kind === 'noDominant') return `No ${gear.join(' or ')} is dominant`
  if (kind === 'noAlmostNever') return `No ${gear.join(' or ')} is almost never used`
  if (kind === 'everyWeaponAmongBest') return 'Every weapon is among the best somewhere'
  const foes = [...enemies.map((id) => nameOf('enemies', id)), ...tagged('enemies', enemyTags)]
  const armor =
    armorClass === undefined ? `${goal.wearing} armor` : `a ${nameOf('armorClasses', armorClass)} set`
  return `${measureInfo(goal.measure).label} ${bandText(goal)} against ${inWords(foes) || 'every enemy'}, with ${WITH[goal.with]} and ${armor}`
}

/** The whole goal in a sentence, without a full stop. */
export function describeGoal(goal: Goal, nameOf: NameOf): string {
  const { tiers = [], weapons = [], weaponClasses = [], weaponTags = [] } = goal
  const arms = [
    ...weapons.map((id) => nameOf('weapons', id)),
    ...weaponClasses.map((id) => nameOf('weaponClasses', id)),
    ...tagged('weapons', weaponTags),
  ]
  return [
    demand(goal, nameOf),
    ...(arms.length > 0 ? [`among ${inWords(arms)}`] : []),
    ...(tiers.length > 0 ? [`in ${inWords(tiers.map((tier) => nameOf('tiers', tier)))}`] : []),
  ].join(', ')
}

export function goalTitle(goal: Goal, nameOf: NameOf): string {
  return goal.name || describeGoal(goal, nameOf)
}

export function describeOffender(goal: Goal, offender: Offender, nameOf: NameOf): string {
  const { fault, weapon, enemy, armorClass = '', value } = offender
  if (enemy !== undefined) {
    const who = weapon === undefined ? 'The average weapon' : nameOf('weapons', weapon)
    const side = fault === 'tooLow' ? 'below' : 'above'
    const reading = `${measureInfo(goal.measure).label.toLowerCase()} ${formatMeasure(goal.measure, value)}`
    return `${who} against ${nameOf('enemies', enemy)}: ${reading}, ${side} the goal of ${bandText(goal)}.`
  }
  const item =
    weapon === undefined ? `${nameOf('armorClasses', armorClass)} armor` : nameOf('weapons', weapon)
  if (value === 0) return `${item} is never among the best.`
  const share = `${fault === 'dominant' ? '' : 'only '}${formatPercent(value, 0)}`
  return `${item} is among the best against ${share} of the enemies that offer a choice.`
}

const MAX_NAMED = 4

/** "An error keeps Ogre out of the fights." */
export function describeGaps(
  { leftOut, unsolved }: Pick<GoalOutcome, 'leftOut' | 'unsolved'>,
  nameOf: NameOf,
): string {
  if (leftOut.length === 0) return `${formatCount(unsolved, 'matchup')} could not be solved.`
  if (leftOut.some(({ list, id }) => id === '' && (list === 'rules' || list === 'tiers')))
    return 'The rules or the tiers have an error.'
  const names = leftOut.map(({ list, id }) => nameOf(list, id) || 'a row with no id')
  return `An error keeps ${inWords(names, MAX_NAMED)} out of the fights.`
}

/** "2 of 3 matchups miss it." */
export function describeOutcome(outcome: GoalOutcome, nameOf: NameOf): string {
  if (!isIncomplete(outcome)) return describeCount(outcome)
  const gaps = describeGaps(outcome, nameOf)
  return outcome.offenders.length > 0
    ? `${describeCount(outcome)} ${gaps}`
    : `${gaps} It cannot pass until that is fixed.`
}

function describeCount({ goal, checked, offenders: { length } }: GoalOutcome): string {
  if (checked === 0) return 'It picks no matchup that can be fought. Widen its selection.'
  const all = formatCount(checked, goal.kind === 'band' ? 'matchup' : 'item')
  return length === 0 ? `Holds for ${all}.` : `${length} of ${all} ${length === 1 ? 'misses' : 'miss'} it.`
}
