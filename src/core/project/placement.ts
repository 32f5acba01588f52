import type { Json } from './document'
import { childOf } from './json'
import { isListName, LISTS } from './lists'
import type { Taking } from './lists/definition'
import { textAt } from './rows'

/** The one tier that a row is written for. Null for every tier, and where the row does not plainly say. */
export function writtenTier(row: Json | undefined, list: string): number | null {
  if (childOf(row, 'origin') && isListName(list) && 'origin' in LISTS[list].schema.shape) return 1
  const tier = Number(textAt(row, 'tier') ?? 1)
  return Number.isInteger(tier) ? tier : null
}

/** Whether a row is meant to fight in a tier, even if an error keeps it out. */
export function isWrittenFor(row: Json | undefined, list: string, tier: number): boolean {
  return (writtenTier(row, list) ?? tier) === tier
}

/** Whether `taker` takes `row` by the time that it fights in this tier. */
export function takesInTier({ list, by }: Taking, taker: Json, row: Json, tier: number): boolean {
  const wanted = textAt(taker, by)
  return wanted !== null && wanted === textAt(row, by) && (writtenTier(row, list) ?? 1) <= tier
}
