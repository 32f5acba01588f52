import { Outfit, piecesBySlot } from '../../combat/fighters/outfit'
import { memoize } from '../../memo'
import { InputError } from '../../problem'
import { withCommas } from '../../project/limits'
import { mayWear } from '../../project/resolve/heroes'
import type { Piece, Rules, Tier } from '../../project/resolved'
import type { ArmorReads } from './armor-reads'
import { wearing, type PartialOutfit } from './partial-outfit'

/** Merging has to list this many at once, so past it neither memory nor patience would last. */
const MAX_PROFILES = 200_000

/** One slot's choices. */
interface Layer {
  readonly pieces: readonly Piece[]
  /** How many combinations of the earlier slots each partial outfit stands for. */
  readonly counts: readonly number[]
  /** At `partial × pieces + piece`, the partial outfit that it leads to. */
  readonly targets: Int32Array
}

/** Combinations that give the same fights. */
export interface Profile {
  /** The first of them. */
  readonly outfit: Outfit
  readonly count: number
}

export interface PieceFigures {
  readonly id: string
  readonly average: number
  /** The best profile among those that can hold the piece. */
  readonly bestProfile: number
}

/** A tier's armor combinations, merged slot by slot so that they are never listed one by one. */
export class Wardrobe {
  readonly profiles: readonly Profile[]
  readonly combinations: number
  private readonly layers: Layer[] = []
  private readonly everyProfile: Int32Array

  constructor(rules: Rules, tier: Tier, reads: ArmorReads) {
    const slots = piecesBySlot(rules, tier)
      .map((pieces) => pieces.filter((piece) => mayWear(reads.classes, piece.class)))
      .filter((pieces) => pieces.length > 0)
    type Entry = {
      partial: PartialOutfit | null
      index: number
      count: number
      from: Entry | null
      piece: Piece | null
    }
    let entries: Entry[] = [{ partial: null, index: 0, count: 1, from: null, piece: null }]
    slots.forEach((pieces, slot) => {
      const wear = pieces.map((piece) => wearing(piece, tier, reads, slots.length - 1 - slot))
      const targets: number[] = []
      const merged = new Map<string, Entry>()
      for (const from of entries) {
        pieces.forEach((piece, i) => {
          const partial = wear[i](from.partial)
          const entry = memoize(merged, partial.key, () => ({
            partial,
            index: merged.size,
            count: 0,
            from,
            piece,
          }))
          entry.count += from.count
          targets.push(entry.index)
        })
        if (merged.size > MAX_PROFILES)
          throw tooManyFights(
            tier,
            `more than ${withCommas(MAX_PROFILES)} armor combinations that all differ`,
          )
      }
      this.layers.push({
        pieces,
        counts: entries.map(({ count }) => count),
        targets: Int32Array.from(targets),
      })
      entries = [...merged.values()]
    })
    const worn = ({ from, piece }: Entry): Piece[] => (from && piece ? [...worn(from), piece] : [])
    this.profiles = entries.map((entry) => ({
      outfit: new Outfit(rules, tier, worn(entry)),
      count: entry.count,
    }))
    this.everyProfile = Int32Array.from(this.profiles.keys())
    this.combinations = slots.reduce((product, pieces) => product * pieces.length, 1)
  }

  /** For each piece, over the combinations that hold it: `values` has one for each profile. */
  pieceFigures(
    values: ArrayLike<number>,
    isBetter: (a: number, b: number) => boolean = (a, b) => values[a] > values[b],
  ): PieceFigures[] {
    const figures: PieceFigures[][] = []
    // For each partial outfit: the sum over all ways to finish it, and the best profile among them.
    let sums = new Float64Array(values)
    let bests = this.everyProfile
    for (const { pieces, counts, targets } of this.layers.toReversed()) {
      const earlierSums = new Float64Array(counts.length)
      const earlierBests = new Int32Array(counts.length)
      const share = pieces.length / this.combinations
      const layer = pieces.map(({ id }, piece) => {
        let total = 0
        let bestProfile = bests[targets[piece]]
        for (let partial = 0; partial < counts.length; partial++) {
          const target = targets[partial * pieces.length + piece]
          const best = bests[target]
          total += counts[partial] * sums[target]
          earlierSums[partial] += sums[target]
          if (isBetter(best, bestProfile)) bestProfile = best
          if (piece === 0 || isBetter(best, earlierBests[partial])) earlierBests[partial] = best
        }
        return { id, average: total * share, bestProfile }
      })
      figures.unshift(layer)
      sums = earlierSums
      bests = earlierBests
    }
    return figures.flat()
  }
}

export function tooManyFights(tier: Tier, found: string): InputError {
  return new InputError(
    `${tier.name} has ${found}; the limit is 20,000,000 distinct fights a tier, and ${withCommas(MAX_PROFILES)} for each weapon and enemy. ` +
      'Split it into more tiers, or give it fewer armor pieces, weapons or enemies.',
  )
}

const wardrobes = new WeakMap<Tier, Map<string, Wardrobe>>()

export function wardrobeOf(rules: Rules, tier: Tier, reads: ArmorReads): Wardrobe {
  const known = memoize(wardrobes, tier, () => new Map<string, Wardrobe>())
  return memoize(known, JSON.stringify(reads), () => new Wardrobe(rules, tier, reads))
}
