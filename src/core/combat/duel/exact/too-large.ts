import { unlessThrown } from '../../../problem'
import { MAX_RESULTS } from '../../shots/shot'
import type { ShotTable } from '../../shots/shot-table'

const WORK_PER_AMOUNT = 2000

/** Thrown where solving a fight exactly would pass a limit on memory or work. It is caught too often to carry a stack. */
export class TooLarge {}

/** Whether to give up on a shot before its damage is even listed: that, or a second such wound, would pass `maxWork`. */
export function isTooWide({ results }: ShotTable, health: number, maxWork: number): boolean {
  return results > MAX_RESULTS || results * Math.max(WORK_PER_AMOUNT, Math.min(results, health)) > maxWork
}

export function unlessTooLarge<T>(work: () => T): T | null {
  return unlessThrown(TooLarge, work) ?? null
}
