/** Values across a game's tiers: what every chart by level draws. */
import { toFloat } from '../formula/num'
import type { Project } from '../project/resolved'

export interface Step {
  readonly tier: number
  readonly name: string
  readonly level: number
}

/** One for each step; null where there is nothing to show, as in a tier that the item is not in. */
export type Values = readonly (number | null)[]

export interface LevelLine {
  readonly id: string
  readonly name: string
  readonly values: Values
  /** With the worst and with the best loot roll. */
  readonly band?: { readonly worst: Values; readonly best: Values }
  /** Standard errors, where the values may be sampled. */
  readonly errors?: Values
}

export interface LevelLines {
  readonly steps: readonly Step[]
  readonly lines: readonly LevelLine[]
}

/** The lists whose rows belong to a tier, and so can make a family. */
export const FAMILY_LISTS = ['weapons', 'armor', 'enemies'] as const
export type FamilyList = (typeof FAMILY_LISTS)[number]

export const ITEM_LISTS = ['heroes', ...FAMILY_LISTS] as const
export type ItemList = (typeof ITEM_LISTS)[number]

export const ITEM_FIELDS = ['damage', 'health', 'rating', 'accuracy', 'defense', 'hitPenalty'] as const
export type ItemField = (typeof ITEM_FIELDS)[number]

export const FIELDS_BY_LIST: Readonly<Record<ItemList, readonly ItemField[]>> = {
  heroes: ['health', 'damage', 'accuracy', 'defense', 'rating'],
  weapons: ['damage', 'accuracy'],
  armor: ['rating', 'defense', 'hitPenalty'],
  enemies: ['health', 'damage', 'rating', 'accuracy', 'defense'],
}

export const HIT_MEASURES = ['stopped', 'hitsToKill'] as const
export type HitMeasure = (typeof HIT_MEASURES)[number]

export function stepsOf({ tiers }: Project): Step[] {
  return tiers.map(({ tier, name, level }) => ({ tier, name, level: toFloat(level) }))
}

/** Where tiers share a level, or levels fall, only the tier can be an axis. */
export function risesByLevel(steps: readonly Step[]): boolean {
  return steps.every(({ level }, index) => index === 0 || level > steps[index - 1].level)
}

/** "level 12", or "tier 3" where the levels do not tell the tiers apart. */
export function stepName(steps: readonly Step[], index: number): string {
  return risesByLevel(steps) ? `level ${steps[index].level}` : `tier ${steps[index].tier}`
}
