/**
 * Looks for the smallest changes that meet an aim. A small space is tried in full. In a large one each number
 * is scanned across its whole range, so nothing assumes that more is better. There is no clock and no unseeded
 * chance in it, so the same question always gets the same answer.
 */
import { ROUNDING } from '../../arithmetic'
import { countOf, snap, spread, valueIn, type Span } from '../numbers/span'
import { byMerit, bySmallness, type Candidate, type Point, type Score, type Space } from './space'

export const MAX_TRIES = 20_000
const VALUES_IN_A_SCAN = 9
/** How many jumps in a row may lead nowhere before a stuck search gives up. */
const PATIENCE = 12
/** Once the best is proven, alternatives get as many tries again, and this many more. */
const TRIES_FOR_ALTERNATIVES = 24
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2

export interface SearchProblem {
  readonly space: Space
  /** The numbers that can matter to the aim. */
  readonly free: readonly number[]
  /** How many different answers are wanted. */
  readonly wanted: number
  /** True where every point can be afforded. */
  readonly isSmall: boolean
  scoreAt(point: Point): Promise<Score>
  /** True once the search has used up its share of work. */
  isSpent(): boolean
  onTried(tried: number, best: Candidate): Promise<void>
}

const meets = ({ miss }: Candidate): boolean => miss <= ROUNDING
const helps = (move: Candidate, from: Candidate): boolean => move.miss < from.miss - ROUNDING
const better = (a: Candidate, b: Candidate): Candidate => (byMerit(b, a) < 0 ? b : a)

class Search {
  readonly tried = new Map<string, Candidate>()
  private best: Candidate | undefined

  constructor(private readonly problem: SearchProblem) {}

  /** Smallest first, so it may stop as soon as enough points meet the aim. */
  async tryEverything(): Promise<void> {
    const { space, free, wanted } = this.problem
    const found: Point[] = []
    let most = Infinity
    for (const point of space.everyPoint(free)) {
      if (found.length === wanted || this.tried.size >= most) return
      if (found.some((smaller) => space.includes(smaller, point)) || !meets(await this.try(point))) continue
      found.push(point)
      most = Math.min(most, 2 * this.tried.size + TRIES_FOR_ALTERNATIVES)
    }
  }

  async explore(): Promise<void> {
    const { space, free, wanted } = this.problem
    const start = await this.try(space.start)
    const first = await this.shrink(await this.escape(await this.descend(start, free)))
    // Alternatives: the same again, doing without one of the numbers that the first answer moved.
    const moved = free.filter((index) => first.point[index] !== space.start[index])
    let found = 1
    for (const locked of moved) {
      if (found >= wanted || this.isSpent) return
      const others = free.filter((index) => index !== locked)
      const without = await this.try(first.point.with(locked, space.start[locked]))
      const other = await this.shrink(await this.descend(without, others))
      if (other.miss <= first.miss + ROUNDING) found++
    }
  }

  private get isSpent(): boolean {
    return this.tried.size >= MAX_TRIES || this.problem.isSpent()
  }

  private async try(point: Point): Promise<Candidate> {
    const known = this.tried.get(point.join())
    if (known) return known
    const candidate = { point, ...(await this.problem.scoreAt(point)), ...this.problem.space.changeAt(point) }
    this.tried.set(point.join(), candidate)
    this.best = better(this.best ?? candidate, candidate)
    await this.problem.onTried(this.tried.size, this.best)
    return candidate
  }

  /** The best value of one number: coarsely from where it started outwards, then ever more finely around the best. */
  private async scan(
    from: Candidate,
    index: number,
    span: Span,
    isEnough: (best: Candidate) => boolean,
  ): Promise<Candidate> {
    const home = this.problem.space.start[index]
    let best = from
    const tryValue = async (value: number): Promise<void> => {
      if (!this.isSpent) best = better(best, await this.try(from.point.with(index, value)))
    }
    for (const value of spread(span, VALUES_IN_A_SCAN).sort(
      (a, b) => Math.abs(a - home) - Math.abs(b - home),
    )) {
      await tryValue(value)
      if (best !== from && isEnough(best)) return best
    }
    for (let stride = (countOf(span) - 1) / (VALUES_IN_A_SCAN - 1); stride > 1;) {
      stride = Math.ceil(stride / 2)
      const centre = best.point[index]
      for (const side of [-1, 1]) await tryValue(snap(span, centre + side * stride * span.step))
    }
    return best
  }

  /** The first move after which its number is no longer blamed, or else the one that helps most. */
  private async bestMove(from: Candidate, free: readonly number[]): Promise<Candidate> {
    let best = from
    for (const index of free) {
      const clears = (move: Candidate): boolean =>
        helps(move, from) && from.blamed.includes(index) && !move.blamed.includes(index)
      const move = await this.scan(from, index, this.problem.space.spans[index], clears)
      if (clears(move)) return move
      best = better(best, move)
    }
    return best
  }

  /** Moves one number at a time while that helps. It tries the blamed numbers first, and the rest only if they fail. */
  private async descend(from: Candidate, free: readonly number[]): Promise<Candidate> {
    if (meets(from)) return from
    const blamed = free.filter((index) => from.blamed.includes(index))
    let next = await this.bestMove(from, blamed)
    if (!helps(next, from)) next = await this.bestMove(from, free)
    return helps(next, from) ? this.descend(next, free) : from
  }

  /** Where no single move helps, jumps in two numbers at once and descends from there. */
  private async escape(stuck: Candidate): Promise<Candidate> {
    const { space, free } = this.problem
    let best = stuck
    for (
      let jump = 1, idle = 0;
      free.length > 1 && !meets(best) && idle < PATIENCE && !this.isSpent;
      jump++
    ) {
      // Multiples of an irrational number cover the range evenly, and the same way on every run.
      const draw = (axis: number, count: number): number =>
        Math.floor(((jump * GOLDEN_RATIO ** (axis / 5)) % 1) * count)
      const point = [...best.point]
      for (const axis of [1, 2]) {
        const index = free[draw(axis, free.length)]
        point[index] = valueIn(space.spans[index], draw(axis + 2, countOf(space.spans[index])))
      }
      const landed = await this.descend(await this.try(point), free)
      idle = helps(landed, best) ? 0 : idle + 1
      best = better(best, landed)
    }
    return best
  }

  /** Takes back every part of a change that it can do without. */
  private async shrink(from: Candidate): Promise<Candidate> {
    const { space, free } = this.problem
    let best = from
    for (const index of free) {
      const [home, value, whole] = [space.start[index], best.point[index], space.spans[index]]
      if (value === home) continue
      best = better(best, await this.try(best.point.with(index, home)))
      const [low, high] = [Math.min(home, value), Math.max(home, value)].map((end) => snap(whole, end))
      if (best.point[index] !== home)
        best = await this.scan(best, index, { ...whole, from: low, to: high }, meets)
    }
    return bySmallness(best, from) < 0 ? this.shrink(best) : best
  }
}

/** Every valid point that was tried, best first. */
export async function search(problem: SearchProblem): Promise<Candidate[]> {
  const run = new Search(problem)
  await (problem.isSmall ? run.tryEverything() : run.explore())
  return [...run.tried.values()].filter(({ miss }) => miss < Infinity).sort(byMerit)
}
