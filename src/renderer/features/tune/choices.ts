import { tierId, type BoardId, type BoardTier } from '../../../core/boards/cell'
import { anyOne } from '../../../core/boards/nouns'
import { AXES, listOn, type Axis } from '../../../core/compare/axes'
import type { Choice } from '../../components/types'
import { useResults } from '../../stores/results'
import { nameOf } from './names'

export function tierChoices(board: BoardId): Choice<number>[] {
  return useResults().working.plan.flatMap((plan) =>
    plan.board === board ? { value: plan.tier, label: plan.name } : [],
  )
}

/** "a weapon and an enemy". */
export function bothSides(board: BoardId, between: string = ' and '): string {
  return AXES.map((axis) => anyOne(listOn(board, axis))).join(between)
}

/** Those that fight in a tier. */
export function sideChoices(where: BoardTier, side: Axis): Choice<string>[] {
  const ids = useResults().working.plan.find((plan) => tierId(plan) === tierId(where))?.[`${side}s`] ?? []
  return ids.map((value) => ({ value, label: nameOf(listOn(where.board, side), value) }))
}
