/** What the sampler does not count, collected from the logs of a few hundred battles. */
import type { Workplace } from '../../boards/solving'
import { BattleSampler } from '../../combat/play/sampler'
import { compileBattle } from '../../combat/rules/compile/compile'
import type { BattleEvent } from '../../combat/rules/log'
import type { BattleSetup } from '../../combat/setup/types'
import { memoize } from '../../memo'
import { Watcher } from './watcher'

const SAMPLES = 500
/** The turns are shown until all but this share of the battles have ended. */
const LONG_TAIL = 0.02

export type Ending = 'win' | 'loss' | 'draw'

/** Means over the samples. In a gauntlet, all foes of one kind count as one. */
export interface FighterStudy {
  readonly name: string
  readonly isOurs: boolean
  readonly list: string
  readonly id: string
  /** By shots and by effects, such as its poison. */
  dealt: number
  taken: number
  healed: number
  falls: number
  /** Of its own side. */
  fallsFirst: number
  /** By the move's name. */
  readonly uses: Map<string, number>
}

/** How ours stand after a battle of a gauntlet, in the runs that won it. */
export interface Stage {
  /** The share of all runs that end in this battle. */
  ended: number
  cleared: number
  health: number
  readonly supplies: Map<string, number>
}

export interface BattleStudy {
  readonly samples: number
  readonly fighters: readonly FighterStudy[]
  /** Each of ours, and then theirs as one: the mean share of health after each turn, from turn 0. Empty for a gauntlet. */
  readonly health: readonly { readonly name: string; readonly shares: readonly number[] }[]
  readonly stages: readonly Stage[]
  /** By ending, the numbers of the samples that came to it, the most typical first. */
  readonly examples: Readonly<Record<Ending, readonly number[]>>
}

interface Run {
  readonly sample: number
  ending: Ending
  /** How close it was: the health that the winners kept. */
  margin: number
  /** By turn, then as in `BattleStudy.health`. */
  readonly health: number[][]
}

class Collector {
  readonly fighters = new Map<string, FighterStudy>()
  readonly stages: Stage[] = []
  readonly runs: Run[] = []
  private readonly watcher: Watcher
  private hasLost = { ours: false, theirs: false }

  constructor(private readonly setup: BattleSetup) {
    this.watcher = new Watcher(setup)
  }

  begin(sample: number): void {
    this.watcher.begin()
    this.hasLost = { ours: false, theirs: false }
    this.runs.push({ sample, ending: 'draw', margin: 0, health: [] })
  }

  readonly log = (event: BattleEvent): void => {
    const { watcher } = this
    watcher.take(event)
    if (event.kind === 'battle') watcher.fighters.forEach((_, at) => this.studyOf(at))
    else if (event.kind === 'turn' || event.kind === 'end') this.noteHealth()
    if (event.kind === 'end') this.noteEnd(event.result)
    else if (event.kind === 'health') this.noteWound(event.fighter, event.source, event.by)
    else if (event.kind === 'fall') this.noteFall(this.studyOf(event.fighter))
    else if (event.kind === 'move') {
      const { uses } = this.studyOf(event.fighter)
      uses.set(event.label, (uses.get(event.label) ?? 0) + 1 / SAMPLES)
    }
  }

  private studyOf(at: number): FighterStudy {
    const { name, isOurs, sheet } = this.watcher.fighters[at]
    const isPooled = this.setup.isGauntlet && !isOurs
    return memoize(this.fighters, isPooled ? `${sheet.list} ${sheet.id}` : String(at), () => ({
      name: isPooled ? sheet.name : name,
      isOurs,
      list: sheet.list,
      id: sheet.id,
      ...{ dealt: 0, taken: 0, healed: 0, falls: 0, fallsFirst: 0 },
      uses: new Map(),
    }))
  }

