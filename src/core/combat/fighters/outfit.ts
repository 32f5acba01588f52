import type { Num } from '../../formula/num'
import { memoize } from '../../memo'
import type { ArmorClass, Move, Perk, Piece, Rules, Tier } from '../../project/resolved'
import { contentKey } from '../content-key'
import { ratingAgainst, term, total, type Term } from './terms'

/** A fighter's armor and resistance against one type of damage. */
export interface Guard {
  readonly armor: Num
  readonly resist: Num
}

const slotLists = new WeakMap<Tier, Piece[][]>()

/** The tier's pieces slot by slot, leaving out the slots for which it has none. */
export function piecesBySlot(rules: Rules, tier: Tier): readonly (readonly Piece[])[] {
  return memoize(slotLists, tier, () =>
    rules.slots
      .map((slot) => tier.armor.filter((piece) => piece.slot === slot))
      .filter((list) => list.length > 0),
  )
}

/** The armor that the player wears: at most one piece a slot. */
export class Outfit {
  /** In slot order. */
  readonly pieces: readonly Piece[]
  /** The class of a full set, or null. */
  readonly setClass: string | null
  readonly perks: readonly Perk[]
  readonly moves: readonly Move[]
  /** Equal for outfits that bring the same perks and moves. */
  readonly abilitiesKey: string
  readonly hitPenalty: Num
  readonly defense: Num
  private readonly setBonus: ArmorClass | undefined
  private readonly guards = new Map<string, Guard>()

  constructor(rules: Rules, tier: Tier, pieces: readonly Piece[]) {
    this.pieces = pieces.toSorted((a, b) => rules.slots.indexOf(a.slot) - rules.slots.indexOf(b.slot))
    const classes = piecesBySlot(rules, tier).map(
      ([{ slot }]) => pieces.find((p) => p.slot === slot)?.class ?? null,
    )
    this.setClass = classes.length > 0 && classes.every((id) => id === classes[0]) ? classes[0] : null
    this.setBonus = this.setClass === null ? undefined : tier.armorClasses.get(this.setClass)

    const voted = mostWornClass(this.pieces)
    const unlocked = voted === null ? [] : (tier.armorClasses.get(voted)?.perks ?? [])
    this.perks = inRunningOrder([...unlocked, ...pieces.flatMap((piece) => piece.perks)])
    this.moves = this.pieces.flatMap((piece) => piece.moves)
    this.abilitiesKey = `${this.perks.map(({ order }) => order).join()}|${this.moves.map(contentKey).join()}`
    this.hitPenalty = total(this.hitPenaltyTerms())
    this.defense = total(this.defenseTerms())
  }

  get ids(): string[] {
    return this.pieces.map(({ id }) => id)
  }

  guardAgainst(damageType: string): Guard {
    return memoize(this.guards, damageType, () => ({
      armor: total(this.armorTerms(damageType)),
      resist: total(this.resistTerms(damageType)),
    }))
  }

  hitPenaltyTerms(): Term[] {
    return this.terms((piece) => piece.hitPenalty)
  }

  defenseTerms(): Term[] {
    const set = this.setBonus
    return [...this.terms((piece) => piece.defense), ...(set ? [term('set', set, set.defense)] : [])]
  }

  armorTerms(damageType: string): Term[] {
    const terms = this.terms((piece) => ratingAgainst(piece, damageType))
    const set = this.setBonus
    if (!set) return terms
    const isPrime = this.pieces.some((piece) => piece.primeType === damageType)
    return [...terms, term('set', set, set.armor), ...(isPrime ? [term('set', set, set.primeArmor)] : [])]
  }

  resistTerms(damageType: string): Term[] {
    return this.terms((piece) => piece.resist.get(damageType) ?? 0)
  }

  private terms(valueOf: (piece: Piece) => Num): Term[] {
    return this.pieces.map((piece) => term('piece', piece, valueOf(piece)))
  }
}

/** Each perk once, in the order of the project's list. */
export function inRunningOrder(perks: readonly Perk[]): Perk[] {
  return [...new Map(perks.map((perk) => [perk.order, perk])).values()].sort((a, b) => a.order - b.order)
}

/** A tie goes to the class in the earliest slot. */
function mostWornClass(pieces: readonly Piece[]): string | null {
  const votes = new Map<string, number>()
  for (const piece of pieces)
    if (piece.class !== null) votes.set(piece.class, (votes.get(piece.class) ?? 0) + 1)
  const most = Math.max(...votes.values())
  return [...votes.keys()].find((id) => votes.get(id) === most) ?? null
}
