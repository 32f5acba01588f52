/** Follows one battle's events, and so knows at any moment how its fighters stand. */
import { sumOf } from '../../arithmetic'
import type { BattleEvent } from '../../combat/rules/log'
import type { BattleSetup } from '../../combat/setup/types'
import { memoize } from '../../memo'
import type { StatusRow } from '../../project/resolved'
import { fightersOf, type Named } from './names'

export class Watcher {
  fighters: readonly Named[] = []
  lineup = 0
  /** Which battle of a gauntlet it is, from 1. */
  battle = 0
  turn = 0
  health: number[] = []
  counters: number[][] = []
  /** For each fighter, by a status's name: who put it on last. */
  appliers: Map<string, number>[] = []
  /** Ours alone. */
  supplies = new Map<string, number>()
  private readonly named = new Map<number, Named[]>()

  constructor(private readonly setup: BattleSetup) {}

  begin(): void {
    this.battle = 0
    this.supplies = new Map(this.setup.lineups[0][0].supplies)
  }

  take(event: BattleEvent): void {
    if (event.kind === 'battle') {
      this.battle++
      this.turn = 0
      this.lineup = event.lineup
      this.fighters = memoize(this.named, event.lineup, () => fightersOf(this.setup, event.lineup))
      this.appliers = this.fighters.map(() => new Map<string, number>())
      this.health = [...event.health]
      this.counters = event.counters.map((own) => [...own])
    } else if (event.kind === 'turn') this.turn = event.turn
    else if (event.kind === 'health') this.health[event.fighter] = event.now
    else if (event.kind === 'status')
      this.appliers[event.fighter].set(this.statusName(event.status), event.source)
    else if (event.kind === 'counter')
      this.counters[event.fighter][this.setup.rules.counters.findIndex(({ name }) => name === event.name)] =
        event.now
    else if (event.kind === 'supply' && this.fighters[event.fighter].isOurs)
      this.supplies.set(event.name, event.now)
  }

  statusOf(id: string): StatusRow | undefined {
    return this.setup.lineups[0][0].fighters[0].statuses.find((status) => status.id === id)
  }

  statusName(id: string): string {
    return this.statusOf(id)?.name ?? id
  }

  /** By name, what ours have left of each counter, as a share of what they can hold. */
  counterShares(): Map<string, number> {
    const ours = this.fighters.filter(({ isOurs }) => isOurs)
    return new Map(
      this.setup.rules.counters.flatMap(({ name }, index): [string, number][] => {
        const full = sumOf(ours.map(({ sheet }) => sheet.counters[index].max))
        return full > 0 ? [[name, sumOf(ours.map((_, at) => this.counters[at][index])) / full]] : []
      }),
    )
  }

  /** A side's summed health, as a share of its full health. */
  shareOf(isOurs: boolean): number {
    let [now, full] = [0, 0]
    this.fighters.forEach((fighter, at) => {
      if (fighter.isOurs !== isOurs) return
      now += this.health[at]
      full += fighter.sheet.maxHealth
    })
    return Math.min(1, now / full)
  }
}
