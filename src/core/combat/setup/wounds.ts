import type { Move } from '../../project/resolved'
import type { Strike } from './types'

/** Whether its shots take health, and do not heal or change a counter. */
export function wounds({ heals, affects = 'health' }: Move): boolean {
  return !heals && affects === 'health'
}

export function woundsFoe(move: Move, { shots }: Strike): boolean {
  return shots > 0 && wounds(move) && (move.targets ?? 'foe').startsWith('foe')
}
