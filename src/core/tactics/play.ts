/** A battle under any kind of play. */
import type { SolveOptions } from '../combat/options'
import type { BattleResult } from '../combat/play/estimates'
import { BattleSampler } from '../combat/play/sampler'
import { BLOCK, samplesNeeded, solvingBattle, type OnProgress } from '../combat/play/solve'
import type { Battle } from '../combat/rules/battle'
import { compileBattle } from '../combat/rules/compile/compile'
import { DRAW, TURNS } from '../combat/rules/figures'
import { lookUpSides, setUpBattle } from '../combat/setup/set-up'
import type { BattleRequest, BattleSetup } from '../combat/setup/types'
import type { Project } from '../project/resolved'
import { finish, type Steps } from '../steps'
import { decisionsIn } from './best/decisions'
import { setUpPlan, writtenPlan, type Tactics } from './best/plan'
import { PlanSearch } from './best/search'

/** The search may take this many times the work of sampling the written tactics to their error. */
const SEARCH_EFFORT = 18
/** In steps of the sampler. A small or one-sided battle is still worth a moment's search. */
const MIN_SEARCH = 2_000_000
/** Sets the search's battles apart from those that its result is reported on. */
const SEARCH_SEED = 0x5eed
/** The search plays no fewer turns than this, where the rules allow them, nor than so many times the longest battle. */
const [MIN_SEARCH_TURNS, TIMES_LONGEST] = [200, 4]

export interface PlacedTactics extends Tactics {
  /** From 1. The fighters of one member have the same tactics. */
  readonly place: number
  readonly list: 'heroes' | 'enemies'
  readonly id: string
  /** Its position among the members of ours. */
  readonly member: number
}

export interface Played {
  readonly setup: BattleSetup
  readonly result: BattleResult
  /** Only under the best play: what the search found, which is a lower bound on perfect play. */
  readonly tactics?: readonly PlacedTactics[]
}

/** A stalemate would use up the search's work, so it calls a draw where the written tactics have long been decided. */
function turnsWorthSearching(battle: Battle, seed: number): number {
  const sampler = new BattleSampler(battle, seed)
  let turns = MIN_SEARCH_TURNS
  for (let sample = 0; sample < BLOCK && turns < battle.maxTurns; sample++) {
    const figures = sampler.play(sample)
    if (figures[DRAW] === 0) turns = Math.max(turns, TIMES_LONGEST * figures[TURNS])
  }
  return Math.min(turns, battle.maxTurns)
}

export function playBattle(...asked: Parameters<typeof playingBattle>): Played {
  return finish(playingBattle(...asked))
}

export function* playingBattle(
  project: Project,
  request: BattleRequest,
  options: SolveOptions,
  onProgress?: OnProgress,
): Steps<Played> {
  const written = setUpBattle(project, request)
  const battle = compileBattle(written)
  if (request.play !== 'best')
    return { setup: written, result: yield* solvingBattle(battle, options, onProgress) }

  const sides = lookUpSides(project, request)
  const seed = options.seed ^ SEARCH_SEED
  const maxTurns = turnsWorthSearching(battle, seed)
  const compile = (setup: BattleSetup): Battle =>
    compileBattle({ ...setup, arena: { ...setup.arena, maxTurns } })
  const sampler = new BattleSampler(maxTurns < battle.maxTurns ? compile(written) : battle, seed)
  const samples = samplesNeeded(sampler.tally(0, 2 * BLOCK), options.error)
  const stepsABattle = sampler.steps / (2 * BLOCK)
  const start = writtenPlan(sides)
  const plan = yield* new PlanSearch({
    decisions: decisionsIn(sides, written, start),
    compile: (tried) => compile(setUpPlan(project, sides, tried)),
    seed,
    budget: Math.max(MIN_SEARCH, SEARCH_EFFORT * samples * stepsABattle),
    stepsABattle,
    onProgress,
  }).improve(start)

  const setup = setUpPlan(project, sides, plan)
  const tactics = sides.ours.members
    .flatMap(({ list, id, count }, member) =>
      Array.from({ length: count }, () => ({ list, id, member, ...plan[member] })),
    )
    .map((fighter, index) => ({ place: index + 1, ...fighter }))
  return { setup, result: yield* solvingBattle(compileBattle(setup), options), tactics }
}
