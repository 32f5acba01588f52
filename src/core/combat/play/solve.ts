import { InputError, unlessThrown } from '../../problem'
import { finish, type Steps } from '../../steps'
import type { SolveOptions } from '../options'
import type { Battle } from '../rules/battle'
import { HEALTH_LEFT, WIN } from '../rules/figures'
import { errorOf, exactResult, sampledResult, type BattleResult } from './estimates'
import { TooManyStates } from './every-luck'
import { walkExactly } from './exact-walk'
import { BattleSampler, type Tally } from './sampler'

/** Samples are played in blocks of this many, and the error is tested after each. */
export const BLOCK = 128
/** How many of the sampler's steps take as long as one of the exact walk's. */
const COST_OF_EXACT_STEP = 6
/** An exact answer is worth a few milliseconds, however few samples would do. */
const LEAST_EXACT_STEPS = 10_000

/** Told what share of the work is done, from 0 to 1. */
export type OnProgress = (share: number) => void

/** About how many samples bring both the win rate and the health left to this standard error. */
export function samplesNeeded(tally: Tally, error: number): number {
  const worst = Math.max(errorOf(tally, WIN), errorOf(tally, HEALTH_LEFT))
  return tally.samples * (worst / error) ** 2
}

/** The result depends on the battle's key and the options alone. */
export function solveBattle(battle: Battle, options: SolveOptions, onProgress?: OnProgress): BattleResult {
  return finish(solvingBattle(battle, options, onProgress))
}

/** The same, pausing after each block of samples, so that its caller can give it up. */
export function* solvingBattle(
  battle: Battle,
  { method, error, seed }: SolveOptions,
  onProgress?: OnProgress,
): Steps<BattleResult> {
  if (method === 'published')
    throw new InputError('The method "published" is for duels only. Use "auto", "exact" or "sampled".')
  if (method === 'exact') return exactResult(battle, walkExactly(battle, Infinity, onProgress))
  const sampler = new BattleSampler(battle, seed)
  const tally = sampler.tally(0, BLOCK)
  if (method === 'auto') {
    const stepsToSample = (sampler.steps / BLOCK) * samplesNeeded(tally, error)
    const mostSteps = Math.max(LEAST_EXACT_STEPS, stepsToSample / COST_OF_EXACT_STEP)
    const means = unlessThrown(TooManyStates, () => walkExactly(battle, mostSteps))
    if (means) return exactResult(battle, means)
  }
  for (let needed; (needed = samplesNeeded(tally, error)) > tally.samples;) {
    onProgress?.(tally.samples / needed)
    yield
    sampler.addTo(tally, tally.samples, tally.samples + BLOCK)
  }
  return sampledResult(tally)
}
