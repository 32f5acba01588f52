import { toFloat } from '../../formula/num'
import type { Terrain } from '../../project/resolved'
import type { FightBuilder } from './fight'
import type { Outfit } from '../fighters/outfit'
import { openingStates } from './automaton/state'
import type { Facts, RuleEvent } from './automaton/step'
import { advance } from './automaton/turn'
import { SeededRandom } from '../random'
import type { Impact } from '../shots/shot-table'
import { both, ENEMY, PLAYER, type Both, type Side } from '../variables'

export type ReplayEvent =
  | RuleEvent
  /** `outcome` is null for a miss. `damage` is before any shield. */
  | {
      readonly kind: 'shot'
      readonly side: Side
      readonly outcome: string | null
      readonly damage: number
      readonly fear: number
      readonly tooClose: boolean
    }
  /** Follows the shot, bleed or change that causes it. `by` is negative for a loss. */
  | { readonly kind: 'health'; readonly side: Side; readonly by: number; readonly now: number }

export interface Replay {
  readonly result: 'win' | 'loss' | 'draw'
  readonly maxHealth: Both<number>
  /** `health` is as the turn ends. */
  readonly turns: readonly { readonly events: readonly ReplayEvent[]; readonly health: Both<number> }[]
}

/** Loaded dice: each shot is the best of so many throws for one side, and any other chance is a coin. */
export interface Loading {
  readonly favours: Side
  readonly throws: number
}

const FAIR: Loading = { favours: PLAYER, throws: 1 }

/** One duel by the same rules that the solvers follow, with its events kept. The same seed gives the same duel. */
export function replayDuel(
  builder: FightBuilder,
  outfit: Outfit,
  terrain: Terrain | null,
  seed: number,
  { favours, throws }: Loading = FAIR,
): Replay {
  const { offenses, maxHealth } = builder.fight(outfit, terrain)
  const script = builder.script(builder.fighters(outfit, terrain))
  const random = new SeededRandom(`replay|${seed}`)
  const health = both((side) => maxHealth[side])
  const turns: Replay['turns'][number][] = []
  let events: ReplayEvent[] = []
  let impact: Impact | null = null
  let damage = 0
  const facts: Facts = {
    health: (side) => health[side],
    outcome: () => impact!.outcome,
    multiplier: () => impact!.multiplier,
    damage: () => damage,
    log: (event) => events.push(event),
  }

  const starts = openingStates(script)
  let state = starts[Math.floor(random.next() * starts.length)]
  while (turns.length < script.maxTurns && !health.includes(0)) {
    const step = advance(script, state, facts)
    if (step.kind === 'chance') {
      state = random.next() < (throws > 1 ? 0.5 : step.chance) ? step.yes : step.no
    } else if (step.kind === 'shot') {
      const { attacker: side, situation } = step
      const table = offenses[side].aim(situation).tableAt(health[PLAYER], health[ENEMY])
      for (let thrown = 0; thrown < throws; thrown++) {
        const landed = table.draw(random)
        const dealt = landed?.draw(random) ?? 0
        const gain = (landed ? dealt : -1) - (impact ? damage : -1)
        if (thrown === 0 || (side === favours ? gain > 0 : gain < 0)) [impact, damage] = [landed, dealt]
      }
      const outcome = impact && script.outcomes[impact.outcome].name
      events.push({
        kind: 'shot',
        side,
        outcome,
        damage,
        fear: toFloat(situation.fear),
        tooClose: situation.range === 'tooClose',
      })
      state = impact ? step.hit : step.miss
    } else {
      state = step.next
      if (step.kind === 'health') {
        const now = Math.max(0, Math.min(maxHealth[step.side], health[step.side] - (step.loss ?? damage)))
        events.push({ kind: 'health', side: step.side, by: now - health[step.side], now })
        health[step.side] = now
      }
      if (step.kind === 'endOfTurn' || health.includes(0)) {
        turns.push({ events, health: [...health] })
        events = []
      }
    }
  }
  return { result: health[ENEMY] === 0 ? 'win' : health[PLAYER] === 0 ? 'loss' : 'draw', maxHealth, turns }
}
