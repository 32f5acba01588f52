/** A goal as it is stored, read in a board's terms. */
import { battleBoardId } from '../../boards/battles/board'
import type { Board } from '../../boards/board'
import { boardOf, DEFAULT_BOARD } from '../../boards/boards'
import type { Variant } from '../../boards/cell'
import type { ListName } from '../../project/fields'
import { battleSidesOf } from '../../project/goal-sides'
import { GOAL_FILTERS, goalSchema, type WrittenGoal } from '../../project/schema/goals'

/** A sound goal, with its defaults filled in. */
export type Goal = WrittenGoal &
  Required<Pick<WrittenGoal, 'id' | 'kind' | 'measure' | 'wearing'>> & {
    with: 'best' | 'every' | 'average'
  }

const lenientGoal = goalSchema.loose()

/** Null where it is not even of the right shape. A null field means that it is left out. */
export function readGoal(written: unknown): Goal | null {
  if (typeof written !== 'object' || written === null) return null
  const { data } = lenientGoal.safeParse(
    Object.fromEntries(Object.entries(written).filter(([, value]) => value !== null)),
  )
  if (!data) return null
  // A goal on duels stores these with a suffix, as in "bestWeapon".
  const which = (['every', 'average'] as const).find((word) => data.with?.startsWith(word)) ?? 'best'
  return { id: '', kind: 'band', measure: 'win', wearing: 'best', ...data, with: which }
}

export function boardOfGoal(goal: Goal): Board {
  const sides = battleSidesOf(goal)
  return boardOf(sides ? battleBoardId(sides.rows, sides.columns) : DEFAULT_BOARD)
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
