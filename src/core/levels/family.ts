/** One formula and a list of variants become rows that are in every tier. */
import { FreshIds } from '../editing/ids'
import type { Change, Json, JsonObject, ProjectDocument } from '../project/document'
import { childOf, entriesOf, isJsonObject, itemsOf } from '../project/json'
import { slug } from '../project/slug'
import type { ItemField, FamilyList } from './lines'

export interface FamilyVariant {
  readonly name: string
  readonly stats: ReadonlyMap<string, number>
}

export interface Family {
  readonly list: FamilyList
  readonly name: string
  readonly formulas: readonly { readonly field: ItemField; readonly text: string }[]
  readonly variants: readonly FamilyVariant[]
  /** The id of a row that gives every other field. */
  readonly like: string | null
  /** Read for armor only. */
  readonly slot: string
  /** A tier is added for each level past the game's last, up to this one. */
  readonly lastLevel: number
}

/** What makes a row itself, or would overrule the family's formula. */
const NOT_COPIED = new Set(['id', 'name', 'formerIds', 'note', 'tier', 'origin', 'class', 'caliber'])

/** The custom stats that the formulas read, each of which every variant must set. */
export function statsReadBy(formulas: readonly string[]): string[] {
  const reads = formulas.join(' ').matchAll(/(?<![\p{L}\p{N}_.])self\.([\p{L}_][\p{L}\p{N}_]*)/gu)
  return [...new Set(Array.from(reads, ([, stat]) => stat))]
}

function copied(row: Json | undefined): JsonObject {
  return Object.fromEntries(entriesOf(row).filter(([key]) => !NOT_COPIED.has(key)))
}

export function familyRows(doc: ProjectDocument, family: Family): (JsonObject & { id: string })[] {
  const { list, formulas, like, slot } = family
  const rows = itemsOf(doc[list])
  const ids = FreshIds.beside(rows)
  const model = copied(rows.find((row) => like !== null && childOf(row, 'id') === like))
  return family.variants.map((variant) => {
    const name = `${variant.name.trim()} ${family.name.trim()}`.trim()
    const stats = Object.fromEntries([...entriesOf(model.stats), ...variant.stats])
    const itsClass = list === 'enemies' ? '' : slug(variant.name)
    return {
      id: ids.take(slug(name) || 'item'),
      ...(name && { name }),
      tier: 'all',
      ...(itsClass && { class: itsClass }),
      ...model,
      ...(list === 'armor' && { slot }),
      ...Object.fromEntries(formulas.map(({ field, text }) => [field, text.trim()])),
      ...(Object.keys(stats).length > 0 && { stats }),
    }
  })
}

/** Each new tier is like the last one, a level higher. */
function tierChanges(doc: ProjectDocument, levelNow: number, lastLevel: number): Change[] {
  const count = Math.floor(lastLevel) - Math.floor(levelNow)
  if (count <= 0) return []
  const written = itemsOf(doc.tiers)
  const tiers = written.length > 0 ? written : [{ tier: 1, level: 1 }]
  const numberOf = (row: Json): number => Number(childOf(row, 'tier')) || 0
  const last =
    tiers
      .filter(isJsonObject)
      .toSorted((a, b) => numberOf(a) - numberOf(b))
      .at(-1) ?? {}
  const added = Array.from({ length: count }, (_, index) => ({
    tier: numberOf(last) + index + 1,
    ...copied(last),
    level: Math.floor(levelNow) + index + 1,
  }))
  return [...tiers, ...added]
    .map((value, index): Change => ({ op: 'insert', path: ['tiers', index], value }))
    .slice(written.length)
}

/** `levelNow` is the highest level that the game has a tier for. */
export function familyChanges(doc: ProjectDocument, family: Family, levelNow: number): Change[] {
  const end = itemsOf(doc[family.list]).length
  return [
    ...tierChanges(doc, levelNow, family.lastLevel),
    ...familyRows(doc, family).map((value, index): Change => ({
      op: 'insert',
      path: [family.list, end + index],
      value,
    })),
  ]
}
