/** A goal as it is stored, read in a board's terms. */
import type { Board } from '../../boards/board'
import { boardOf, DEFAULT_BOARD } from '../../boards/boards'
import type { Variant } from '../../boards/cell'
import type { ListName } from '../../project/fields'
import { GOAL_FILTERS, goalSchema, type WrittenGoal } from '../../project/schema/goals'

/** A sound goal, with its defaults filled in. */
export type Goal = WrittenGoal & Required<Pick<WrittenGoal, 'id' | 'kind' | 'measure' | 'with' | 'wearing'>>

const lenientGoal = goalSchema.loose()

/** Null where it is not even of the right shape. A null field means that it is left out. */
export function readGoal(written: unknown): Goal | null {
  if (typeof written !== 'object' || written === null) return null
  const { data } = lenientGoal.safeParse(
    Object.fromEntries(Object.entries(written).filter(([, value]) => value !== null)),
  )
  return data ? { id: '', kind: 'band', measure: 'win', with: 'bestWeapon', wearing: 'best', ...data } : null
}

export function boardOfGoal(_goal: Goal): Board {
  return boardOf(DEFAULT_BOARD)
}

export function variantOf(goal: Goal): Variant {
  const board = boardOfGoal(goal)
  return board.goalVariant?.(goal, () => '').variant ?? board.usualVariant
}

/** The lists whose verdicts a goal is about. */
export function listsJudged(goal: Goal): ListName[] {
  const { rows, choices = [] } = boardOfGoal(goal)
  if (goal.kind === 'everyWeaponAmongBest') return [rows]
  return goal.among ? [goal.among] : [rows, ...choices.map(({ list }) => list)]
}

export type Filter = Readonly<Record<'ids' | 'classes' | 'tags', readonly string[]>>

export function filterOf(goal: Goal, list: ListName): Filter {
  const [ids, classes, tags] = (['ids', 'classes', 'tags'] as const).map((part) => {
    const field = GOAL_FILTERS[list]?.[part]
    return (field && (goal[field] as string[] | undefined)) ?? []
  })
  return { ids, classes, tags }
}

/** Null tags could not be read, so they may be the very ones asked for. An empty filter picks everything. */
export function isPicked(
  { ids, classes, tags }: Filter,
  row: { id: string; class?: string | null; tags: readonly unknown[] | null },
): boolean {
  return (
    ids.length + classes.length + tags.length === 0 ||
    ids.includes(row.id) ||
    classes.some((name) => name === row.class) ||
    tags.some((tag) => row.tags?.includes(tag) ?? true)
  )
}
