import { boardOf } from '../../../core/boards/boards'
import { tierId, type BoardId, type BoardTier } from '../../../core/boards/cell'
import { capitalized } from '../../../core/wording/capitals'
import { LISTS } from '../../../core/project/fields'
import type { Choice } from '../../components/types'
import { useResults } from '../../stores/results'
import { nameOf } from './names'

export type Side = 'row' | 'column'

export function tierChoices(board: BoardId): Choice<number>[] {
  return useResults().working.plan.flatMap((plan) =>
    plan.board === board ? { value: plan.tier, label: plan.name } : [],
  )
}

/** "weapon", "enemy". */
export function sideNoun(board: BoardId, side: Side): string {
  return LISTS[boardOf(board)[`${side}s`]].singular
}

export const sideLabel = (board: BoardId, side: Side): string => capitalized(sideNoun(board, side))

/** "a weapon and an enemy". */
export function bothSides(board: BoardId, between: string = ' and '): string {
  const nouns = [sideNoun(board, 'row'), sideNoun(board, 'column')]
  return nouns.map((noun) => `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`).join(between)
}

/** Those that fight in a tier. */
export function sideChoices(where: BoardTier, side: Side): Choice<string>[] {
  const ids = useResults().working.plan.find((plan) => tierId(plan) === tierId(where))?.[`${side}s`] ?? []
  return ids.map((value) => ({ value, label: nameOf(boardOf(where.board)[`${side}s`], value) }))
}
