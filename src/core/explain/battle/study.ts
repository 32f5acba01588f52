/** What the sampler does not count, collected from the logs of a few hundred battles. */
import type { Workplace } from '../../boards/solving'
import { BattleSampler } from '../../combat/play/sampler'
import { compileBattle } from '../../combat/rules/compile/compile'
import type { BattleEvent } from '../../combat/rules/log'
import type { BattleSetup, Sheet } from '../../combat/setup/types'
import { toFloat, type Num } from '../../formula/num'
import { memoize } from '../../memo'
import { StageTally, type Stage } from './stages'
import { Watcher } from './watcher'

const SAMPLES = 500
/** The turns are shown until all but this share of the battles have ended. */
const LONG_TAIL = 0.02

export type Ending = 'win' | 'loss' | 'draw'

/** What one of a fighter's moves, perks or statuses comes to in a battle. */
export interface Deed {
  uses: number
  dealt: number
  healed: number
}

/** Means over the samples. In a gauntlet, all foes of one kind count as one. */
export interface FighterStudy {
  readonly name: string
  readonly isOurs: boolean
  readonly list: string
  readonly id: string
  /** As it walks in: its health, and each of its other numbers that is not 0. */
  readonly numbers: readonly (readonly [name: string, value: number])[]
  /** By its shots and effects, and by the statuses that it put on foes. */
  dealt: number
  taken: number
  /** Of its own side. */
  fallsFirst: number
  readonly deeds: Map<string, Deed>
  /** What one of ours ends with, by the counter's name. */
  readonly counters: Map<string, number>
}

export interface BattleStudy {
  readonly samples: number
  readonly fighters: readonly FighterStudy[]
  /** Each of ours, and then theirs as one: the mean share of health after each turn, from turn 0. Empty for a gauntlet. */
  readonly health: readonly { readonly name: string; readonly shares: readonly number[] }[]
  /** What is left in the end of each supply that ours set out with. */
  readonly supplies: ReadonlyMap<string, number>
  /** Empty but for a gauntlet. The first is how ours set out. */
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

function numbersOf({ maxHealth, usual, defense, armor, stats }: Sheet): FighterStudy['numbers'] {
  const all: [string, Num][] = [
    ['health', maxHealth],
    ['accuracy', usual.accuracy],
    ['defense', defense],
    ['armor', armor],
    ...stats,
  ]
  return all.map(([name, value]) => [name, toFloat(value)] as const).filter(([, value]) => value !== 0)
}

function deedOf({ deeds }: FighterStudy, name: string): Deed {
  return memoize(deeds, name, () => ({ uses: 0, dealt: 0, healed: 0 }))
}

function addSample(means: Map<string, number>, name: string, amount: number): void {
  means.set(name, (means.get(name) ?? 0) + amount / SAMPLES)
}

class Collector {
  readonly fighters = new Map<string, FighterStudy>()
  readonly tally: StageTally
  readonly supplies = new Map<string, number>()
  readonly runs: Run[] = []
  private readonly watcher: Watcher
  private hasLost = { ours: false, theirs: false }

  constructor(private readonly setup: BattleSetup) {
    this.watcher = new Watcher(setup)
    this.tally = new StageTally(setup, this.watcher)
  }

  begin(sample: number): void {
    this.watcher.begin()
    this.hasLost = { ours: false, theirs: false }
    this.runs.push({ sample, ending: 'draw', margin: 0, health: [] })
  }

  finish(): void {
    const { fighters, counters, supplies } = this.watcher
    for (const [name, carried] of this.setup.lineups[0][0].supplies)
      if (carried > 0) addSample(this.supplies, name, supplies.get(name)!)
    fighters.forEach(({ isOurs }, at) => {
      if (!isOurs) return
      const means = this.studyOf(at).counters
      this.setup.rules.counters.forEach(({ name }, index) => addSample(means, name, counters[at][index]))
    })
  }

  readonly log = (event: BattleEvent): void => {
    const { watcher } = this
    watcher.take(event)
    if (this.setup.isGauntlet) this.tally.take(event)
    if (event.kind === 'battle') watcher.fighters.forEach((_, at) => this.studyOf(at))
    else if (event.kind === 'turn' || event.kind === 'end') this.noteHealth()
    if (event.kind === 'end') this.noteEnd(event.result)
    else if (event.kind === 'health') this.noteWound(event)
    else if (event.kind === 'fall') this.noteFall(this.studyOf(event.fighter))
    else if (event.kind === 'move') deedOf(this.studyOf(event.fighter), event.label).uses += 1 / SAMPLES
  }

  private studyOf(at: number): FighterStudy {
    const { name, isOurs, sheet } = this.watcher.fighters[at]
    const isPooled = this.setup.isGauntlet && !isOurs
    return memoize(this.fighters, isPooled ? `${sheet.list} ${sheet.id}` : String(at), () => ({
      name: isPooled ? sheet.name : name,
      isOurs,
      list: sheet.list,
      id: sheet.id,
      numbers: numbersOf(sheet),
      ...{ dealt: 0, taken: 0, fallsFirst: 0 },
      deeds: new Map(),
      counters: new Map(),
    }))
  }

  private noteWound({ fighter, source, label, by }: BattleEvent & { kind: 'health' }): void {
    // A status works through its bearer, but is the doing of whoever put it there.
    const applier = source === fighter ? this.watcher.appliers[fighter].get(label) : undefined
    const [target, cause] = [this.studyOf(fighter), this.studyOf(applier ?? source)]
    if (by > 0) return void (deedOf(cause, label).healed += by / SAMPLES)
    target.taken -= by / SAMPLES
    if (cause.isOurs === target.isOurs) return
    cause.dealt -= by / SAMPLES
    deedOf(cause, label).dealt -= by / SAMPLES
  }

  private noteFall(fallen: FighterStudy): void {
    const side = fallen.isOurs ? 'ours' : 'theirs'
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
    collector.finish()
  }
  const { runs } = collector
  const fighters = [...collector.fighters.values()]
  const ours = fighters.filter(({ isOurs }) => isOurs).map(({ name }) => name)
  return {
    samples: SAMPLES,
    fighters,
    health: setup.isGauntlet ? [] : healthByTurn(runs, [...ours, setup.name]),
    supplies: collector.supplies,
    stages: collector.tally.stages(SAMPLES),
    examples: {
      win: typicalFirst(runs, 'win'),
      loss: typicalFirst(runs, 'loss'),
      draw: typicalFirst(runs, 'draw'),
    },
  }
}
