/** How a party fares through a gauntlet, battle by battle. */
import type { BattleEvent } from '../../combat/rules/log'
import type { BattleSetup } from '../../combat/setup/types'
import type { Watcher } from './watcher'

const MOST_NAMED = 2

export interface Stage {
  /** Whom they meet there. */
  readonly name: string
  /** The shares of all runs that end in this battle, and that go on from it. */
  readonly ended: number
  readonly cleared: number
  /** Means over the runs that go on, and empty where none does. `reserves` are the shares of health and each counter. */
  readonly reserves: ReadonlyMap<string, number>
  readonly supplies: ReadonlyMap<string, number>
}

interface Sums {
  ended: number
  cleared: number
  readonly reserves: Map<string, number>
  readonly supplies: Map<string, number>
}

function addTo(sums: Map<string, number>, amounts: Iterable<readonly [string, number]>): void {
  for (const [name, amount] of amounts) sums.set(name, (sums.get(name) ?? 0) + amount)
}

export class StageTally {
  private readonly sums: Sums[] = []

  constructor(
    private readonly setup: BattleSetup,
    private readonly watcher: Watcher,
  ) {}

  /** After the watcher has taken it. */
  take(event: BattleEvent): void {
    const { watcher } = this
    const isStart = event.kind === 'battle' && watcher.battle === 1
    if (!isStart && event.kind !== 'end') return
    const at = isStart ? 0 : watcher.battle
    const sums = (this.sums[at] ??= { ended: 0, cleared: 0, reserves: new Map(), supplies: new Map() })
    if (event.kind === 'end' && event.result !== 'win') return void sums.ended++
    sums.cleared++
    addTo(sums.reserves, [['health', watcher.shareOf(true)], ...watcher.counterShares()])
    addTo(sums.supplies, watcher.supplies)
  }

  /** The start, and then each battle that some run reached. */
  stages(runs: number): Stage[] {
    const { steps, lineups } = this.setup
    const names = steps.flatMap((step) => {
      if (step.kind !== 'battle') return []
      const met = step.lineups.map((lineup) => lineups[lineup][1].name)
      return met.length > MOST_NAMED ? `One of ${met.length} encounters` : met.join(' or ')
    })
    return this.sums.map(({ ended, cleared, reserves, supplies }, at) => {
      const means = (sums: Map<string, number>): Map<string, number> =>
        new Map(Array.from(sums, ([name, sum]) => [name, sum / cleared]))
      return {
        name: at === 0 ? 'Start' : names[at - 1],
        ended: ended / runs,
        cleared: cleared / runs,
        reserves: means(reserves),
        supplies: means(supplies),
      }
    })
  }
}
