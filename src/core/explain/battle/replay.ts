/** One battle as steps that a designer can walk through: what happened in each, and how everyone stood after it. */
import { replayBattle } from '../../combat/play/replay'
import { compileBattle } from '../../combat/rules/compile/compile'
import type { BattleEvent } from '../../combat/rules/log'
import type { BattleSetup, Sheet } from '../../combat/setup/types'
import { capitalized } from '../../wording/capitals'
import { formatCount, formatNumber } from '../../wording/numbers'
import { Watcher } from './watcher'

/** Past this, the rest of a battle is left untold. */
const MAX_STEPS = 3000

export interface Standing {
  readonly name: string
  readonly isOurs: boolean
  readonly health: number
  readonly maxHealth: number
  /** Its counters and statuses: "mana 4", "Poison ×2". */
  readonly marks: readonly string[]
}

/** One action with all that it caused, or what happens between actions. */
export interface ReplayStep {
  /** "Turn 3", or in a gauntlet "Battle 2, turn 3". */
  readonly time: string
  /** The position of the fighter who acts. */
  readonly actor: number | null
  readonly lines: readonly string[]
  /** Those of its lines on which the battle turns, such as a fall. */
  readonly moments: readonly string[]
  readonly fighters: readonly Standing[]
}

export interface BattleReplay {
  readonly steps: readonly ReplayStep[]
  readonly isCutShort: boolean
}

const ENDINGS = {
  win: 'The battle is won.',
  loss: 'The battle is lost.',
  draw: 'The battle is a draw.',
}
const OPENS_A_STEP = new Set([
  'battle',
  'rest',
  'turn',
  'ownTurn',
  'move',
  'step',
  'reload',
  'lostAction',
  'end',
])

const IS_A_MOMENT = new Set(['battle', 'rest', 'fall', 'raised', 'end'])

/** A die with a name of one letter is just a roll. */
const rollName = (name: string): string => (name.length > 1 ? `${name} roll` : 'roll')

/** A pool that none of a fighter's moves costs is of no interest while it is untouched. */
function isWorthShowing({ moves, counters }: Sheet, name: string, index: number, now: number): boolean {
  return now !== counters[index].start || moves.some(({ move }) => move.cost?.has(name))
}

class Narrator {
  readonly steps: ReplayStep[] = []
  private readonly watcher: Watcher
  private lines: string[] = []
  private moments: string[] = []
  private actor: number | null = null
  /** The name of the move that opened the step. */
  private move: string | null = null
  private statuses: Map<string, number>[] = []
  /** The fighter whose next loss of health a shot's line has told already. */
  private justHit: number | null = null

  constructor(private readonly setup: BattleSetup) {
    this.watcher = new Watcher(setup)
    this.watcher.begin()
  }

  take(event: BattleEvent): void {
    if (OPENS_A_STEP.has(event.kind)) {
      this.closeStep()
      this.actor = 'fighter' in event ? event.fighter : null
      this.move = event.kind === 'move' ? event.label : null
    }
    this.watcher.take(event)
    if (event.kind === 'battle')
      // What ours carry over from the last battle is applied again in no event of its own.
      this.statuses = this.watcher.fighters.map(({ isOurs }, at) =>
        this.lasting(isOurs ? this.statuses[at] : undefined),
      )
    else if (event.kind === 'rest') this.statuses.forEach((own) => own.clear())
    else if (event.kind === 'status' || event.kind === 'statusLost')
      this.statuses[event.fighter].set(event.status, event.stacks)
    else if (event.kind === 'fall') this.statuses[event.fighter].clear()
    const line = this.lineFor(event)
    if (line) this.lines.push(line)
    if (line && IS_A_MOMENT.has(event.kind)) this.moments.push(line)
  }

  closeStep(): void {
    if (this.lines.length === 0) return
    const { fighters, health, counters, battle, turn } = this.watcher
    const when = turn === 0 ? 'before the first turn' : `turn ${turn}`
    this.steps.push({
      time: this.setup.isGauntlet ? `Battle ${battle}, ${when}` : capitalized(when),
      actor: this.actor,
      lines: this.lines,
      moments: this.moments,
      fighters: fighters.map(({ name, isOurs, sheet }, at) => ({
        name,
        isOurs,
        health: health[at],
        maxHealth: sheet.maxHealth,
        marks: [
          ...this.setup.rules.counters.flatMap((counter, index) =>
            sheet.counters[index].max > 0 && isWorthShowing(sheet, counter.name, index, counters[at][index])
              ? `${counter.name} ${formatNumber(counters[at][index])}`
              : [],
          ),
          ...[...this.statuses[at]].flatMap(([id, stacks]) =>
            stacks > 0 ? this.watcher.statusName(id) + (stacks > 1 ? ` ×${stacks}` : '') : [],
          ),
        ],
      })),
    })
    this.lines = []
    this.moments = []
  }