  private noteWound(fighter: number, source: number, by: number): void {
    const [target, cause] = [this.studyOf(fighter), this.studyOf(source)]
    if (by > 0) cause.healed += by / SAMPLES
    else target.taken -= by / SAMPLES
    if (by < 0 && cause.isOurs !== target.isOurs) cause.dealt -= by / SAMPLES
  }

  private noteFall(fallen: FighterStudy): void {
    const side = fallen.isOurs ? 'ours' : 'theirs'
    fallen.falls += 1 / SAMPLES
    if (!this.hasLost[side]) fallen.fallsFirst += 1 / SAMPLES
    this.hasLost[side] = true
  }

  private noteHealth(): void {
    if (this.setup.isGauntlet) return
    const { fighters, health } = this.watcher
    const ours = fighters.flatMap(({ isOurs, sheet }, at) => (isOurs ? health[at] / sheet.maxHealth : []))
    this.runs.at(-1)!.health.push([...ours, this.watcher.shareOf(false)])
  }

  private noteEnd(ending: Ending): void {
    const { watcher } = this
    const margin = watcher.battle + (ending === 'win' ? watcher.shareOf(true) : -watcher.shareOf(false))
    Object.assign(this.runs.at(-1)!, { ending, margin })
    const stage = (this.stages[watcher.battle - 1] ??= {
      ended: 0,
      cleared: 0,
      health: 0,
      supplies: new Map(),
    })
    if (ending !== 'win') return void stage.ended++
    stage.cleared++
    stage.health += watcher.shareOf(true)
    for (const [name, left] of watcher.supplies)
      stage.supplies.set(name, (stage.supplies.get(name) ?? 0) + left)
  }
}

/** A battle that has ended goes on counting as it ended. */
function healthByTurn(runs: readonly Run[], names: readonly string[]): BattleStudy['health'] {
  const lengths = runs.map(({ health }) => health.length).sort((a, b) => a - b)
  const turns = lengths[Math.floor(lengths.length * (1 - LONG_TAIL))]
  return names.map((name, at) => ({
    name,
    shares: Array.from({ length: turns }, (_, turn) =>
      runs.reduce((sum, { health }) => sum + (health[turn] ?? health.at(-1))[at] / runs.length, 0),
    ),
  }))
}

function typicalFirst(runs: readonly Run[], ending: Ending): number[] {
  const ranked = runs.filter((run) => run.ending === ending).sort((a, b) => a.margin - b.margin)
  const middle = (ranked.length - 1) / 2
  return ranked
    .map(({ sample }, rank) => ({ sample, off: Math.abs(rank - middle) }))
    .sort((a, b) => a.off - b.off)
    .map(({ sample }) => sample)
}

export async function studyBattle(
  setup: BattleSetup,
  { options, checkpoint }: Workplace,
): Promise<BattleStudy> {
  const sampler = new BattleSampler(compileBattle(setup), options.seed)
  const collector = new Collector(setup)
  for (let sample = 0; sample < SAMPLES; sample++) {
    await checkpoint()
    collector.begin(sample)
    sampler.play(sample, collector.log)
  }
  const { runs } = collector
  const fighters = [...collector.fighters.values()]
  const ours = fighters.filter(({ isOurs }) => isOurs).map(({ name }) => name)
  const stages = collector.stages.map(({ ended, cleared, health, supplies }) => ({
    ended: ended / SAMPLES,
    cleared: cleared / SAMPLES,
    health: health / (cleared || 1),
    supplies: new Map([...supplies].map(([name, left]) => [name, left / cleared])),
  }))
  return {
    samples: SAMPLES,
    fighters,
    health: setup.isGauntlet ? [] : healthByTurn(runs, [...ours, setup.name]),
    stages: setup.isGauntlet ? stages : [],
    examples: {
      win: typicalFirst(runs, 'win'),
      loss: typicalFirst(runs, 'loss'),
      draw: typicalFirst(runs, 'draw'),
    },
  }
}
