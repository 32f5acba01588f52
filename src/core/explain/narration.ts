/** A replay's events in words. */
import { formatCount, formatNumber, formatSigned } from '../wording/numbers'
import type { Replay, ReplayEvent } from '../combat/duel/replay'
import { other, type Both, type Side } from '../combat/variables'

export interface NarratedLine {
  /** The fighter that the text begins with. */
  readonly side: Side
  readonly text: string
  /** The change of health that it leads to. */
  readonly health?: { readonly side: Side; readonly by: number; readonly now: number }
}

export interface NarratedTurn {
  /** Who acts first, and who has other than one action. */
  readonly order: string
  readonly lines: readonly NarratedLine[]
  /** As the turn ends. */
  readonly health: Both<number>
}

export interface Narrated {
  readonly ending: Replay['result']
  readonly names: Both<string>
  readonly maxHealth: Both<number>
  readonly turns: readonly NarratedTurn[]
}

type EventOf<Kind extends ReplayEvent['kind']> = Extract<ReplayEvent, { kind: Kind }>

function shotText({ outcome, damage, fear, tooClose }: EventOf<'shot'>): string {
  const handicaps = [...(tooClose ? ['too close'] : []), ...(fear > 0 ? [`fear ${formatNumber(-fear)}`] : [])]
  const text = outcome === null ? 'misses' : `hits for ${formatNumber(damage)}`
  const notes = outcome === null ? handicaps : [outcome, ...handicaps]
  return notes.length > 0 ? `${text} (${notes.join(', ')})` : text
}

function statusText({ label, status, amount, turns, isOutweighed }: EventOf<'status'>): string {
  const span = turns === null ? 'until the end' : `for ${formatCount(turns, 'turn')}`
  if (isOutweighed)
    return `gets a ${status} of ${formatNumber(amount)} ${span}, which adds nothing while a stronger one lasts (${label})`
  const what = {
    stun: 'will be stunned',
    bleed: `will bleed ${formatNumber(amount)} a turn`,
    fear: `will lose ${formatNumber(amount)} accuracy to fear`,
  }[status]
  return `${what} ${span} (${label})`
}

function changeText({ label, what, by, now }: EventOf<'change'>): string {
  if (now === null) return `${by > 0 ? 'heals' : 'loses'} ${formatNumber(Math.abs(by))} (${label})`
  if (what === 'distance') return `is now at distance ${now} (${label})`
  return `has ${what} ${formatSigned(by, 0)}, now ${formatNumber(now)} (${label})`
}

function textOf(event: Exclude<ReplayEvent, { kind: 'health' | 'order' }>): string {
  switch (event.kind) {
    case 'shot':
      return shotText(event)
    case 'status':
      return statusText(event)
    case 'change':
      return changeText(event)
    case 'absorb':
      return `absorbs ${formatNumber(event.amount)} with ${event.counter}, ${formatNumber(event.left)} left`
    case 'step':
      return `steps to distance ${event.distance}`
    case 'move':
      return `uses ${event.label}`
    default:
      return { stunned: 'is stunned', reload: 'reloads', bleed: 'bleeds' }[event.kind]
  }
}

function orderText({ side, actions }: EventOf<'order'>, names: Both<string>): string {
  const unusual = [side, other(side)].filter((fighter) => actions[fighter] !== 1)
  const counts = unusual.map((fighter) => `${names[fighter]} has ${formatCount(actions[fighter], 'action')}`)
  return [`${names[side]} first`, ...counts].join(' · ')
}

function narrateTurn({ events, health }: Replay['turns'][number], names: Both<string>): NarratedTurn {
  const lines: NarratedLine[] = []
  let order = ''
  events.forEach((event, index) => {
    if (event.kind === 'order') order = orderText(event, names)
    if (event.kind === 'order' || event.kind === 'health') return
    const next = events.at(index + 1)
    const result = next?.kind === 'health' ? { side: next.side, by: next.by, now: next.now } : undefined
    // A change of health is told as it came out, between 0 and full health.
    const told = event.kind === 'change' && result ? { ...event, by: result.by } : event
    if (told.kind === 'change' && told.by === 0) return
    lines.push({ side: event.side, text: textOf(told), ...(result && { health: result }) })
  })
  return { order, lines, health }
}

export function narrate({ turns }: Replay, names: Both<string>): NarratedTurn[] {
  return turns.map((turn) => narrateTurn(turn, names))
}
