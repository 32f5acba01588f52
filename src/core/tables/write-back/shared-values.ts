/** A value that several rows read, such as a resource that two enemies use, is written only if they agree on it. */
import { groupBy } from '../../collections'
import { memoize } from '../../memo'

/** One cell's interest in the values that it reads. */
export interface Stake {
  readonly link: string
  /** As a report names it. */
  readonly cell: string
  /** The row and the field, for a message. */
  readonly who: string
  readonly reads: readonly string[]
  /** By slot, what it would write. It wants its other slots as they are. */
  readonly writes: ReadonlyMap<string, string>
}

/** By link and then by cell, why a cell is not to be written. */
export type Clashes = ReadonlyMap<string, ReadonlyMap<string, string>>

export function findClashes(stakes: readonly Stake[]): Clashes {
  const writers = stakes.filter(({ writes }) => writes.size > 0)
  const readers = new Map(
    writers.flatMap(({ writes }) => [...writes.keys()].map((slot): [string, Stake[]] => [slot, []])),
  )
  for (const stake of stakes)
    for (const slot of new Set([...stake.reads, ...stake.writes.keys()])) readers.get(slot)?.push(stake)

  const clashes = new Map<string, Map<string, string>>()
  const held = new Set<Stake>()
  const wish = (stake: Stake, slot: string): string | undefined =>
    held.has(stake) ? undefined : stake.writes.get(slot)
  // A cell that is held back then wants all its slots as they are, so those are looked at again.
  const slots = new Set(readers.keys())
  for (const slot of slots) {
    slots.delete(slot)
    const all = readers.get(slot) ?? []
    // Two cells speak for each wish, so that thousands of rows are not compared in pairs.
    const speakers = [...groupBy(all, (stake) => JSON.stringify([wish(stake, slot)])).values()].flatMap(
      (same) =>
        [...new Map(same.map((stake) => [`${stake.link}\n${stake.cell}`, stake])).values()].slice(0, 2),
    )
    const losers = all.flatMap((stake) => {
      // Lists that read the very same cell are one row, and only two new values for it clash.
      const isRival = (other: Stake): boolean =>
        wish(other, slot) !== wish(stake, slot) && !(other.link === stake.link && other.cell === stake.cell)
      const rival = wish(stake, slot) !== undefined && speakers.find(isRival)
      return rival ? { stake, rival } : []
    })
    for (const { stake, rival } of losers) {
      held.add(stake)
      for (const other of stake.writes.keys()) slots.add(other)
      const reason = `${rival.who} shares this value in ${slot.split('\n')[0].replace(/.*\//, '')}, and does not agree on it`
      memoize(clashes, stake.link, () => new Map()).set(stake.cell, reason)
    }
  }
  return clashes
}
