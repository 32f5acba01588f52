import type { Path } from '../../problem'
import { itemsOf } from '../json'
import { dismissalSchema, type WrittenGoal } from '../schema/goals'
import { fieldInfo } from '../schema/parts'
import { oneOf, quoted } from '../spelling'
import { idsOf, knownNames } from '../vocabulary'
import type { Context } from './context'
import type { ProblemLog } from './log'

export const BAND_KEYS = [
  'measure',
  'min',
  'max',
  'with',
  'wearing',
  'armorClass',
  'enemies',
  'enemyTags',
] as const

type Known = Readonly<Record<string, readonly [what: string, names: readonly string[]]>>

function knownIn({ log: { doc }, vocabulary }: Context): Known {
  return {
    tiers: ['tier', knownNames(doc, 'tiers')],
    weapons: ['weapon', idsOf(doc, 'weapons')],
    weaponClasses: ['weapon class', knownNames(doc, 'weaponClasses')],
    weaponTags: ['tag', vocabulary.tags],
    enemies: ['enemy', idsOf(doc, 'enemies')],
    enemyTags: ['tag', vocabulary.tags],
    armorClass: ['armor class', knownNames(doc, 'armorClasses')],
  }
}

/** An error, since a goal that quietly picked less than was meant would let a build pass. */
function checkSelection(log: ProblemLog, goal: WrittenGoal, path: Path, known: Known): void {
  for (const [key, [what, names]] of Object.entries(known)) {
    const check = (name: string | number, at: Path): void => {
      if (names.includes(String(name))) return
      const otherwise = names.length > 0 ? `Use ${oneOf(names)}.` : 'Take it out of the goal.'
      const advice = log.speller.advise(String(name), names, otherwise)
      log.error(at, `There is no ${what} ${quoted(String(name))}. ${advice}`)
    }
    const value = goal[key as keyof WrittenGoal]
    if (Array.isArray(value)) value.forEach((name, index) => check(name, [...path, key, index]))
    else if (value !== undefined) check(value, [...path, key])
  }
}

function checkBand(log: ProblemLog, { measure = 'win', min, max, among }: WrittenGoal, path: Path): void {
  if (min === undefined && max === undefined && !log.hasFailed(path[0], path[1]))
    log.error([...path, 'min'], 'A band needs "min", "max" or both, as in "min": 0.35, "max": 0.55.')
  for (const [key, end] of Object.entries({ min, max })) {
    if (end === undefined) continue
    if (end < 0) log.error([...path, key], 'No measure goes below 0.')
    if (end > 1 && (measure === 'win' || measure === 'healthLeft'))
      log.error([...path, key], 'This measure is a fraction from 0 to 1: write 0.35 for 35%.')
  }
  if (min !== undefined && max !== undefined && min > max)
    log.error([...path, 'max'], 'A band goes from low to high. Swap "min" and "max".')
  if (among) log.warn([...path, 'among'], 'A band does not read this. Remove it.')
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
  if (itemsOf(log.doc.goals).length === 0) return
  const known = knownIn(context)
  const rowOf = new Map<string, number>()
  written.goals?.forEach((goal, index) => {
    const path = ['goals', index]
    if ((goal.kind ?? 'band') === 'band') checkBand(log, goal, path)
    else {
      for (const key of BAND_KEYS.filter((each) => goal[each] !== undefined))
        log.warn([...path, key], 'Only a goal of the kind "band" reads this. Remove it.')
    }
    checkSelection(log, goal, path, known)
    const holder = rowOf.get(goal.id ?? '')
    if (!goal.id?.trim()) log.error([...path, 'id'], 'A goal needs an id, such as "bosses".')
    else if (holder)
      log.error([...path, 'id'], `Row ${holder} is already ${quoted(goal.id)}. Choose another.`)
    else rowOf.set(goal.id, index + 1)
  })
}
