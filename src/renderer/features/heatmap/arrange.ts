/** Which rows and columns a heatmap shows, and in what order. */
import { meanOfKnown } from '../../../core/arithmetic'
import { compareValues } from '../../../core/editing/row-order'
import type { Labelled } from '../../../core/project/rows'
import { searchable } from '../../../core/wording/capitals'
import type { Order } from './settings'

/**
 * Narrows each axis in which the search finds something, so "wolf" keeps every weapon against the wolves.
 * Commas part several searches: "axe, wolf".
 */
export function searchAxes<Item extends Labelled>(
  search: string,
  axes: readonly (readonly Item[])[],
): (readonly Item[])[] {
  const terms = searchable(search)
    .split(',')
    .map((term) => term.trim())
    .filter(Boolean)
  if (terms.length === 0) return [...axes]
  const matches = ({ id, name }: Item): boolean =>
    terms.some((term) => searchable(`${name}\n${id}`).includes(term))
  const found = axes.map((items) => items.filter(matches))
  if (found.every((items) => items.length === 0)) return found
  return found.map((items, axis) => (items.length > 0 ? items : axes[axis]))
}

function spreadOf(values: readonly (number | null)[]): number | null {
  const mean = meanOfKnown(values)
  return mean === null
    ? null
    : meanOfKnown(values.map((value) => (value === null ? null : Math.abs(value - mean))))
}

/** `others` is the other axis, and `valueAt` gives an item's cell against one of them. */
export function inOrder<Item extends Labelled>(
  items: readonly Item[],
  others: readonly Labelled[],
  order: Order,
  valueAt: (id: string, against: string) => number | null,
): readonly Item[] {
  if (order === 'project') return items
  if (order === 'name') return items.toSorted((a, b) => compareValues(a.name, b.name))
  const summarise = order === 'spread' ? spreadOf : meanOfKnown
  const valueOf = (id: string): number | null =>
    typeof order === 'object'
      ? valueAt(id, order.against)
      : summarise(others.map((other) => valueAt(id, other.id)))
  return items
    .map((item) => ({ item, value: valueOf(item.id) }))
    .sort((a, b) => compareValues(a.value, b.value, order !== 'lowest'))
    .map(({ item }) => item)
}
