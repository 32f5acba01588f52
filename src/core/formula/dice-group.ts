/** Like dice thrown together, such as `4d6kh3`: how they are written, and the chance of each total. */
import { RecentCache, memoize } from '../memo'

export interface DiceGroup {
  /** Negative where the group's total is subtracted. */
  readonly count: number
  readonly sides: number
  /** Fudge dice have three sides, which show −1, 0 and 1. */
  readonly isFudge?: true
  /** A die that shows one of `faces` is thrown again: once, or until it shows another. */
  readonly reroll?: { readonly once: boolean; readonly faces: readonly number[] }
  /** A die that shows its highest face is thrown again and added, as often as that happens. */
  readonly explodes?: true
  /** Only so many dice count. It is always fewer than are thrown. */
  readonly keep?: { readonly highest: boolean; readonly count: number }
}

/** The chance of each total from `lowest` up. Some may be 0: `1d6!` is never 6. */
export interface Totals {
  readonly lowest: number
  readonly chances: Float64Array
}

/** Exploding dice have no highest total, so those that are rarer than this are left out. */
const NEGLIGIBLE = 1e-14

/** Whether the dice are only added up. */
export function isPlain({ isFudge, reroll, explodes, keep }: DiceGroup): boolean {
  return !isFudge && !reroll && !explodes && !keep
}

export function facesOf({ sides, isFudge }: DiceGroup): number[] {
  return Array.from({ length: sides }, (_, index) => index + (isFudge ? -1 : 1))
}

/** Equal groups have equal texts, and a text reads back as its group. */
export function writeGroup(group: DiceGroup): string {
  const { count, sides, isFudge, reroll, explodes, keep } = group
  let text = `${count}d${isFudge ? 'F' : sides}`
  if (reroll) {
    const { once, faces } = reroll
    const isLowestRun = faces.length > 1 && faces.at(-1) === facesOf(group)[faces.length - 1]
    for (const face of isLowestRun ? [`<=${faces.at(-1)}`] : faces) text += `${once ? 'ro' : 'rr'}${face}`
  }
  if (explodes) text += keep ? '!!' : '!'
  return keep ? `${text}k${keep.highest ? 'h' : 'l'}${keep.count}` : text
}

/** The chance of each face, lowest first, after any reroll. */
export function faceChances(group: DiceGroup): number[] {
  const { sides, reroll = { once: true, faces: [] } } = group
  const again = reroll.faces.length / sides
  return facesOf(group).map((face) => {
    const stands = Number(!reroll.faces.includes(face))
    return reroll.once ? (stands + again) / sides : stands / (sides - reroll.faces.length)
  })
}

function oneDie(group: DiceGroup): Totals {
  const faces = faceChances(group)
  const [lowest] = facesOf(group)
  if (!group.explodes) return { lowest, chances: Float64Array.from(faces) }
  const again = faces.pop()!
  const chances: number[] = []
  for (let reached = 1; reached > NEGLIGIBLE; reached *= again)
    chances.push(...faces.map((chance) => reached * chance), 0)
  return { lowest, chances: Float64Array.from(chances) }
}

/** The chances of the sum of two independent totals. */
export function convolve(first: Float64Array, second: Float64Array): Float64Array {
  const sums = new Float64Array(first.length + second.length - 1)
  second.forEach((chance, shift) => addShifted(sums, first, shift, chance))
  return sums
}

function addShifted(to: Float64Array, from: Float64Array, shift: number, weight: number): void {
  if (weight > 0) for (let i = 0; i < from.length; i++) to[shift + i] += weight * from[i]
}

/**
 * The sum of the highest `kept` of `count` dice, by each die's position in `die`. Faces are dealt from the top
 * down: `open[n]` holds the sums where n dice have been dealt and the others show less.
 */
function keepHighest(die: Float64Array, count: number, kept: number): Float64Array {
  const sumsOf = (dice: number): Float64Array => new Float64Array(dice * (die.length - 1) + 1)
  const open = Array.from({ length: kept }, (_, dealt) => sumsOf(dealt))
  const closed = sumsOf(kept)
  const atMost = Float64Array.from(die)
  for (let face = 1; face < die.length; face++) atMost[face] += atMost[face - 1]
  open[0][0] = 1
  for (let face = die.length - 1; face >= 0; face--) {
    if (die[face] === 0) continue
    const shows = die[face] / atMost[face]
    const showsLess = face > 0 ? atMost[face - 1] / atMost[face] : 0
    for (let dealt = kept - 1; dealt >= 0; dealt--) {
      const left = count - dealt
      let closing = 0
      for (let more = 1, ways = left; more <= left; ways *= (left - more) / ++more) {
        const chance = ways * shows ** more * showsLess ** (left - more)
        if (dealt + more < kept) addShifted(open[dealt + more], open[dealt], more * face, chance)
        else closing += chance
      }
      addShifted(closed, open[dealt], (kept - dealt) * face, closing)
      const none = showsLess ** left
      for (let i = 0; i < open[dealt].length; i++) open[dealt][i] *= none
    }
  }
  return closed
}

function withoutRareTop(chances: Float64Array): Float64Array {
  let end = chances.length
  for (let dropped = chances[end - 1]; dropped < NEGLIGIBLE; dropped += chances[end - 1]) end--
  return chances.subarray(0, end)
}

function tabulate(group: DiceGroup): Totals {
  const { keep, explodes } = group
  const count = Math.abs(group.count)
  const die = oneDie(group)
  const cut = (chances: Float64Array): Float64Array => (explodes ? withoutRareTop(chances) : chances)
  let chances = die.chances
  if (!keep) for (let i = 1; i < count; i++) chances = cut(convolve(chances, die.chances))
  else if (keep.highest) chances = keepHighest(chances, count, keep.count)
  else chances = keepHighest(chances.toReversed(), count, keep.count).reverse()
  const first = chances.findIndex((chance) => chance > 0)
  const lowest = (keep?.count ?? count) * die.lowest + first
  chances = cut(chances.subarray(first, chances.findLastIndex((chance) => chance > 0) + 1))
  return group.count > 0
    ? { lowest, chances }
    : { lowest: 1 - lowest - chances.length, chances: chances.toReversed() }
}

const tables = new RecentCache<Totals>(1_000_000, ({ chances }) => chances.length + 20)

/** Meant for groups that are not plain, whose limits keep this quick. */
export function totalsOf(group: DiceGroup): Totals {
  return memoize(tables, writeGroup(group), () => tabulate(group))
}

export function lowestTotal(group: DiceGroup): number {
  if (!isPlain(group)) return totalsOf(group).lowest
  return group.count > 0 ? group.count : group.count * group.sides
}

/** The highest total less the lowest. */
export function spanOf(group: DiceGroup): number {
  return isPlain(group) ? Math.abs(group.count) * (group.sides - 1) : totalsOf(group).chances.length - 1
}

export function meanTotal(group: DiceGroup): number {
  if (isPlain(group)) return (group.count * (group.sides + 1)) / 2
  const { lowest, chances } = totalsOf(group.keep ? group : { ...group, count: 1 })
  const mean = chances.reduce((sum, chance, index) => sum + chance * index, lowest)
  // Ten decimals hide the rounding of the sums, so that 1d6! reads 4.2.
  return Number(mean.toFixed(10)) * (group.keep ? 1 : group.count) + 0
}
