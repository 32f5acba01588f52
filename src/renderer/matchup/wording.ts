import { formatFixed } from '../../core/charts/format'
import type { Estimate } from '../../core/combat/options'
import type { Part } from '../../core/explain/sums'

export const SOURCE_LABELS: Readonly<Record<Part['source'], string>> = {
  tier: 'tier',
  weapon: 'weapon',
  ammo: 'ammunition',
  mastery: 'mastery',
  piece: 'armor',
  set: 'set bonus',
  terrain: 'terrain',
  enemy: 'enemy',
  move: 'move',
  penalty: 'hit penalty',
  effect: 'effect',
}

/** A win chance's standard error, in points. */
export function errorText({ standardError }: Estimate): string {
  return `± ${formatFixed(standardError * 100)}`
}
