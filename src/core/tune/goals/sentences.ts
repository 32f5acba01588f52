import { nounsOf } from '../../boards/nouns'
import { reasonsInShort, subjectName } from '../../boards/sentences'
import { NOISE_ERRORS } from '../../estimates'
import { formatFigure, measureName } from '../../wording/figures'
import { formatCount, formatNumber, formatPercent, unitOf } from '../../wording/numbers'
import { isShare, measureInfo } from '../../measures'
import type { NameOf } from '../../project/rows'
import { inWords, oneOf } from '../../project/spelling'
import { LISTS, type ListName } from '../../project/fields'
import { GOAL_FILTERS } from '../../project/schema/goals'
import { boardOfGoal, filterOf, listsJudged, type Goal } from './goal'
import { isIncomplete, type GoalOutcome, type Offender } from './outcome'

const WITH = { best: 'the best', every: 'every', average: 'the average' }

/** "35–55%", "at most 4 turns". */
export function bandText({ measure, min, max }: Goal): string {
  const [scale, unit] = isShare(measure)
    ? [100, '%']
    : [1, (max ?? min) === 1 ? unitOf(measure).replace(/s$/, '') : unitOf(measure)]
  const [low, high] = [min, max].map((end) => (end === undefined ? '' : formatNumber(end * scale)))
  if (low && high) return `${low}–${high}${unit}`
  return low ? `at least ${low}${unit}` : `at most ${high}${unit}`
}

/** What a goal picks from a list. Empty where it takes all. */
function picked(goal: Goal, list: ListName, nameOf: NameOf): string {
  const { ids, classes, tags } = filterOf(goal, list)
  return inWords([
    ...ids.map((id) => nameOf(list, id)),
    ...classes.map((id) => nameOf(GOAL_FILTERS[list]!.classes!, id)),
    ...(tags.length > 0 ? [`${nounsOf(list).many} tagged ${oneOf(tags)}`] : []),
  ])
}

/** Where a band picks a single row, there is no best or average one to speak of. */
function isForOneRow(goal: Goal): boolean {
  const { ids, classes, tags } = filterOf(goal, boardOfGoal(goal).rows)
  return goal.kind === 'band' && ids.length === 1 && classes.length + tags.length === 0
}

function demand(goal: Goal, nameOf: NameOf): string {
  const [{ kind, measure }, board] = [goal, boardOfGoal(goal)]
  const judged = listsJudged(goal)
    .map((list) => LISTS[list].singular)
    .join(' or ')
  if (kind === 'noDominant') return `No ${judged} is dominant`
  if (kind === 'noAlmostNever') return `No ${judged} is almost never used`
  if (kind === 'everyWeaponAmongBest') return `Every ${judged} is among the best somewhere`
  const foes = picked(goal, board.columns, nameOf) || `every ${LISTS[board.columns].singular}`
  const variant = board.goalVariant?.(goal, nameOf).text ?? board.describe(board.usualVariant, nameOf)
  const ours = isForOneRow(goal)
    ? picked(goal, board.rows, nameOf)
    : `${WITH[goal.with]} ${LISTS[board.rows].singular}`
  return `${measureInfo(measure).label} ${bandText(goal)} against ${foes}, with ${ours} and ${variant}`
}

/** The whole goal in a sentence, without a full stop. */
export function describeGoal(goal: Goal, nameOf: NameOf): string {
  const { tiers = [] } = goal
  const rows = isForOneRow(goal) ? '' : picked(goal, boardOfGoal(goal).rows, nameOf)
  return [
    demand(goal, nameOf),
    ...(rows ? [`among ${rows}`] : []),
    ...(tiers.length > 0 ? [`in ${inWords(tiers.map((tier) => nameOf('tiers', tier)))}`] : []),
  ].join(', ')
}

export function goalTitle(goal: Goal, nameOf: NameOf): string {
  return goal.name || describeGoal(goal, nameOf)
}

export function describeOffender(goal: Goal, offender: Offender, nameOf: NameOf): string {
  const [{ fault, row, column, value, standardError = 0 }, board] = [offender, boardOfGoal(goal)]
  if (column !== undefined) {
    const who = row === undefined ? `The average ${LISTS[board.rows].singular}` : nameOf(board.rows, row)
    const side = fault === 'tooLow' ? 'below' : 'above'
    const matchup = `${who} against ${nameOf(board.columns, column)}`
    if (fault === 'unwon')
      return `${matchup}: ${value > 0 || standardError > 0 ? `won only ${formatFigure('win', offender)} of the time` : 'never won'}, where the goal is a win in ${bandText(goal)}.`
    if (fault === 'cutShort')
      return `${matchup}: some fights run out of turns, so it may take longer than the goal of ${bandText(goal)}. Raise the turn limit.`
    const isClose =
      Math.abs(value - (fault === 'tooLow' ? goal.min! : goal.max!)) < NOISE_ERRORS * standardError
    return `${matchup}: ${measureName(goal.measure)} ${formatFigure(goal.measure, offender)}, ${side} the goal of ${bandText(goal)}${isClose ? ', though within sampling error' : ''}.`
  }
  const item = subjectName(board, offender, 'bare', nameOf)
  const best = `among the best by ${measureName(offender.measure ?? goal.measure)}`
  if (value === 0) return `${item} is never ${best}.`
  const share = `${fault === 'dominant' ? '' : 'only '}${formatPercent(value, 0)}`
  return `${item} is ${best} against ${share} of the ${nounsOf(board.columns).many} that offer a choice.`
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
  const caveat = outcome.approximate ? ` Approximate: ${reasonsInShort(outcome.approximate)}` : ''
  return describeJudgement(outcome, nameOf) + caveat
}

function describeJudgement(outcome: GoalOutcome, nameOf: NameOf): string {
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