  private lasting(statuses: ReadonlyMap<string, number> = new Map()): Map<string, number> {
    return new Map([...statuses].filter(([id]) => this.watcher.statusOf(id)?.lasting))
  }

  private lineFor(event: BattleEvent): string | null {
    const nameOf = (at: number): string => this.watcher.fighters[at].name
    if (event.kind === 'battle') return `The battle with ${this.setup.lineups[event.lineup][1].name} begins.`
    if (event.kind === 'rest') return 'The party rests.'
    if (event.kind === 'end') return ENDINGS[event.result]
    if (!('fighter' in event)) return null
    const name = nameOf(event.fighter)
    switch (event.kind) {
      case 'move': {
        const others = event.targets
          .filter((at) => at !== event.fighter || event.targets.length > 1)
          .map(nameOf)
          .join(', ')
        return event.move === null
          ? `${name} attacks ${others || 'itself'}.`
          : `${name} uses ${event.label}${others && ` on ${others}`}.`
      }
      case 'shot': {
        const dice = event.dice.map((total, at) => `${rollName(this.setup.rules.rolls[at].name)} ${total}`)
        if (event.outcome === null)
          return `${name} misses ${nameOf(event.target)}${dice.length > 0 ? ` (${dice.join(', ')})` : ''}.`
        const details = [
          event.outcome,
          ...dice,
          ...(event.rolled > 0 ? [`damage roll ${formatNumber(event.rolled)}`] : []),
        ]
        this.justHit = event.dealt > 0 ? event.target : null
        const [verb, size] = event.dealt > 0 ? ['hits', ` for ${formatNumber(event.dealt)}`] : ['reaches', '']
        return `${name} ${verb} ${nameOf(event.target)}${size} (${details.join(', ')}).`
      }
      case 'health':
        if (event.by < 0 && this.justHit === event.fighter) return (this.justHit = null)
        return `${name} ${event.by > 0 ? 'regains' : 'loses'} ${formatNumber(Math.abs(event.by))} health (${event.label}).`
      case 'counter':
      case 'supply': {
        const amount = `${formatNumber(Math.abs(event.by))} ${event.name}`
        const isPaid = event.fighter === this.actor && event.label === this.move
        const change =
          event.by > 0 ? `gains ${amount}` : isPaid ? `spends ${amount}` : `loses ${amount} (${event.label})`
        return `${name} ${change}, and ${formatNumber(event.now)} is left.`
      }
      case 'status':
        return `${name} has ${this.watcher.statusName(event.status)}${event.turns === null ? '' : ` for ${formatCount(event.turns, 'turn')}`}.`
      case 'statusLost':
        if (this.watcher.health[event.fighter] === 0) return null
        return `${name} loses ${event.stacks > 0 ? 'a stack of ' : ''}${this.watcher.statusName(event.status)}.`
      case 'lostAction':
        return `${name} loses an action${event.label === null ? '' : ` to ${event.label}`}.`
      case 'confused':
        return `${name} is confused by ${event.label}.`
      case 'pushed':
        return `${name} is moved (${event.label}).`
      case 'step':
        return `${name} steps closer.`
      case 'reload':
        return `${name} reloads.`
      case 'fall':
        return `${name} falls.`
      case 'raised':
        return `${name} stands again.`
      default:
        return null
    }
  }
}

export function narrateBattle(setup: BattleSetup, seed: number, sample: number): BattleReplay {
  const narrator = new Narrator(setup)
  for (const event of replayBattle(compileBattle(setup), seed, sample)) {
    if (narrator.steps.length >= MAX_STEPS) return { steps: narrator.steps, isCutShort: true }
    narrator.take(event)
  }
  narrator.closeStep()
  return { steps: narrator.steps, isCutShort: false }
}
