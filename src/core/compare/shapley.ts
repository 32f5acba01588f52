import { mean, sumOf } from '../arithmetic'
import { SeededRandom } from '../combat/random'

/**
 * Shapley values: each edit's effect, averaged over every order in which the edits could have been made.
 * It is the one way to split a shift that adds up, treats like edits alike, and gives an idle edit nothing.
 */

/** The result with only these players' edits made. Null where they make no sense without some of the others. */
export type Worth<Edit> = (edits: readonly Edit[]) => Promise<number | null>

export interface Portion<Edit> {
  readonly edits: readonly Edit[]
  readonly value: number
  /** From sampling the orders. 0 where every order was counted. */
  readonly standardError: number
}

export interface SplitOptions {
  /** With more players than this, orders are sampled. */
  readonly mostExact: number
  /** Each sampled order is also walked backwards, which cancels all interaction between two edits. */
  readonly orders: number
  readonly onProgress?: (done: number, total: number) => void
}

/** Players by their positions, rising. */
type Coalition = readonly number[]
type Value = (coalition: Coalition) => Promise<number>
type Share = Omit<Portion<never>, 'edits'>

class Unsound extends Error {
  constructor(readonly coalition: Coalition) {
    super('These edits cannot stand alone.')
  }
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index)
const rising = (players: Coalition): Coalition => players.toSorted((a, b) => a - b)

async function exactly(count: number, value: Value): Promise<Share[]> {
  const players = upTo(count)
  const membersOf = (set: number): Coalition => players.filter((player) => set & (1 << player))
  const values: number[] = []
  for (const set of upTo(2 ** count)) values.push(await value(membersOf(set)))
  // The chance that a given `size` of the others, and no more, come first.
  const weights = [1 / count]
  for (let size = 1; size < count; size++) weights.push((weights[size - 1] * size) / (count - size))
  return players.map((player) => ({
    standardError: 0,
    value: values.reduce((sum, without, set) => {
      if (set & (1 << player)) return sum
      return sum + weights[membersOf(set).length] * (values[set | (1 << player)] - without)
    }, 0),
  }))
}

/** From a fixed seed, so that the same question always gets the same answer. */
function shuffler(): (count: number) => number[] {
  const random = new SeededRandom('orders')
  return (count) => {
    const order = upTo(count)
    for (let last = count - 1; last > 0; last--) {
      const pick = Math.floor(random.next() * (last + 1))
      ;[order[last], order[pick]] = [order[pick], order[last]]
    }
    return order
  }
}

/** The steps of any one order add up to the whole shift, and so their means do. */
async function bySampling(count: number, value: Value, orders: number): Promise<Share[]> {
  const shuffled = shuffler()
  const samples = upTo(count).map(() => upTo(orders).fill(0))
  for (const round of upTo(orders)) {
    const order = shuffled(count)
    for (const walk of [order, order.toReversed()]) {
      let reached = await value([])
      for (const [step, player] of walk.entries()) {
        const next = await value(rising(walk.slice(0, step + 1)))
        samples[player][round] += (next - reached) / 2
        reached = next
      }
    }
  }
  return samples.map((own) => {
    const value = mean(own)
    const squares = sumOf(own.map((one) => (one - value) ** 2))
    return { value, standardError: Math.sqrt(squares / (orders - 1) / orders) }
  })
}

/** Two players that need each other: one whose edit breaks a sound mixture, and one whose edit mends it. */
async function entangled(
  broken: Coalition,
  count: number,
  isSound: (coalition: Coalition) => Promise<boolean>,
): Promise<[number, number]> {
  let size = 1
  while (await isSound(broken.slice(0, size))) size++
  const start = broken.slice(0, size)
  const others = upTo(count).filter((player) => !start.includes(player))
  for (const other of others) if (await isSound(rising([...start, other]))) return [start[size - 1], other]
  let added = 1
  while (!(await isSound(rising([...start, ...others.slice(0, added)])))) added++
  return [start[size - 1], others[added - 1]]
}

/**
 * Splits `after - before` among the players, each a group of edits. Players whose edits cannot be made apart
 * are joined into one, so `worth` is asked only about proper mixtures and the shares always add up.
 */
export async function splitShift<Edit>(
  players: readonly (readonly Edit[])[],
  ends: { readonly before: number; readonly after: number },
  worth: Worth<Edit>,
  options: SplitOptions,
): Promise<{ portions: Portion<Edit>[]; exact: boolean }> {
  const count = players.length
  const exact = count <= options.mostExact
  const known = new Map<string, number | null>([
    [upTo(count).join(), ends.after],
    ['', ends.before],
  ])
  async function lookUp(coalition: Coalition): Promise<number | null> {
    const key = coalition.join()
    if (!known.has(key)) known.set(key, await worth(coalition.flatMap((player) => players[player])))
    return known.get(key) ?? null
  }
  let done = 0
  const value: Value = async (coalition) => {
    options.onProgress?.(done++, exact ? 2 ** count : 2 * options.orders * (count + 1))
    const found = await lookUp(coalition)
    if (found === null) throw new Unsound(coalition)
    return found
  }
  try {
    const estimates = await (exact ? exactly(count, value) : bySampling(count, value, options.orders))
    return { exact, portions: estimates.map((estimate, player) => ({ edits: players[player], ...estimate })) }
  } catch (error) {
    if (!(error instanceof Unsound)) throw error
    const [one, other] = await entangled(
      error.coalition,
      count,
      async (some) => (await lookUp(some)) !== null,
    )
    const joined = players.with(one, [...players[one], ...players[other]]).toSpliced(other, 1)
    return splitShift(joined, ends, worth, options)
  }
}
