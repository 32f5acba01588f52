/** The battle benchmark: 4 parties of four against 24 encounters. */
import { CLI } from '../../tests/support/cli'
import { scratchProject } from '../../tests/support/files'
import { median } from './figures'
import { referenceScript, timeProgram, type Timed } from './process'

export const ERROR = 0.005
/** For each cell, in each of the baseline's short runs. */
const BASELINE_FIGHTS = 4

export interface BattleGame {
  readonly heroes: { id: string; stats: Record<string, number> }[]
  readonly enemies: { id: string; health: number }[]
  readonly parties: { id: string; members: { hero: string }[] }[]
  readonly encounters: { id: string; members: { enemy: string }[] }[]
}

export interface BoardRun {
  readonly tiers: readonly { readonly cells: readonly { win: number; standardError: number }[] }[]
}

export function battleGame(seed: number = 1): BattleGame {
  return referenceScript('make_battles.py', [String(seed)])
}

export function boardArguments(game: BattleGame): string[] {
  return [
    CLI,
    'run',
    scratchProject(game),
    '--rows=parties',
    '--columns=encounters',
    `--error=${ERROR}`,
    '--jobs=2',
    '--json',
  ]
}

/** Takes turns with the baseline, so that a machine whose speed drifts treats both alike. */
export function besideBattleBaseline<Output>(
  game: BattleGame,
  args: readonly string[],
  runs: number,
): { ours: Timed<Output>[]; baselineRate: number } {
  const flags = [scratchProject(game), `--fights=${BASELINE_FIGHTS}`]
  const rates: number[] = []
  const ours = Array.from({ length: runs }, () => {
    rates.push(referenceScript<{ battlesPerSecond: number }>('baseline_battles.py', flags).battlesPerSecond)
    return timeProgram<Output>(args, 1)
  })
  return { ours, baselineRate: median(rates) }
}
