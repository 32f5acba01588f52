import type { Json } from '../project/document'
import { valueAt } from '../project/edits'
import { itemsOf } from '../project/json'
import { LISTS, type ListName } from '../project/lists'
import { slug } from '../project/slug'

/** The id that suits a name. One that formulas read has no hyphens, which would need brackets there. */
export function idFor(list: ListName, name: string): string {
  return LISTS[list].inFormulas ? slug(name).replaceAll('-', '_') : slug(name)
}

/** Hands out ids that no row has. */
export class FreshIds {
  private readonly taken: Set<string>
  private readonly lastSuffix = new Map<string, number>()

  constructor(taken: Iterable<string>) {
    this.taken = new Set(taken)
  }

  /** Former ids count as taken, or a comparison would match the new row with the renamed one. */
  static beside(rows: readonly Json[]): FreshIds {
    const ids = rows.flatMap((row) => [valueAt(row, ['id']), ...itemsOf(valueAt(row, ['formerIds']))])
    return new FreshIds(ids.filter((id) => typeof id === 'string'))
  }

  /** The wanted id if it is free, else `knife-2`, `knife-3`, … */
  take(wish: string): string {
    const stem = wish.replace(/-\d+$/, '')
    let id = wish
    let suffix = this.lastSuffix.get(stem) ?? 1
    while (this.taken.has(id)) id = `${stem}-${++suffix}`
    this.lastSuffix.set(stem, suffix)
    this.taken.add(id)
    return id
  }
}
