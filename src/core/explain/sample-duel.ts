/** A duel to watch: the one of a given seed, or the next that ends in a given way. */
import { sumOf } from '../arithmetic'
import { DuelSolver } from '../combat/duel/duel-solver'
import type { Outfit } from '../combat/fighters/outfit'
import { resolveMatchup } from '../combat/matchup'
import type { Matchup } from '../combat/options'
import { replayDuel, type Replay } from '../combat/duel/replay'
import { SeededRandom } from '../combat/random'
import { ENEMY, PLAYER, type Both } from '../combat/variables'
import type { Project } from '../project/resolved'
import type { Solving } from './alternatives'
import { narrate, type NarratedTurn } from './narration'
import { MAX_LUCK, type Ticket } from './ticket'

export type Ending = 'win' | 'loss'

export interface SampleDuel {
  readonly ending: Replay['result']
  readonly names: Both<string>
  readonly terrain: string | null
  readonly maxHealth: Both<number>
  readonly turns: readonly NarratedTurn[]
}

export type Search =
  | { readonly ticket: Ticket }
  /** `chance` is the ending's exact chance, or null where the duel is only sampled. */
  | { readonly ticket: null; readonly chance: number | null }

/** Fair dice first, then ever more loaded ones, each for so many turns of play. */
const ROUNDS = [
  { luck: 0, turns: 30_000 },
  { luck: 1, turns: 4000 },
  { luck: 3, turns: 3000 },
  { luck: 6, turns: 2000 },
  { luck: MAX_LUCK, turns: 1000 },
]

/** The seed picks the terrain too, by the enemy's weights, so that replays end as often each way as the duel does. */
function play(
  solver: DuelSolver,
  outfit: Outfit,
  { seed, luck }: Ticket,
): Replay & Pick<SampleDuel, 'terrain'> {
  let spot = new SeededRandom(`terrain|${seed}`).next()
  const terrain = solver.terrains.at(solver.weights.findIndex((weight) => (spot -= weight) < 0)) ?? null
  const loading = { favours: luck > 0 ? PLAYER : ENEMY, throws: 2 ** Math.abs(luck) } as const
  return {
    ...replayDuel(solver.builderFor(outfit), outfit, terrain, seed, loading),
    terrain: terrain?.name ?? null,
  }
}

export function sampleDuel(
  project: Project,
  matchup: Matchup,
  ticket: Ticket,
  { options }: Solving,
): SampleDuel {
  const { pairing, outfit, terrain } = resolveMatchup(project, matchup)
  const replay = play(new DuelSolver(pairing, options, terrain), outfit, ticket)
  const names = ['Player', pairing.enemy.name] as const
  return {
    ending: replay.result,
    names,
    terrain: replay.terrain,
    maxHealth: replay.maxHealth,
    turns: narrate(replay, names),
  }
}

/** Looks through the seeds that follow `after`. */
export async function findDuel(
  project: Project,
  matchup: Matchup,
  { ending, after }: { readonly ending: Ending; readonly after: number },
  { options, checkpoint }: Solving,
): Promise<Search> {
  const { pairing, outfit, terrain } = resolveMatchup(project, matchup)
  const solver = new DuelSolver(pairing, options, terrain)
  for (const round of ROUNDS) {
    for (let seed = after + 1, played = 0; played < round.turns; seed++) {
      await checkpoint()
      const ticket = { seed, luck: ending === 'win' ? round.luck : 0 - round.luck }
      const { result, turns } = play(solver, outfit, ticket)
      if (result === ending) return { ticket }
      played += turns.length
    }
  }
  const { wins, losses, duels } = new DuelSolver(pairing, { ...options, method: 'auto' }, terrain).course(
    outfit,
    false,
  )
  return { ticket: null, chance: duels > 0 ? null : sumOf(ending === 'win' ? wins : losses) }
}
