import type { Battle } from '../rules/battle'
import type { BattleEvent } from '../rules/log'
import { BattleSampler } from './sampler'

/** All that happens in one sample. It is the very battle that the sampler counts under that seed and number. */
export function replayBattle(battle: Battle, seed: number, sample: number): BattleEvent[] {
  const events: BattleEvent[] = []
  new BattleSampler(battle, seed).play(sample, (event) => events.push(event))
  return events
}
