import { contentKey } from '../../combat/content-key'
import { ratingAgainst } from '../../combat/fighters/terms'
import { add, numKey, type Num } from '../../formula/num'
import type { Piece, Tier } from '../../project/resolved'
import type { ArmorReads } from './armor-reads'

/** The first few slots, filled. Two with the same key lead to the same fights, whatever fills the rest. */
export interface PartialOutfit {
  readonly key: string
  readonly sums: readonly Num[]
  /** Perks and tags, which count once however many pieces bring them. */
  readonly marks: readonly string[]
  readonly moves: string
  /** The class of every piece so far, or null. */
  readonly setClass: string | null
  readonly primeTypes: readonly string[]
  /** The classes that can still be the most worn, by first slot. */
  readonly votes: readonly (readonly [string, number])[]
}

/** The fields that a partial outfit adds up or marks, and those that only people read. */
const COUNTED = new Set(
  'id name tags stats perks moves class slot defense hitPenalty rating primeType primeRating weakType weakRating resist'.split(
    ' ',
  ),
)

function traitsKey(piece: Piece): string {
  return Object.entries(piece)
    .flatMap(([field, value]) => (COUNTED.has(field) ? [] : `${field}:${contentKey(value)};`))
    .join('')
}

/** Adds one piece to partial outfits. `slotsLeft` counts the slots after the piece's. */
export function wearing(
  piece: Piece,
  tier: Tier,
  reads: ArmorReads,
  slotsLeft: number,
): (before: PartialOutfit | null) => PartialOutfit {
  const numbers = [
    ...(reads.hitPenalty ? [piece.hitPenalty] : []),
    ...(reads.defense ? [piece.defense] : []),
    ...reads.armor.map((type) => ratingAgainst(piece, type)),
    ...reads.resist.map((type) => piece.resist.get(type) ?? 0),
    ...reads.stats.map((name) => piece.stats.get(name) ?? 0),
  ]
  const ownMarks = [
    ...piece.perks.map(({ order }) => `p${order}`),
    ...reads.tags.flatMap((tag, i) => (piece.tags.includes(tag) ? `t${i}` : [])),
  ]
  const ownMoves = piece.moves.map(contentKey).join() + (reads.traits ? traitsKey(piece) : '')
  const ownPrime = reads.armor.filter((type) => type === piece.primeType)
  const hasPerks = (id: string): boolean => (tier.armorClasses.get(id)?.perks.length ?? 0) > 0
  const votesMatter = [...tier.armorClasses.keys()].some(hasPerks)
  const union = (a: readonly string[], b: readonly string[]): readonly string[] =>
    b.length === 0 ? a : [...new Set([...a, ...b])].sort()

  return (before) => {
    const sums = before ? before.sums.map((sum, i) => add(sum, numbers[i])) : numbers
    const marks = union(before?.marks ?? [], ownMarks)
    const moves = (before?.moves ?? '') + ownMoves
    const setClass = !before || before.setClass === piece.class ? piece.class : null
    const primeTypes = setClass === null ? [] : union(before?.primeTypes ?? [], ownPrime)
    const votes = votesMatter ? counted(before?.votes ?? [], piece.class, slotsLeft, hasPerks) : []
    const classes =
      setClass === null && votes.length === 0 ? '' : JSON.stringify([setClass, primeTypes, votes])
    return {
      key: `${sums.map(numKey).join()}|${marks.join()}|${moves}|${classes}`,
      sums,
      marks,
      moves,
      setClass,
      primeTypes,
      votes,
    }
  }
}

/** A count that no later piece can overtake, so that settled votes all look alike. */
const SETTLED = 100

function counted(
  before: PartialOutfit['votes'],
  vote: string | null,
  slotsLeft: number,
  hasPerks: (id: string) => boolean,
): PartialOutfit['votes'] {
  const tally = new Map(before)
  if (vote !== null) tally.set(vote, (tally.get(vote) ?? 0) + 1)
  const most = Math.max(0, ...tally.values())
  const running = [...tally].filter(([, count]) => count + slotsLeft >= most)
  const isSettled = running.length > 0 && (slotsLeft === 0 || (running.length === 1 && most > slotsLeft))
  if (!isSettled) return running
  const [winner] = running.find(([, count]) => count === most)!
  return [[hasPerks(winner) ? winner : '', SETTLED]]
}
