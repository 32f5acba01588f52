/** A duel of the general rules, told turn by turn from its log. */
import { replayBattle } from '../combat/play/replay'
import type { Battle } from '../combat/rules/battle'
import type { BattleEvent } from '../combat/rules/log'
import type { Sheet } from '../combat/setup/types'
import { wounds } from '../combat/setup/wounds'
import { both, type Side } from '../combat/variables'
import { formatCount, formatNumber, formatSigned } from '../wording/numbers'
import type { Narrated, NarratedLine } from './narration'

type FighterEvent = Extract<BattleEvent, { fighter: number }>

/** Null for what is not worth a line. */
function textOf(event: FighterEvent, sheet: Sheet, statusName: (id: string) => string): string | null {
  switch (event.kind) {
    case 'move':
      return event.move === null ? null : `uses ${event.label}`
    case 'shot': {
      if (event.outcome === null) return 'misses'
      const move = event.move === null ? undefined : sheet.moves[event.move].move
      // The next line tells what a shot does that does not wound.
      const result = move && !wounds(move) ? 'succeeds' : `hits for ${formatNumber(event.damage)}`
      return `${result} (${event.outcome})`
    }
    case 'health':
      return `${event.by > 0 ? 'heals' : 'loses'} ${formatNumber(Math.abs(event.by))} (${event.label})`
    case 'counter':
    case 'supply':
      return `has ${event.name} ${formatSigned(event.by, 0)}, now ${formatNumber(event.now)} (${event.label})`
    case 'status': {
      const stacks = event.stacks > 1 ? ` (${event.stacks} stacks)` : ''
      const span = event.turns === null ? 'until the end' : `for ${formatCount(event.turns, 'turn')}`
      return `gets ${statusName(event.status)}${stacks} ${span}`
    }
    case 'statusLost':
      return `${event.stacks > 0 ? 'loses a stack of' : 'no longer has'} ${statusName(event.status)}`
    case 'lostAction':
      return event.label === null ? 'loses an action' : `loses an action to ${event.label}`
    case 'confused':
      return `attacks ${event.againstOwnSide ? 'itself' : 'blindly'} (${event.label})`
    case 'pushed':
      return `is moved (${event.label})`
    case 'step':
      return 'steps closer'
    case 'reload':
      return 'reloads'
    default:
      return null
  }
}

export function generalReplay(battle: Battle, seed: number): Narrated {
  const sheets = both((side) => battle.setup.lineups[0][side].fighters[0])
  const names = both((side) => sheets[side].name)
  const maxHealth = both((side) => sheets[side].maxHealth)
  const statusName = (id: string): string => sheets[0].statuses.find((row) => row.id === id)?.name ?? id
  // What happens before the first turn is told at its top.
  const turns = [{ order: '', lines: [] as NarratedLine[], health: both((side) => maxHealth[side]) }]
  let ending: Narrated['ending'] = 'draw'
  let wounded: number | null = null
  for (const event of replayBattle(battle, 0, seed)) {
    const turn = turns.at(-1)!
    if (event.kind === 'end') ending = event.result
    if (event.kind === 'order') turn.order = `${names[event.order[0]]} first`
    if (event.kind === 'turn' && event.turn > 1)
      turns.push({ order: '', lines: [], health: [...turn.health] })
    if (!('fighter' in event)) continue
    const side = event.fighter as Side
    const health = event.kind === 'health' ? { side, by: event.by, now: event.now } : undefined
    if (health) turn.health[side] = health.now
    const text = textOf(event, sheets[side], statusName)
    if (health && health.by < 0 && wounded === side) turn.lines.push({ ...turn.lines.pop()!, health })
    else if (text !== null) turn.lines.push({ side, text, ...(health && { health }) })
    wounded = event.kind === 'shot' && event.dealt > 0 ? event.target : null
  }
  return { ending, names, maxHealth, turns }
}
