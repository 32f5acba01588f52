import type { Part } from '../../../core/explain/sums'

/** Empty where the row's own name says it. */
export const SOURCE_LABELS: Readonly<Record<Part['source'], string>> = {
  tier: '',
  weapon: 'weapon',
  ammo: 'ammunition',
  mastery: 'mastery',
  piece: '',
  set: 'set bonus',
  terrain: 'terrain',
  enemy: 'enemy',
  move: 'move',
  penalty: 'hit penalty',
  effect: 'effect',
}
