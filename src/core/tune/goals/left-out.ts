/** The rows that a goal depends on and that an error keeps out of the fights. */
import type { Item, Need } from '../../boards/board'
import { solverOf } from '../../boards/solvers'
import { errorsAmong } from '../../problem'
import type { Json } from '../../project/document'
import { childOf } from '../../project/json'
import { isWrittenFor, writtenTier } from '../../project/placement'
import type { Tier } from '../../project/resolved'
import { rowId, rowsOf, textAt } from '../../project/rows'
import type { Game } from '../changed-game'
import { boardOfGoal, filterOf, isPicked, type Filter, type Goal } from './goal'

function mayBePicked(filter: Filter, row: Json): boolean {
  const tags = childOf(row, 'tags') ?? []
  return isPicked(filter, {
    id: textAt(row, 'id') ?? '',
    class: textAt(row, 'class'),
    tags: Array.isArray(tags) ? tags : null,
  })
}

function leftOutOfTier({ document, project, problems }: Game, goal: Goal, tier: Tier): Item[] {
  const tiers = new Set(rowsOf(document, 'tiers').map((row) => Number(rowId(row, 'tiers'))))
  const isHere = (row: Json, list: string): boolean =>
    isWrittenFor(row, list, tier.tier) ||
    // A row of a tier that does not exist may be meant for any.
    !(tiers.size > 0 ? tiers.has(writtenTier(row, list)!) : writtenTier(row, list) === 1)
  const written = (list: string): Json[] => rowsOf(document, list).filter((row) => isHere(row, list))
  const board = boardOfGoal(goal)
  const solver = solverOf(board.id)
  const sides = (['rows', 'columns'] as const).map((side) => {
    const [list, filter] = [board[side], filterOf(goal, board[side])]
    const rows = written(list).filter((row) => goal.kind !== 'band' || mayBePicked(filter, row))
    return { list, rows, fighting: solver.axes(project, tier)[side] }
  })
  if (sides.some(({ rows }) => rows.length === 0)) return []
  const needs: Need[] = [...sides, ...(solver.needs?.(document, tier, sides[0].rows) ?? [])]
  return needs.flatMap(({ list, rows = written(list), fighting, only = () => true }) => {
    const errors = errorsAmong(problems).filter((error) => error.list === list)
    const faulty = new Set(errors.map(({ row = 0 }) => rowsOf(document, list)[row - 1]))
    const ids = fighting && new Set(fighting.map(({ id }) => id))
    const isOut = (row: Json): boolean =>
      faulty.has(row) || (ids?.has(rowId(row, list)) === false && isPlainlyIn(row, list, tier.tier))
    return rows.filter((row) => only(row) && isOut(row)).map((row) => ({ list, id: rowId(row, list) }))
  })
}

function isPlainlyIn(row: Json, list: string, tier: number): boolean {
  const own = writtenTier(row, list)
  return own === null ? childOf(row, 'tier') === 'all' : own === tier
}

export function leftOutOf(game: Game, goal: Goal): Item[] {
  const { document, project, problems } = game
  const errors = errorsAmong(problems).filter(({ list }) => list !== 'goals')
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
