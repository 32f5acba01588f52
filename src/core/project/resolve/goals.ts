import { DUEL_MEASURES, isLeftover, isShare } from '../../measures'
import { memoize } from '../../memo'
import type { Path } from '../../problem'
import type { ProjectDocument } from '../document'
import { battleSidesOf, foreignKeys, pickingKeys } from '../goal-sides'
import { isListName, LISTS } from '../lists'
import type { Mention } from '../mentions'
import { dismissalSchema, type WrittenGoal } from '../schema/goals'
import { type Referent, fieldInfo } from '../schema/parts'
import { quoted } from '../spelling'
import { goalMentions } from '../uses'
import { knownNames, leftoversIn } from '../vocabulary'
import type { Context } from './context'
import type { ProblemLog } from './log'

export const BAND_KEYS: readonly (keyof WrittenGoal)[] = [
  ...(['measure', 'min', 'max', 'with', 'wearing', 'armorClass', 'play'] as const),
  ...['enemies', 'encounters', 'gauntlets'].flatMap(pickingKeys),
]

/** These play on past the end of a fight, which a battle does not. */
const DUELS_ONLY: readonly string[] = ['turnsToKill', 'turnsToDie']

/** An unknown name is an error: a goal that silently checked fewer rows could let a bad build pass. */
function checkSelection(log: ProblemLog, mentions: readonly Mention[], known: Map<Referent, string[]>): void {
  for (const { referent, name, path } of mentions) {
    const names = memoize(known, referent, () => knownNames(log.doc, referent))
    if (names.includes(name)) continue
    const advice = log.speller.offer(name, names, 'Take it out of the goal.')
    const noun = isListName(referent) ? LISTS[referent].singular : 'tag'
    log.error(path, `There is no ${noun} ${quoted(name)}. ${advice}`)
  }
}

function checkBand(log: ProblemLog, { measure = 'win', min, max, among }: WrittenGoal, path: Path): void {
  if (min === undefined && max === undefined && !log.hasFailed(path[0], path[1]))
    log.error([...path, 'min'], 'A band needs "min", "max" or both, as in "min": 0.35, "max": 0.55.')
  const leftovers = isLeftover(measure) ? leftoversIn(log.doc) : null
  if (leftovers && !leftovers.some((each) => each === measure)) {
    const advice = log.speller.advise(measure, leftovers, 'Name one of the game’s counters or supplies.')
    log.error([...path, 'measure'], `There is no measure ${quoted(measure)}. ${advice}`)
  }
  for (const [key, end] of Object.entries({ min, max })) {
    if (end === undefined) continue
    if (end < 0) log.error([...path, key], 'No measure goes below 0.')
    if (end > 1 && isShare(measure))
      log.error([...path, key], 'This measure is a fraction from 0 to 1: write 0.35 for 35%.')
  }
  if (min !== undefined && max !== undefined && min > max)
    log.error([...path, 'max'], 'A band goes from low to high. Swap "min" and "max".')
  if (among) log.warn([...path, 'among'], 'A band does not read this. Remove it.')
}

function checkSides(log: ProblemLog, goal: WrittenGoal, path: Path): void {
  const [sides, { measure = 'win' }] = [battleSidesOf(goal), goal]
  const about = sides ? `${sides.rows} against ${sides.columns}` : 'weapons against enemies'
  for (const key of foreignKeys(sides).filter((each) => goal[each] !== undefined))
    log.error(
      [...path, key],
      `This goal is about ${about}, and cannot read this. Remove it, or make it a goal of its own.`,
    )
  if (sides && DUELS_ONLY.includes(measure))
    log.error([...path, 'measure'], 'Only duels have this measure. Use "turnsToWin" or "meanTurns".')
  if (!sides && !DUEL_MEASURES.some((one) => one === measure))
    log.error(
      [...path, 'measure'],
      'Only battles have this measure. Add "rows": "parties" to make it a goal on battles.',
    )
}

function checkDismissals({ log, written }: Context): void {
  const required = Object.entries(dismissalSchema.shape).filter(([, each]) => fieldInfo.get(each)?.required)
  written.dismissed?.forEach((dismissal, index) => {
    for (const [key] of required) {
      if (!Object.hasOwn(dismissal, key) && !log.hasFailed('dismissed', index))
        log.warn(
          ['dismissed', index, key],
          'Without this, the entry dismisses nothing. Add it, or remove the entry.',
        )
    }
  })
}

export function checkGoals(context: Context): void {
  const { log, written } = context
  checkDismissals(context)
  const known = new Map<Referent, string[]>()
  const rowOf = new Map<string, number>()
  written.goals?.forEach((goal, index) => {
    const path = ['goals', index]
    if ((goal.kind ?? 'band') === 'band') checkBand(log, goal, path)
    else {
      for (const key of BAND_KEYS.filter((each) => goal[each] !== undefined))
        log.warn([...path, key], 'Only a goal of the kind "band" reads this. Remove it.')
    }
    checkSides(log, goal, path)
    checkSelection(log, goalMentions(written as ProjectDocument, index).flat(), known)
    const holder = rowOf.get(goal.id ?? '')
    if (!goal.id?.trim()) log.error([...path, 'id'], 'A goal needs an id, such as "bosses".')
    else if (holder)
      log.error([...path, 'id'], `Row ${holder} is already ${quoted(goal.id)}. Choose another.`)
    else rowOf.set(goal.id, index + 1)
  })
}
