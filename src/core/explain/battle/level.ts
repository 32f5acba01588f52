/** The lowest level at which ours win a battle, while their foes stay as they are. */
import type { Workplace } from '../../boards/solving'
import { lookUpSides, setUpSides } from '../../combat/setup/set-up'
import type { BattleRequest } from '../../combat/setup/types'
import { fromFloat, toFloat } from '../../formula/num'
import { unlessFaulty } from '../../problem'
import type { Project } from '../../project/resolved'
import { figuresOf, type BattleFigures } from './solving'

export const TOP_LEVEL = 99
/** The win rates that count as an even fight, and as a safe one. */
export const [EVEN, SAFE] = [0.5, 0.9]
const ERROR = 0.02

export interface LevelNeeded {
  /** Each is null where no level up to `TOP_LEVEL` is enough. */
  readonly even: number | null
  readonly safe: number | null
  /** The highest level among ours as they stand. */
  readonly now: number
  /** False where the battle goes the same way at the lowest level and at the highest. */
  readonly matters: boolean
}

/**
 * It doubles the level until that is enough and then halves the gap, so it takes a higher level to be no worse.
 * A level at which a row is in error is never the answer. Above a sound one, it is where the search ends.
 */
export async function levelNeeded(
  project: Project,
  request: BattleRequest,
  at: Workplace,
): Promise<LevelNeeded> {
  const { cast, ours, theirs } = lookUpSides(project, request)
  const known = new Map<number, BattleFigures | null>()
  async function figuresAt(level: number): Promise<BattleFigures | null> {
    if (!known.has(level)) {
      const members = ours.members.map((member) => ({ ...member, level: fromFloat(level) }))
      const setup = unlessFaulty(() => setUpSides(project, cast, { ...ours, members }, theirs, request.play))
      known.set(level, setup && (await figuresOf(setup, at, ERROR)))
    }
    return known.get(level)!
  }
  async function lowestWith(chance: number): Promise<number | null> {
    let [low, high] = [0, 1]
    const isTooLow = async (level: number): Promise<boolean> => {
      const figures = await figuresAt(level)
      return figures ? figures.win.value < chance : !known.get(low)
    }
    for (; await isTooLow(high); [low, high] = [high, Math.min(2 * high, TOP_LEVEL)])
      if (high === TOP_LEVEL) return null
    while (high - low > 1) {
      const middle = Math.floor((low + high) / 2)
      if (await isTooLow(middle)) low = middle
      else high = middle
    }
    return known.get(high) ? high : null
  }
  const even = await lowestWith(EVEN)
  // On the same dice, a level that changes nothing changes no digit.
  const [lowest, highest] = [await figuresAt(1), await figuresAt(TOP_LEVEL)].map((all) => JSON.stringify(all))
  const [[{ fighters }]] = setUpSides(project, cast, ours, theirs).lineups
  return {
    even,
    safe: even && (await lowestWith(SAFE)),
    now: Math.max(...fighters.map(({ level }) => toFloat(level))),
    matters: lowest !== highest,
  }
}
