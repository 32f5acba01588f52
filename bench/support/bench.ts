import type { Method } from '../../src/core/combat/options'
import type { TierReport } from '../../src/core/sweep/results'
import { CLI } from '../../tests/support/cli'
import { readJson, scratchProject } from '../../tests/support/files'
import { sharedPath } from '../../tests/support/shared'
import { atLeast, atMost, figure, type Figure } from './figures'
import { benchmarkTier, perkFlags, type Game, type Perks } from './games'
import { referenceScript, timeProgram, type Timed } from './process'

/** The default export of each file in rows/. */
export interface Row {
  readonly title: string
  measure(bench: Bench): Figure[] | Promise<Figure[]>
}

export interface Settings {
  readonly runs: number
  readonly every: number
}

/** Both scaled up to the whole tier. */
interface Baseline {
  readonly seconds: number
  readonly duels: number
}

/** Measurements that several rows share. Each is taken once. */
export class Bench {
  private readonly baselines = new Map<Perks, Baseline>()
  private readonly sweeps = new Map<string, Timed<TierReport>>()

  constructor(readonly settings: Settings) {}

  baseline(perks: Perks): Baseline {
    const flags = [...perkFlags(perks), `--every=${this.settings.every}`]
    if (!this.baselines.has(perks)) this.baselines.set(perks, referenceScript('published_baseline.py', flags))
    return this.baselines.get(perks)!
  }

  /** A cold `counterweight run` of a game with one tier. */
  sweep(game: Game, method: Method, jobs: number = 2): Timed<TierReport> {
    const key = JSON.stringify([game, method, jobs])
    if (!this.sweeps.has(key)) {
      const args = [CLI, 'run', scratchProject(game), `--method=${method}`, `--jobs=${jobs}`, '--json']
      const timed = timeProgram<{ tiers: TierReport[] }>(args, this.settings.runs)
      this.sweeps.set(key, { ...timed, output: timed.output.tiers[0] })
    }
    return this.sweeps.get(key)!
  }

  /** The benchmark tier with every fight exact, held against the baseline and the reference answers. */
  exactAgainstBaseline(perks: Perks, timesFaster: number): Figure[] {
    const { seconds, megabytes, output } = this.sweep(benchmarkTier(perks), 'exact')
    const baseline = this.baseline(perks)
    return [
      figure('sweep', seconds, 's'),
      figure('baseline', baseline.seconds, 's'),
      atLeast('faster than the baseline', baseline.seconds / seconds, timesFaster, '×'),
      atLeast('distinct fights solved exactly', output.fights.exact, output.fights.distinct),
      ...agreement(output, perks),
      atMost('peak memory', megabytes, 500, 'MB'),
    ]
  }
}

/** How many cells match the reference answers, and which do not. A missing cell differs by NaN. */
function agreement({ cells }: TierReport, perks: Perks): Figure[] {
  const expected: Record<string, Record<string, number>> = readJson(
    sharedPath('bench', `expected-${perks}.json`),
  )
  const differences = Object.entries(expected).flatMap(([weapon, wins]) =>
    Object.entries(wins).map(([enemy, win]) => {
      const cell = cells.find((each) => each.weapon === weapon && each.enemy === enemy)
      return { name: `${weapon} against ${enemy}`, by: Math.abs((cell?.win ?? NaN) - win) }
    }),
  )
  const apart = differences.filter(({ by }) => !(by <= 1e-8))
  return [
    atLeast('cells within 1e-8 of the reference', differences.length - apart.length, differences.length),
    ...apart.map(({ name, by }) => figure(`  ${name} differs by`, by)),
  ]
}

export function largestError({ cells }: TierReport): number {
  return Math.max(...cells.map(({ standardError }) => standardError))
}
