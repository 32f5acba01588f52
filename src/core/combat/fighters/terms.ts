import * as num from '../../formula/num'
import type { Num } from '../../formula/num'
import type { RatingFields, Row, Rules } from '../../project/resolved'

export type Source =
  'tier' | 'weapon' | 'ammo' | 'mastery' | 'piece' | 'set' | 'terrain' | 'enemy' | 'move' | 'penalty'

/** One part of a sum. The engine adds up the very terms that the explanation shows, so the two cannot drift. */
export interface Term {
  readonly source: Source
  /** The name of the row that gives it. */
  readonly label: string
  readonly value: Num
}

export function term(source: Source, row: { readonly name: string }, value: Num): Term {
  return { source, label: row.name, value }
}

export function total(terms: readonly Term[]): Num {
  return terms.reduce<Num>((sum, { value }) => num.add(sum, value), 0)
}

export function ratingAgainst(row: RatingFields, damageType: string): Num {
  if (damageType === row.primeType) return row.primeRating
  return damageType === row.weakType ? row.weakRating : row.rating
}

/** What the type chart makes of a damage type against a target with these tags. */
export function typeMultiplier({ typeChart }: Rules, damageType: string, tags: readonly string[]): Num {
  const chart = typeChart?.get(damageType)
  return [...new Set(tags)].reduce<Num>((product, tag) => num.multiply(product, chart?.get(tag) ?? 1), 1)
}

export function statOf(rows: readonly Pick<Row, 'stats'>[], name: string): Num {
  return rows.reduce<Num>((sum, row) => num.add(sum, row.stats.get(name) ?? 0), 0)
}
