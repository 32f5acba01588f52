import * as num from '../../../formula/num'
import type { Num } from '../../../formula/num'
import { InputError } from '../../../problem'
import type { TriggerEvent } from '../../../project/resolved'
import { other, type Side } from '../../variables'
import type { ScriptTrigger } from './script'
import { actorOf, copyOf, withAffliction, type Firing } from './state'
import { asChance, asTurns, workOut, type Play, type Step } from './step'

type ShotNames = (name: string) => Num

/** Works out one trigger for an event, or gives null where it cannot fire. */
function firingOf(
  play: Play,
  owner: Side,
  index: number,
  event: TriggerEvent,
  ofShot?: ShotNames,
): Firing | null {
  const { script, state } = play
  const { effect, during } = script.parts[owner].triggers[index]
  const counts = during === null ? event !== 'use' : during === state.attack && owner === actorOf(state)
  if (effect.on !== event || !counts || state.fighters[owner].cooldowns[index] > 0) return null
  const chance = asChance(workOut(play, effect.chance, owner, ofShot))
  if (chance === 0) return null

  const cooldown = asTurns(script, workOut(play, effect.cooldown, owner, ofShot))
  const firing = (amount: Num, turns: number): Firing => ({
    owner,
    trigger: index,
    chance,
    cooldown,
    amount,
    turns,
  })
  if (effect.kind === 'change') {
    const amount = num.trunc(workOut(play, effect.by, owner, ofShot))
    return amount === 0 && cooldown === 0 ? null : firing(amount, 0)
  }
  const given = workOut(play, effect.amount, owner, ofShot)
  const amount = effect.apply === 'bleed' ? num.max(1, num.floor(given)) : num.max(0, given)
  const usualTurns = effect.apply === 'bleed' ? Infinity : 1
  const turns = effect.turns ? asTurns(script, workOut(play, effect.turns, owner, ofShot)) : usualTurns
  return turns === 0 ? null : firing(amount, turns)
}

/**
 * Queues the actor's next trigger for the event, so that each reads the state as the one before left it.
 * False once there are no more.
 */
export function queueNextTrigger(play: Play, event: TriggerEvent): boolean {
  const { script, state } = play
  const owner = actorOf(state)
  while (state.nextTrigger < script.parts[owner].triggers.length) {
    const firing = firingOf(play, owner, state.nextTrigger++, event)
    if (!firing) continue
    state.queue = [firing]
    return true
  }
  state.nextTrigger = 0
  return false
}

/** The `hit` and then the `hitTaken` triggers of a shot, all worked out from the state before it. */
export function shotFirings(play: Play, attacker: Side, dealt: () => number): Firing[] {
  const { script, facts } = play
  const ofShot: ShotNames = (name) => {
    if (name === 'dealt') return dealt()
    const outcome = script.outcomes[facts.outcome()]
    return name === 'multiplier' ? (outcome.multiplier ?? facts.multiplier()) : Number(outcome.name === name)
  }
  const firings = (owner: Side, event: TriggerEvent): Firing[] =>
    script.parts[owner].triggers.flatMap((_, trigger) => {
      try {
        return firingOf(play, owner, trigger, event, ofShot) ?? []
      } catch (fault) {
        if (!(fault instanceof InputError)) throw fault
        // A shot that fells its target triggers nothing. No sound firing has -1 turns, so the state's key is its own.
        return { owner, trigger, chance: 1, cooldown: 0, amount: 0, turns: -1, fault }
      }
    })
  return [...firings(attacker, 'hit'), ...firings(other(attacker), 'hitTaken')]
}

/** Rolls for the first trigger in the queue or, once it is sure, carries it out. */
export function fire(play: Play): Step | undefined {
  const { script, state } = play
  const [firing, ...rest] = state.queue
  if (firing.fault) throw firing.fault
  state.queue = rest
  if (firing.chance < 1) {
    const yes = copyOf(state)
    yes.queue = [{ ...firing, chance: 1 }, ...rest]
    return { kind: 'chance', chance: firing.chance, yes, no: state }
  }
  const own = state.fighters[firing.owner]
  own.cooldowns = own.cooldowns.with(firing.trigger, firing.cooldown)
  return takeEffect(play, script.parts[firing.owner].triggers[firing.trigger], firing)
}

function takeEffect(
  { script, state, facts }: Play,
  { effect, label }: ScriptTrigger,
  firing: Firing,
): Step | undefined {
  const { owner, amount, turns } = firing
  const side = effect.kind === 'change' && effect.who === 'self' ? owner : other(owner)
  const fighter = state.fighters[side]
  const by = num.toFloat(amount)
  if (effect.kind === 'status') {
    const status = effect.apply
    fighter.pending = withAffliction(fighter.pending, { status, amount, turns })
    facts.log?.({
      kind: 'status',
      side,
      label,
      status,
      amount: by,
      turns: turns === Infinity ? null : turns,
      isOutweighed: [...fighter.pending, ...fighter.active.filter((held) => held.turns > 1)].some(
        (held) => held.status === status && num.compare(held.amount, amount) > 0,
      ),
    })
    return undefined
  }
  if (by === 0) return undefined
  const changed = (value: number, top: number): number => {
    const now = Math.min(top, Math.max(0, value + by))
    facts.log?.({ kind: 'change', side, label, what: effect.change, by: now - value, now })
    return now
  }
  if (effect.change === 'health') {
    facts.log?.({ kind: 'change', side, label, what: 'health', by, now: null })
    return { kind: 'health', side, loss: -by, moment: state.moment, next: state }
  }
  if (effect.change === 'distance') {
    state.distance = changed(state.distance, script.maxDistance)
    return undefined
  }
  const { counters, shield } = script.parts[side]
  if (effect.change === shield?.name) return { kind: 'shield', side, loss: -by, next: state }
  const index = counters.findIndex(({ name }) => name === effect.change)
  fighter.counters = fighter.counters.with(index, changed(fighter.counters[index], counters[index].max))
  return undefined
}
