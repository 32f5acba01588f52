import type { Formula } from '../../formula/expr'
import { toFloat } from '../../formula/num'
import type { Effect, Move, Rules, Tier } from '../resolved'
import type { ProblemLog } from './log'
import type { Perks } from './row'

/** NaN for a formula that changes during the duel, so that no comparison with it holds. */
export function fixedValue({ expr }: Formula): number {
  return expr.kind === 'number' ? toFloat(expr.value) : NaN
}

/** Warns of a stun that outlasts the duel, or that is sure to be renewed before it ends. */
export function warnOfStunLocks(log: ProblemLog, rules: Rules, perks: Perks, tiers: readonly Tier[]): void {
  const maxTurns = tiers[0]?.arena.maxTurns ?? Infinity
  const check = (effect: Effect, move?: Move): void => {
    if (effect.kind !== 'status' || effect.apply !== 'stun') return
    const turns = effect.turns ? Math.floor(fixedValue(effect.turns)) : 1
    const chance = fixedValue(effect.chance)
    const path = effect.chance.place.path.slice(0, -1)
    const wait = Math.max(1, Math.floor(fixedValue(effect.cooldown)), move?.cooldown ?? 0)
    // A stunned foe lands no shots, so a trigger on hitTaken cannot keep it stunned.
    const isSure = chance >= 1 && effect.on !== 'hitTaken' && (!move || fixedValue(move.when) >= 1)
    if (isSure && turns >= wait) {
      log.warn(
        path,
        `This stun is renewed before it ends, so it can lock a fighter for good. Give it a chance below 100%, or a cooldown above ${turns}.`,
      )
    } else if (chance !== 0 && turns > 1 && turns >= maxTurns) {
      log.warn(path, 'This stun outlasts the duel, so it locks a fighter for good. Give it fewer turns.')
    }
  }
  for (const { effects } of [rules, ...perks.values()]) effects.forEach((effect) => check(effect))
  for (const { weapons, armor, enemies } of tiers) {
    for (const { moves } of [...weapons, ...armor, ...enemies]) {
      for (const move of moves) move.effects.forEach((effect) => check(effect, move))
    }
  }
}
