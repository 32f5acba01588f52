/** The rows that a goal depends on and that an error keeps out of the fights. */
import type { Problem } from '../../problem'
import type { Json, ProjectDocument } from '../../project/document'
import { childOf } from '../../project/json'
import { isWrittenFor, writtenTier } from '../../project/placement'
import type { Project, Tier } from '../../project/resolved'
import { rowId, rowsOf, textAt } from '../../project/rows'
import type { WrittenGoal } from '../../project/schema/goals'

interface Game {
  readonly document: ProjectDocument
  readonly project: Project
  readonly problems: readonly Problem[]
}

/** A row, or with an empty id a whole section such as the rules. */
export interface LeftOut {
  readonly list: string
  readonly id: string
}

/** As written. Tags that cannot be read may be the very ones asked for. */
function mayBePicked(
  row: Json,
  ids: readonly string[] = [],
  tags: readonly string[] = [],
  classes: readonly string[] = [],
): boolean {
  if (ids.length + tags.length + classes.length === 0) return true
  const own = childOf(row, 'tags') ?? []
  const isTagged = Array.isArray(own) ? tags.some((tag) => own.includes(tag)) : tags.length > 0
  return isTagged || ids.includes(textAt(row, 'id') ?? '') || classes.includes(textAt(row, 'class') ?? '')
}

function leftOutOfTier({ document, problems }: Game, goal: WrittenGoal, tier: Tier): LeftOut[] {
  const tiers = new Set(rowsOf(document, 'tiers').map((row) => Number(rowId(row, 'tiers'))))
  const isHere = (row: Json, list: string): boolean =>
    isWrittenFor(row, list, tier.tier) ||
    // A row of a tier that does not exist may be meant for any.
    !(tiers.size > 0 ? tiers.has(writtenTier(row, list)!) : writtenTier(row, list) === 1)
  const written = (list: string): Json[] => rowsOf(document, list).filter((row) => isHere(row, list))
  const isBand = (goal.kind ?? 'band') === 'band'
  const weapons = written('weapons').filter(
    (row) => !isBand || mayBePicked(row, goal.weapons, goal.weaponTags, goal.weaponClasses),
  )
  const enemies = written('enemies').filter(
    (row) => !isBand || mayBePicked(row, goal.enemies, goal.enemyTags),
  )
  if (weapons.length * enemies.length === 0) return []
  const calibers = new Set(weapons.map((row) => textAt(row, 'caliber')))
  const needed = {
    weapons,
    enemies,
    armor: written('armor'),
    ammo: written('ammo').filter((row) => calibers.has(textAt(row, 'caliber'))),
    armorClasses: rowsOf(document, 'armorClasses'),
  }
  return Object.entries(needed).flatMap(([list, rows]) => {
    const errors = problems.filter((problem) => problem.severity === 'error' && problem.list === list)
    const faulty = new Set(errors.map(({ row = 0 }) => rowsOf(document, list)[row - 1]))
    // A sound fighter or piece is left out too where something that it needs is in error.
    const fighting = list === 'weapons' || list === 'enemies' || list === 'armor' ? tier[list] : null
    const ids = new Set(fighting?.map(({ id }) => id))
    const isOut = (row: Json): boolean =>
      faulty.has(row) ||
      (fighting !== null && !ids.has(rowId(row, list)) && isPlainlyIn(row, list, tier.tier))
    return rows.filter(isOut).map((row) => ({ list, id: rowId(row, list) }))
  })
}

function isPlainlyIn(row: Json, list: string, tier: number): boolean {
  const own = writtenTier(row, list)
  return own === null ? childOf(row, 'tier') === 'all' : own === tier
}

export function leftOutOf(game: Game, goal: WrittenGoal): LeftOut[] {
  const { document, project, problems } = game
  const errors = problems.filter(({ severity, list }) => severity === 'error' && list !== 'goals')
  if (errors.length === 0) return []
  if (project.tiers.length === 0)
    return [{ list: errors.some(({ list }) => list === 'rules') ? 'rules' : 'tiers', id: '' }]
  const isCovered = (tier: number): boolean => !goal.tiers?.length || goal.tiers.includes(tier)
  const lostTiers = rowsOf(document, 'tiers')
    .map((row) => rowId(row, 'tiers'))
    .filter((id) => isCovered(Number(id)) && !project.tiers.some(({ tier }) => tier === Number(id)))
  const all = [
    ...lostTiers.map((id) => ({ list: 'tiers', id })),
    ...project.tiers.filter(({ tier }) => isCovered(tier)).flatMap((tier) => leftOutOfTier(game, goal, tier)),
  ]
  return [...new Map(all.map((row) => [JSON.stringify(row), row])).values()]
}
