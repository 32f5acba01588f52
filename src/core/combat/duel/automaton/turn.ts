/** The duel's rules, written once: the exact solver, the sampler and the replay all run `advance`. */
import * as num from '../../../formula/num'
import { LIMITS } from '../../../project/limits'
import { both, ENEMY, other, PLAYER, SIDES, type Side } from '../../variables'
import { choose, land, shoot, startAttack, startMove, use } from './action'
import { variablesReadBy, type Script } from './script'
import {
  actorOf,
  copyOf,
  FIRST_ACTION_MOMENT,
  FIRST_TRIGGER_MOMENT,
  STATUS_VARIABLES,
  suffered,
  withAffliction,
  type DuelState,
  type Phase,
} from './state'
import { workOut, type Facts, type Play, type Step } from './step'
import { fire, queueNextTrigger } from './triggers'

const RULES: Record<Phase, (play: Play) => Step | undefined> = {
  begin,
  bleed,
  turn: runTurnTriggers,
  act,
  choose,
  move: startMove,
  use,
  attack: startAttack,
  shoot,
  landed: land,
}

/** Plays on from a state until something needs dice or touches health. */
export function advance(script: Script, from: DuelState, facts: Facts): Step {
  const play = { script, state: copyOf(from), facts }
  for (;;) {
    const step = play.state.queue.length > 0 ? fire(play) : RULES[play.state.phase](play)
    if (step) return step
  }
}

function begin(play: Play): undefined {
  const { script, state } = play
  const { initiative } = script
  if (typeof initiative !== 'string') {
    const lead = num.compare(workOut(play, initiative, PLAYER), workOut(play, initiative, ENEMY))
    state.first = lead === 0 ? state.coin : lead > 0 ? PLAYER : ENEMY
  }
  state.phase = 'bleed'
}

function bleed({ state, facts }: Play): Step | undefined {
  const side = actorOf(state)
  const wound = suffered(state.fighters[side], 'bleed')
  const moment = state.moment++
  if (state.moment === FIRST_TRIGGER_MOMENT) state.phase = 'turn'
  if (!wound) return undefined
  facts.log?.({ kind: 'bleed', side })
  return { kind: 'health', side, loss: num.toFloat(wound.amount), moment, next: state }
}

function runTurnTriggers(play: Play): undefined {
  const { state } = play
  if (queueNextTrigger(play, 'turn') || ++state.moment < FIRST_ACTION_MOMENT) return
  for (const side of SIDES) state.fighters[side].actions = actionsOf(play, side)
  play.facts.log?.({
    kind: 'order',
    side: state.first,
    actions: both((side) => state.fighters[side].actions),
  })
  state.phase = 'act'
}

function actionsOf(play: Play, side: Side): number {
  const { script, state, facts } = play
  if (script.parts[side].role === 'idle') return 0
  if (suffered(state.fighters[side], 'stun')) {
    facts.log?.({ kind: 'stunned', side })
    return 0
  }
  const tempo = num.clamp(workOut(play, script.parts[side].tempo, side), 0, LIMITS.tempo)
  return num.wholePart(num.multiply(state.turn, tempo)) - num.wholePart(num.multiply(state.turn - 1, tempo))
}

function act(play: Play): Step | undefined {
  const { state } = play
  const fighter = state.fighters[actorOf(state)]
  if (state.fighters[PLAYER].actions + state.fighters[ENEMY].actions === 0) return endTurn(play)
  for (const side of SIDES) forgetSpent(play, side)
  if (fighter.actions === 0) {
    state.moment++
  } else {
    fighter.actions--
    state.phase = 'choose'
  }
  return undefined
}

/** Drops each status that ends with this turn and can do nothing more in it, so that equal futures become one state. */
function forgetSpent({ script, state }: Play, side: Side): void {
  const fighter = state.fighters[side]
  if (fighter.active.length === 0) return
  fighter.active = fighter.active.filter(
    ({ status, turns }) =>
      turns > 1 ||
      (status === 'fear' && fighter.actions > 0) ||
      variablesReadBy(script).has(`${side}.${STATUS_VARIABLES[status]}`),
  )
}

function endTurn({ script, state }: Play): Step {
  for (const fighter of state.fighters) {
    const lasting = fighter.active.flatMap((entry) =>
      entry.turns > 1 ? { ...entry, turns: entry.turns - 1 } : [],
    )
    fighter.active = [...lasting, ...fighter.pending].reduce(withAffliction, [])
    fighter.pending = []
    fighter.cooldowns = fighter.cooldowns.map((turns) => Math.max(0, turns - 1))
  }
  if (++state.turn >= script.turnCap + script.turnPeriod) state.turn -= script.turnPeriod
  if (script.initiative === 'alternate') state.coin = other(state.coin)
  state.first = state.coin
  state.moment = 0
  state.phase = 'begin'
  return { kind: 'endOfTurn', next: state }
}
