import type { Problem } from '../../problem'
import type { ProjectDocument } from '../../project/document'
import { itemsOf } from '../../project/json'
import type { Project, Row, Thresholds } from '../../project/resolved'
import { goalSchema, type WrittenGoal } from '../../project/schema/goals'
import type { ArmorChoice } from '../../boards/gear/detail'
import { leftOutOf, type LeftOut } from './left-out'

/** A sound goal, with its defaults filled in. */
export type Goal = WrittenGoal & Required<Pick<WrittenGoal, 'id' | 'kind' | 'measure' | 'with' | 'wearing'>>

/** What a goal picks out of one tier. */
export interface Selection {
  readonly tier: number
  readonly weapons: readonly string[]
  readonly enemies: readonly string[]
}

/** Plain data. No change of a number alters it, so a search makes it once. */
export interface GoalPlan {
  readonly goal: Goal
  readonly selections: readonly Selection[]
  /** While there are any, the goal cannot pass. */
  readonly leftOut: readonly LeftOut[]
}

export interface GoalsPlan {
  readonly goals: readonly GoalPlan[]
  readonly thresholds: Thresholds
}

const lenientGoal = goalSchema.loose()

/** Null where it is not even of the right shape. A null field means that it is left out. */
export function readGoal(written: unknown): Goal | null {
  if (typeof written !== 'object' || written === null) return null
  const { data } = lenientGoal.safeParse(
    Object.fromEntries(Object.entries(written).filter(([, value]) => value !== null)),
  )
  return data ? { id: '', kind: 'band', measure: 'win', with: 'bestWeapon', wearing: 'best', ...data } : null
}

export function armorOf({ armorClass, wearing }: Goal): ArmorChoice {
  return armorClass === undefined ? { kind: wearing } : { kind: 'class', armorClass }
}

function pick(
  rows: readonly (Row & { readonly class?: string | null })[],
  ids: readonly string[] = [],
  tags: readonly string[] = [],
  classes: readonly (string | null | undefined)[] = [],
): string[] {
  const takesAll = ids.length + tags.length + classes.length === 0
  const isNamed = (row: (typeof rows)[number]): boolean =>
    ids.includes(row.id) || classes.includes(row.class) || row.tags.some((tag) => tags.includes(tag))
  return rows.filter((row) => takesAll || isNamed(row)).map(({ id }) => id)
}

function planGoal(game: Game, goal: Goal): GoalPlan {
  const selections = game.project.tiers
    .filter(({ tier }) => !goal.tiers?.length || goal.tiers.includes(tier))
    .map(({ tier, weapons, enemies }) => ({
      tier,
      weapons: pick(weapons, goal.weapons, goal.weaponTags, goal.weaponClasses),
      enemies: goal.kind === 'band' ? pick(enemies, goal.enemies, goal.enemyTags) : pick(enemies),
    }))
  return {
    goal,
    selections: selections.filter(({ weapons, enemies }) => weapons.length * enemies.length > 0),
    leftOut: leftOutOf(game, goal),
  }
}

/** A document together with what `resolveProject` made of it. */
export interface Game {
  readonly document: ProjectDocument
  readonly project: Project
  readonly problems: readonly Problem[]
}

/** Goals in error are left out. */
export function planGoals(game: Game): GoalsPlan {
  const { document, project, problems } = game
  const faults = problems.filter(({ severity, list }) => severity === 'error' && list === 'goals')
  const goals = itemsOf(document.goals).flatMap((written, index) => {
    const goal = faults.some(({ row }) => row === index + 1) ? null : readGoal(written)
    return goal ? [planGoal(game, goal)] : []
  })
  return { goals, thresholds: project.thresholds }
}
