/** What can be attributed: a cell's value, or the number behind a verdict. Each is asked of many mixtures. */
import type { SolveOptions } from '../combat/options'
import { type Estimate, type Measure, measureInfo } from '../measures'
import { memoize } from '../memo'
import type { Project, Thresholds } from '../project/resolved'
import { lookCloser } from '../boards/gear/closer-look'
import { pairsInDoubt } from '../sweep/doubt'
import { measureCell } from '../boards/gear/measure'
import { sweepPair } from '../boards/gear/sweep-armor'
import { pairKey, pairsOf } from '../boards/gear/plan'
import type { Pair, PairResult, Standing, TierReport } from '../boards/gear/detail'
import type { ArmorChoice } from '../boards/gear/detail'
import { judgeTier } from '../sweep/verdicts'
import type { Focus } from './mixtures'
import type { VerdictSubject } from './verdict-changes'

export interface CellSubject extends Pair {
  readonly measure: Measure
  readonly armor: ArmorChoice
}

export interface Gauge {
  readonly label: string
  /** Whose units it has. */
  readonly measure: Measure
  /** Null where the project does not have the subject. */
  read(project: Project): Promise<Estimate | null>
}

/** Solves each distinct matchup once, however many mixtures share it. */
export class Solver {
  private readonly solved = new Map<string, PairResult>()

  constructor(
    readonly options: SolveOptions,
    readonly checkpoint: () => Promise<void>,
  ) {}

  pairsIn(project: Project, tier: number, { weapons, enemies }: Focus): Pair[] {
    const found = project.tiers.find((one) => one.tier === tier)
    const pairs = found ? pairsOf(found) : []
    return pairs.filter(({ weapon, enemy }) => (weapons ?? weapon) === weapon && (enemies ?? enemy) === enemy)
  }

  async solve(project: Project, pairs: readonly Pair[]): Promise<PairResult[]> {
    const results: PairResult[] = []
    for (const pair of pairs) {
      await this.checkpoint()
      results.push(this.once('', project, pair, () => sweepPair(project, pair, this.options)))
    }
    return results
  }

  async judge(project: Project, tier: number): Promise<TierReport> {
    const results = await this.solve(project, this.pairsIn(project, tier, {}))
    const doubted = new Set(pairsInDoubt(results, project.thresholds, this.options))
    const settled = results.map((result) =>
      doubted.has(result)
        ? this.once('closer', project, result, () => lookCloser(project, result, this.options))
        : result,
    )
    return judgeTier(tier, settled, project.thresholds)
  }

  private once(step: string, project: Project, pair: Pair, solve: () => PairResult): PairResult {
    const key = step + pairKey(project, pair, this.options)
    const result = memoize(this.solved, key, solve)
    return { ...result, tier: pair.tier, weapon: pair.weapon, enemy: pair.enemy }
  }
}

export function focusOf(subject: CellSubject | VerdictSubject): Focus {
  if ('weapon' in subject) return { weapons: subject.weapon, enemies: subject.enemy }
  return subject.list === 'enemies' ? { enemies: subject.id } : {}
}

export function cellGauge(subject: CellSubject, solver: Solver): Gauge {
  const { tier, measure, armor } = subject
  return {
    label: measureInfo(measure).label,
    measure,
    async read(project): Promise<Estimate | null> {
      const [result] = await solver.solve(project, solver.pairsIn(project, tier, focusOf(subject)))
      return result ? measureCell(project, result, measure, armor, solver.options) : null
    },
  }
}

type Reading = (project: Project) => Promise<number | null>

const highest = (wins: readonly number[]): number => wins.reduce((most, win) => Math.max(most, win), 0)

function standingShare(subject: VerdictSubject, count: 'amongBest' | 'farBehind', solver: Solver): Reading {
  return async (project) => {
    const report = await solver.judge(project, subject.tier)
    const standings: readonly Standing[] = subject.list === 'weapons' ? report.weapons : report.armorClasses
    return (
      (standings.find(({ id }) => id === subject.id)?.[count] ?? 0) / (report.summary.realChoiceEnemies || 1)
    )
  }
}

function againstEnemy(
  subject: VerdictSubject,
  solver: Solver,
  read: (pairs: PairResult[]) => number,
): Reading {
  return async (project) => {
    const pairs = await solver.solve(project, solver.pairsIn(project, subject.tier, focusOf(subject)))
    return pairs.length > 0 ? read(pairs) : null
  }
}

/** The conditions that make up a verdict: each a number, and the threshold that it is held against. */
function conditionsOf(subject: VerdictSubject, solver: Solver): [string, Reading, keyof Thresholds][] {
  const top = (pairs: PairResult[]): number => highest(pairs.map(({ best }) => best.value))
  const amongBest = [
    'Enemies against which it is among the best',
    standingShare(subject, 'amongBest', solver),
  ] as const
  switch (subject.verdict) {
    case 'dominant':
      return [[...amongBest, 'dominant']]
    case 'almostNever':
      return [
        [...amongBest, 'almostNever'],
        [
          'Enemies against which it is far behind',
          standingShare(subject, 'farBehind', solver),
          'mostlyBehind',
        ],
      ]
    case 'realChoice': {
      const lead = (pairs: PairResult[]): number => highest(pairs.map(({ best }) => top(pairs) - best.value))
      return [
        ["The best weapon's win rate", againstEnemy(subject, solver, top), 'beatable'],
        ["The best weapon's lead over the worst", againstEnemy(subject, solver, lead), 'tolerance'],
      ]
    }
    case 'mixingBeatsSet': {
      const lead = (pairs: PairResult[]): number =>
        highest(pairs.map(({ bestMixed }) => bestMixed?.value ?? 0)) -
        highest(pairs.flatMap(({ sets }) => sets.map(({ value }) => value)))
      return [["Mixed armor's lead over the best set", againstEnemy(subject, solver, lead), 'tolerance']]
    }
  }
}

/** The number that crossed its threshold. A threshold that moved counts as that number moving the other way. */
export async function verdictGauge(
  subject: VerdictSubject,
  solver: Solver,
  { before, after }: { readonly before: Project; readonly after: Project },
): Promise<Gauge> {
  const gauges = conditionsOf(subject, solver).map(([label, reading, threshold]) => ({
    label,
    measure: 'win' as const,
    line: after.thresholds[threshold],
    async read(project: Project): Promise<Estimate | null> {
      const value = await reading(project)
      const moved = after.thresholds[threshold] - project.thresholds[threshold]
      return value === null ? null : { value: value + moved, standardError: 0 }
    },
  }))
  for (const gauge of gauges) {
    const [was, now] = [await gauge.read(before), await gauge.read(after)]
    if (Math.sign((was?.value ?? 0) - gauge.line) !== Math.sign((now?.value ?? 0) - gauge.line)) return gauge
  }
  return gauges[0]
}
