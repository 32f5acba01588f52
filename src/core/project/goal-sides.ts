/** Which lists a goal sets against each other, and so which of its fields it reads. */
import { GOAL_COLUMNS, GOAL_FILTERS, GOAL_ROWS, type WrittenGoal } from './schema/goals'

type Key = keyof WrittenGoal

export interface BattleSides {
  readonly rows: (typeof GOAL_ROWS)[number]
  readonly columns: (typeof GOAL_COLUMNS)[number]
}

const GEAR_KEYS: readonly Key[] = ['wearing', 'armorClass', 'among']

export const pickingKeys = (list: string): Key[] => Object.values(GOAL_FILTERS[list] ?? {})

/** Null for a goal on weapons against enemies: one that has no field which only battles read. */
export function battleSidesOf(goal: WrittenGoal): BattleSides | null {
  const picks = (list: string): boolean => pickingKeys(list).some((key) => goal[key] !== undefined)
  const rows = goal.rows ?? GOAL_ROWS.find(picks)
  const columns = goal.columns ?? GOAL_COLUMNS.find(picks)
  if (!rows && !goal.columns && !goal.play && (columns ?? 'enemies') === 'enemies') return null
  return { rows: rows ?? 'parties', columns: columns ?? 'encounters' }
}

/** The fields that belong to goals on other lists. */
export function foreignKeys(sides: BattleSides | null): Key[] {
  const own = sides ? [sides.rows, sides.columns] : ['weapons', 'enemies']
  const others = Object.keys(GOAL_FILTERS).filter((list) => !own.includes(list))
  return [...others.flatMap(pickingKeys), ...(sides ? GEAR_KEYS : (['rows', 'columns', 'play'] as const))]
}
