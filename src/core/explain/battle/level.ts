/** The lowest level at which ours win a battle. */
import type { Workplace } from '../../boards/solving'
import { battleKey } from '../../combat/setup/key'
import { setUpBattle } from '../../combat/setup/set-up'
import type { BattleRequest } from '../../combat/setup/types'
import { unlessFaulty } from '../../problem'
import type { Project } from '../../project/resolved'
import { figuresOf } from './solving'

export const TOP_LEVEL = 99
/** The win rates that count as an even fight, and as a safe one. */
export const [EVEN, SAFE] = [0.5, 0.9]
const ERROR = 0.02

/** Each is null where no level up to `TOP_LEVEL` is enough. */
export interface LevelNeeded {
  readonly even: number | null
  readonly safe: number | null
}

/**
 * It doubles the level until that is enough and then halves the gap, so it takes a higher level to be no worse.
 * A level at which a row is in error counts as not enough.
 */
export async function levelNeeded(
  project: Project,
  request: BattleRequest,
  at: Workplace,
): Promise<LevelNeeded> {
  const known = new Map<string, number>()
  async function winAt(level: number): Promise<number> {
    const setup = unlessFaulty(() => setUpBattle(project, { ...request, level }))
    if (!setup) return 0
    const key = battleKey(setup)
    if (!known.has(key)) known.set(key, (await figuresOf(setup, at, ERROR)).win.value)
    return known.get(key)!
  }
  async function lowestWith(chance: number): Promise<number | null> {
    let [low, high] = [0, 1]
    for (; (await winAt(high)) < chance; [low, high] = [high, Math.min(2 * high, TOP_LEVEL)])
      if (high === TOP_LEVEL) return null
    while (high - low > 1) {
      const middle = Math.floor((low + high) / 2)
      if ((await winAt(middle)) < chance) low = middle
      else high = middle
    }
    return high
  }
  const even = await lowestWith(EVEN)
  return { even, safe: even && (await lowestWith(SAFE)) }
}
