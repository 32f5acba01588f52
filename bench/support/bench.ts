import type { Method } from '../../src/core/combat/options'
import type { TierReport } from '../../src/core/boards/gear/report'
import { CLI } from '../../tests/support/cli'
import { readJson, scratchProject } from '../../tests/support/files'
import { sharedPath } from '../../tests/support/shared'
import { atLeast, atMost, figure, median, type Figure } from './figures'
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

/** The ways of measuring that several rows share. */
export class Bench {
  constructor(readonly settings: Settings) {}

  /** Takes turns with the baseline, so that a machine whose speed drifts treats both alike. */
  besideBaseline<Output>(perks: Perks, args: readonly string[]): { ours: Timed<Output>; baseline: Baseline } {
    const flags = [...perkFlags(perks), `--every=${this.settings.every}`]
    const baselines: Baseline[] = []
    const ours = timeProgram<Output>(args, this.settings.runs, () =>
      baselines.push(referenceScript('published_baseline.py', flags)),
    )
    return { ours, baseline: { ...baselines[0], seconds: median(baselines.map(({ seconds }) => seconds)) } }
  }

  /** A cold `counterweight run` of a game with one tier. */
  sweep(game: Game, method: Method, jobs: number = 2): Timed<TierReport> {
    return ofOneTier(timeProgram(runArguments(game, method, jobs), this.settings.runs))
  }

  /** Several such runs, given by their arguments. They take turns, for the sake of their ratios. */
  inTurns(programs: readonly (readonly string[])[]): Timed<TierReport>[] {
    const rounds = Array.from({ length: this.settings.runs }, () =>
      programs.map((args) => timeProgram<Swept>(args, 1)),
    )
    return programs.map((_, i) => ({
      ...ofOneTier(rounds[0][i]),
      seconds: median(rounds.map((round) => round[i].seconds)),
      megabytes: Math.max(...rounds.map((round) => round[i].megabytes)),
    }))
  }

  /** The benchmark tier, cold. */
  sweepBesideBaseline(perks: Perks, method: Method): Timed<TierReport> & { baseline: Baseline } {
    const { ours, baseline } = this.besideBaseline<Swept>(
      perks,
      runArguments(benchmarkTier(perks), method, 2),
    )
    return { ...ofOneTier(ours), baseline }
  }

  /** The benchmark tier with every fight exact, held against the baseline and the reference answers. */
  exactAgainstBaseline(perks: Perks, timesFaster: number): Figure[] {
    const { seconds, megabytes, output, baseline } = this.sweepBesideBaseline(perks, 'exact')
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

interface Swept {
  readonly tiers: readonly TierReport[]
}

export function runArguments(game: Game, method: Method, jobs: number): string[] {
  return [CLI, 'run', scratchProject(game), `--method=${method}`, `--jobs=${jobs}`, '--json']
}

function ofOneTier(timed: Timed<Swept>): Timed<TierReport> {
  return { ...timed, output: timed.output.tiers[0] }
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
