/** A duel to watch: the one of a given seed, or the next that ends in a given way. */
import { sumOf } from '../arithmetic'
import type { Workplace } from '../boards/solving'
import { DuelSolver } from '../combat/duel/duel-solver'
import type { Outfit } from '../combat/fighters/outfit'
import { resolveMatchup } from '../combat/matchup'
import type { Matchup } from '../combat/options'
import { replayDuel } from '../combat/duel/replay'
import { GeneralFight } from '../combat/duel/general-fight'
import { SeededRandom } from '../combat/random'
import { ENEMY, PLAYER } from '../combat/variables'
import type { Project } from '../project/resolved'
import { generalReplay } from './general-replay'
import { narrate, type Narrated } from './narration'
import { MAX_LUCK, type Ticket } from './ticket'

export type Ending = 'win' | 'loss'

export interface SampleDuel extends Narrated {
  readonly terrain: string | null
  /** Only a plain duel can have its dice loaded. */
  readonly isLoaded: boolean
}

export type Search =
  | { readonly ticket: Ticket }
  /** `chance` is the ending's exact chance, or null where the duel is only sampled. */
  | { readonly ticket: null; readonly chance: number | null; readonly triedLoaded: boolean }

/** Fair dice first, then ever more loaded ones, each for so many turns of play. */
const ROUNDS = [
  { luck: 0, turns: 30_000 },
  { luck: 1, turns: 4000 },
  { luck: 3, turns: 3000 },
  { luck: 6, turns: 2000 },
  { luck: MAX_LUCK, turns: 1000 },
]

/** The seed picks the terrain too, by the enemy's weights, so that replays end as often each way as the duel does. */
function play(solver: DuelSolver, outfit: Outfit, { seed, luck }: Ticket): SampleDuel {
  let spot = new SeededRandom(`terrain|${seed}`).next()
  const place = solver.weights.findIndex((weight) => (spot -= weight) < 0)
  const ground = solver.terrains.at(place) ?? null
  const terrain = ground?.name ?? null
  const fight = solver.isPlainIn(outfit) ? null : solver.fights(outfit).at(place)
  if (fight instanceof GeneralFight) return { ...generalReplay(fight.battle, seed), terrain, isLoaded: false }
  const loading = { favours: luck > 0 ? PLAYER : ENEMY, throws: 2 ** Math.abs(luck) } as const
  const replay = replayDuel(solver.builderFor(outfit), outfit, ground, seed, loading)
  const names = ['Player', solver.pairing.enemy.name] as const
  const { result: ending, maxHealth } = replay
  return { ending, names, terrain, maxHealth, turns: narrate(replay, names), isLoaded: luck !== 0 }
}

export function sampleDuel(
  project: Project,
  matchup: Matchup,
  ticket: Ticket,
  { options }: Workplace,
): SampleDuel {
  const { pairing, outfit, terrain } = resolveMatchup(project, matchup)
  return play(new DuelSolver(pairing, options, terrain), outfit, ticket)
}

/** Looks through the seeds that follow `after`. */
export async function findDuel(
  project: Project,
  matchup: Matchup,
  { ending, after }: { readonly ending: Ending; readonly after: number },
  { options, checkpoint }: Workplace,
): Promise<Search> {
  const { pairing, outfit, terrain } = resolveMatchup(project, matchup)
  const solver = new DuelSolver(pairing, options, terrain)
  const triedLoaded = solver.isPlainIn(outfit)
  for (const round of triedLoaded ? ROUNDS : ROUNDS.slice(0, 1)) {
    for (let seed = after + 1, played = 0; played < round.turns; seed++) {
      await checkpoint()
      const ticket = { seed, luck: ending === 'win' ? round.luck : 0 - round.luck }
      const { ending: result, turns } = play(solver, outfit, ticket)
      if (result === ending) return { ticket }
      played += turns.length
    }
  }
  const exact = new DuelSolver(pairing, { ...options, method: 'auto' }, terrain)
  const { wins, losses, duels } = exact.course(outfit, false)
  return { ticket: null, chance: duels > 0 ? null : sumOf(ending === 'win' ? wins : losses), triedLoaded }
}
