import type { Move } from '../../project/resolved'
import type { BattleSetup } from './types'

/** Whether a move of ours costs a supply that they set out with none of, so that it can play no part. */
export function isOutOfStock({ rules, lineups: [[ours]] }: BattleSetup, { cost }: Move): boolean {
  const isSupply = (name: string): boolean =>
    name !== 'health' && !rules.counters.some((counter) => counter.name === name)
  return [...(cost ?? [])].some(
    ([name, { expr }]) =>
      isSupply(name) && !ours.supplies.get(name) && expr.kind === 'number' && expr.value !== 0,
  )
}
