import { numKey } from '../../../formula/num'
import { USUAL_ATTACK } from '../../fighters/armament'
import type { Situation } from '../../shots/offense'
import { fieldOf, other, type Side } from '../../variables'
import type { Script } from './script'
import { actorOf, copyOf, stateValue, suffered, type DuelState } from './state'
import { asChance, asTurns, workOut, type Play, type Step } from './step'
import { queueNextTrigger, shotFirings } from './triggers'

/** Tries the moves in order; failing those, reloads, steps or attacks. */
export function choose(play: Play): Step | undefined {
  const { script, state, facts } = play
  const side = actorOf(state)
  const { moves, attacks, triggers, clip, role } = script.parts[side]
  const fighter = state.fighters[side]

  while (state.tried < moves.length) {
    const index = state.tried++
    const { shots, optimalRange } = attacks[index + 1]
    const cannotFire = shots > 0 && (fighter.rounds === 0 || state.distance > optimalRange)
    if (cannotFire || fighter.cooldowns[triggers.length + index] > 0) continue
    const chance = asChance(workOut(play, moves[index].when, side))
    if (chance === 0) continue
    const no = chance < 1 ? copyOf(state) : null
    state.phase = 'move'
    return no ? { kind: 'chance', chance, yes: state, no } : undefined
  }

  if (fighter.rounds === 0) {
    fighter.rounds = clip!
    fighter.turnsFiring = 0
    facts.log?.({ kind: 'reload', side })
  } else if (state.distance > attacks[USUAL_ATTACK].optimalRange) {
    state.distance--
    fighter.turnsFiring = 0
    facts.log?.({ kind: 'step', side, distance: state.distance })
  } else if (role !== 'walks') {
    state.tried++
    state.phase = 'attack'
    return undefined
  }
  return endAction(state)
}

export function startMove({ script, state, facts }: Play): undefined {
  const side = actorOf(state)
  const { moves, triggers } = script.parts[side]
  const { label, cooldown } = moves[state.tried - 1]
  const fighter = state.fighters[side]
  fighter.cooldowns = fighter.cooldowns.with(triggers.length + state.tried - 1, asTurns(script, cooldown))
  state.attack = state.tried
  state.phase = 'use'
  facts.log?.({ kind: 'move', side, label })
}

export function use(play: Play): undefined {
  const { script, state } = play
  if (queueNextTrigger(play, 'use')) return
  if (script.parts[actorOf(state)].attacks[state.attack].shots > 0) state.phase = 'attack'
  else endAttack(play)
}

export function startAttack(play: Play): undefined {
  if (!queueNextTrigger(play, 'attack')) play.state.phase = 'shoot'
}

export function shoot(play: Play): Step | undefined {
  const { script, state } = play
  const attacker = actorOf(state)
  const { attacks, caps, role } = script.parts[attacker]
  const fighter = state.fighters[attacker]
  if (state.shotsFired === attacks[state.attack].shots || fighter.rounds === 0) {
    fighter.turnsFiring = Math.min(caps.turnsFiring, fighter.turnsFiring + 1)
    return endAttack(play)
  }
  state.shotsFired++
  fighter.rounds--
  if (role !== 'shoots') return undefined
  const situation = situationOf(script, state, attacker)
  const hit = copyOf(state)
  hit.phase = 'landed'
  state.fighters[other(attacker)].hitsTaken = 0
  return { kind: 'shot', attacker, situation, hit, miss: state }
}

export function situationOf(script: Script, state: DuelState, attacker: Side): Situation {
  const { attacks, shotReads } = script.parts[attacker]
  const { attack, distance } = state
  const fear = suffered(state.fighters[attacker], 'fear')?.amount ?? 0
  const range = distance < attacks[attack].minRange ? 'tooClose' : 'fine'
  const known = shotReads.filter((variable) => fieldOf(variable) !== 'health')
  const values = new Map(known.map((variable) => [variable, stateValue(script, state, variable)]))
  return {
    key: `${attack},${numKey(fear)}${range}${[...values.values()].join()}`,
    attack,
    fear,
    range,
    values,
  }
}

/** A shot has connected: absorbing counters take their share, and the rest comes off health. */
export function land(play: Play): Step {
  const { script, state, facts } = play
  const attacker = actorOf(state)
  const side = other(attacker)
  const { counters, caps, health } = script.parts[side]
  const target = state.fighters[side]

  let loss: number | null = null
  const drained = target.counters.map((left, index) => {
    if (!counters[index].absorbs || left === 0) return left
    loss ??= facts.damage()
    const amount = Math.min(left, loss)
    loss -= amount
    if (amount > 0)
      facts.log?.({ kind: 'absorb', side, counter: counters[index].name, amount, left: left - amount })
    return left - amount
  })
  // Triggers only run if the target stands, so only a floor under its health can cut what it lost.
  const dealt = (): number =>
    Math.min(loss ?? facts.damage(), health === 'floored' ? facts.health(side) - 1 : Infinity)
  state.queue = shotFirings(play, attacker, dealt)

  target.counters = drained
  target.hitsTaken = Math.min(caps.hitsTaken, target.hitsTaken + 1)
  state.phase = 'shoot'
  return { kind: 'health', side, loss, moment: state.moment, next: state }
}

function endAttack({ script, state }: Play): undefined {
  const continues =
    state.attack !== USUAL_ATTACK && script.parts[actorOf(state)].moves[state.attack - 1].continues
  state.attack = USUAL_ATTACK
  state.shotsFired = 0
  if (continues) state.phase = 'choose'
  else endAction(state)
}

function endAction(state: DuelState): undefined {
  state.tried = 0
  state.moment++
  state.phase = 'act'
}
