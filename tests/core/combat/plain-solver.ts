// The slowest way to the truth: every state with both healths in a map, no slicing and no shortcuts.
// Counts run on past their caps, so that a cap set too low shows.
import { FightBuilder } from '../../../src/core/combat/duel/fight'
import { resolveMatchup } from '../../../src/core/combat/matchup'
import { keyOf, openingStates } from '../../../src/core/combat/duel/automaton/state'
import { advance } from '../../../src/core/combat/duel/automaton/turn'

export function plainDuel(project, matchup, floored = null) {
  const { pairing, outfit, terrain } = resolveMatchup(project, matchup)
  const builder = new FightBuilder(pairing, outfit)
  const fighters = builder.fighters(outfit, terrain ?? null)
  const capped = builder.script(fighters)
  const parts = capped.parts.map((part, side) => ({
    ...part,
    health: side === floored ? 'floored' : 'mortal',
    caps: { hitsTaken: part.caps.hitsTaken + 1, turnsFiring: part.caps.turnsFiring + 1 },
  }))
  const script = { ...capped, parts, turnCap: Infinity }
  const offenses = builder.plans.map((plan) => builder.offense(fighters, plan))
  const full = fighters.map(({ maxHealth }) => maxHealth)
  const result = { win: 0, loss: 0, draw: 0, meanTurns: 0, healthLeft: 0 }
  let winTurns = 0

  const keys = new WeakMap()
  const keyFor = (state) => keys.get(state) ?? keys.set(state, keyOf(state)).get(state)
  const numbers = new Map()
  const numberOf = (state) => numbers.get(keyFor(state)) ?? numbers.set(keyFor(state), numbers.size).size - 1
  const [blindSteps, tables] = [new Map(), new Map()]
  const stepFrom = (state, health, shot) => {
    if (blindSteps.has(keyFor(state))) return blindSteps.get(keyFor(state))
    let asked = false
    const told = (answer) => ((asked = true), answer)
    const step = advance(script, state, {
      health: (side) => told(health[side]),
      outcome: () => told(shot.impact.outcome),
      multiplier: () => told(shot.impact.multiplier),
      damage: () => told(shot.damage),
    })
    if (!asked) blindSteps.set(keyFor(state), step)
    return step
  }
  const tableFor = ({ attacker, situation }, health) => {
    const key = `${attacker}${situation.key}/${health}`
    if (!tables.has(key))
      tables.set(key, offenses[attacker].plan.shot.table(offenses[attacker].inputs(situation, health)))
    return tables.get(key)
  }
  const put = (into, state, health, chance) => {
    if (chance === 0) return
    const key = `${health[0]},${health[1]},${numberOf(state)}`
    into.set(key, { state, health, chance: chance + (into.get(key)?.chance ?? 0) })
  }
  let nextTurn = new Map()
  for (const state of openingStates(script)) put(nextTurn, state, full, 1 / openingStates(script).length)

  for (let turn = 1; turn <= script.maxTurns; turn++) {
    let open = nextTurn
    nextTurn = new Map()
    while (open.size > 0) {
      const following = new Map()
      const follow = (state, health, chance, shot = {}) => {
        const step = stepFrom(state, health, shot)
        if (step.kind === 'endOfTurn') return put(nextTurn, step.next, health, chance)
        if (step.kind === 'chance') {
          put(following, step.yes, health, chance * step.chance)
          return put(following, step.no, health, chance * (1 - step.chance))
        }
        if (step.kind === 'shot') {
          const table = tableFor(step, health)
          put(following, step.miss, health, chance * table.miss)
          for (const impact of table.impacts) {
            const { values, chances } = impact.amounts()
            values.forEach((damage, i) =>
              follow(step.hit, health, chance * impact.chance * chances[i], { impact, damage }),
            )
          }
          return
        }
        const left = Math.min(full[step.side], health[step.side] - (step.loss ?? shot.damage))
        if (left > 0 || step.side === floored)
          return put(following, step.next, health.with(step.side, Math.max(1, left)), chance)
        result[step.side === 1 ? 'win' : 'loss'] += chance
        result.meanTurns += chance * turn
        if (step.side === 1) winTurns += chance * turn
        if (step.side === 1) result.healthLeft += (chance * health[0]) / full[0]
      }
      for (const { state, health, chance } of open.values()) follow(state, health, chance)
      open = following
    }
  }
  for (const { chance } of nextTurn.values()) result.draw += chance
  result.meanTurns += result.draw * script.maxTurns
  return { ...result, winTurns }
}
