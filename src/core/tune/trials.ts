/** Results for versions of a game that differ in a few numbers, solving only what a change touches. */
import { LRUCache } from 'lru-cache'
import type { SolveOptions } from '../combat/options'
import type { Measure } from '../measures'
import { memoize } from '../memo'
import type { Path } from '../problem'
import { valueAt } from '../project/edits'
import type { Project, Row } from '../project/resolved'
import { tierIn } from '../project/tiers'
import { lookCloser } from '../boards/gear/closer-look'
import { pairsInDoubt } from '../sweep/doubt'
import { measureCell } from '../boards/gear/measure'
import { sweepPair } from '../boards/gear/sweep-armor'
import { checkTierSize, pairKey, pairsOf } from '../boards/gear/plan'
import type { Pair, PairResult } from '../boards/gear/detail'
import type { ArmorChoice } from '../boards/gear/detail'
import { judgeTier } from '../sweep/verdicts'
import { resolveChanged } from './changed-game'
import type { JudgedTier, Results } from './goals/outcome'
import type { Game } from './goals/plan'
import { requireKnob, settingChanges } from './numbers/knob'

export interface Workplace {
  readonly options: SolveOptions
  /** Throws once the work is cancelled. */
  readonly checkpoint: () => Promise<void>
}

/** One version of the game. It throws an `InputError` where its numbers put a row in error. */
export interface Trial extends Results {
  project(): Project
  solve(pair: Pair): Promise<PairResult>
}

interface Solved {
  readonly key: string
  readonly result: PairResult
}

/** By `pairKey`, so they hold from one job to the next. */
const pairResults = new LRUCache<string, PairResult>({ max: 30_000 })
const measures = new LRUCache<string, { readonly value: number | null }>({ max: 60_000 })

function cached(key: string, pair: Pair, solve: () => PairResult): PairResult {
  return { ...memoize(pairResults, key, solve), tier: pair.tier, weapon: pair.weapon, enemy: pair.enemy }
}

export function solveCached(project: Project, pair: Pair, options: SolveOptions): Solved {
  const key = pairKey(project, pair, options)
  return { key, result: cached(key, pair, () => sweepPair(project, pair, options)) }
}

/** `project` is only called for where the answer is not known. */
export function measureCached(
  project: () => Project,
  { key, result }: Solved,
  { measure, armor, options }: { measure: Measure; armor: ArmorChoice; options: SolveOptions },
): number | null {
  const id = key + JSON.stringify([measure, armor])
  return memoize(measures, id, () => ({
    value: measureCell(project(), result, measure, armor, options)?.value ?? null,
  })).value
}

/** Takes in results that a sweep already has. */
export function seedResults(project: Project, results: readonly PairResult[], options: SolveOptions): void {
  // A closer look belongs to one tier's verdicts, and a trial takes its own.
  for (const result of results)
    pairResults.set(pairKey(project, result, options), { ...result, closerLook: undefined })
}

/** False only where the number cannot matter to the pair. In any doubt, `pairKey` decides. */
function reachOf({ document, project }: Game, path: Path): (pair: Pair) => boolean {
  const id = valueAt(document, [...path.slice(0, 2), 'id'])
  const isIn = (rows: readonly Row[] = []): boolean => rows.some((row) => row.id === id)
  if (path[0] === 'weapons') return ({ weapon }) => weapon === id
  if (path[0] === 'enemies') return ({ enemy }) => enemy === id
  if (path[0] === 'armor') return ({ tier }) => isIn(tierIn(project, tier).armor)
  if (path[0] !== 'ammo') return () => true
  return ({ tier, weapon }) => isIn(tierIn(project, tier).weapons.find((each) => each.id === weapon)?.ammo)
}

export class Trials {
  /** The numbers as they stand. */
  readonly origin: readonly number[]
  /** Pairs looked up by their content so far. It is the same on every run, whatever the caches held. */
  effort = 0
  private readonly reaches: readonly ((pair: Pair) => boolean)[]
  /** For each pair: which numbers reach it, and its results by their values. */
  private readonly cells = new Map<string, { reaching: number[]; results: Map<string, Solved> }>()
  private readonly sized = new Set<number>()
  private readonly verdicts = new LRUCache<string, JudgedTier>({ max: 200 })

  constructor(
    readonly game: Game,
    private readonly paths: readonly Path[],
    private readonly workplace: Workplace,
  ) {
    this.origin = paths.map((path) => requireKnob(game.document, path).value)
    this.reaches = paths.map((path) => reachOf(game, path))
  }

  /** The positions of the numbers that may matter to any of these pairs. */
  reaching(pairs: readonly Pair[]): number[] {
    return this.reaches.flatMap((reaches, index) => (pairs.some(reaches) ? [index] : []))
  }

  at(values: readonly number[]): Trial {
    let resolved: Project | undefined
    const project = (): Project => (resolved ??= this.resolve(values))
    const solved = async (pair: Pair): Promise<Solved> => {
      const { reaching, results } = this.cell(pair)
      const setting = reaching.map((index) => values[index]).join()
      if (!results.has(setting)) {
        await this.workplace.checkpoint()
        results.set(setting, solveCached(project(), pair, this.workplace.options))
        this.effort++
      }
      return results.get(setting)!
    }
    const solveAll = async (pairs: readonly Pair[]): Promise<Solved[]> => {
      const all: Solved[] = []
      for (const pair of pairs) all.push(await solved(pair))
      return all
    }
    return {
      project,
      solve: async (pair) => (await solved(pair)).result,
      measure: async (pairs, measure, armor) => this.measure(project, await solveAll(pairs), measure, armor),
      verdicts: async (tier) => {
        const whole = tierIn(this.game.project, tier)
        if (!this.sized.has(tier)) checkTierSize(this.game.project, whole)
        this.sized.add(tier)
        return this.judge(project, tier, await solveAll(pairsOf(whole)))
      },
    }
  }

  private cell(pair: Pair): { reaching: number[]; results: Map<string, Solved> } {
    const id = `${pair.tier} ${pair.weapon.length} ${pair.weapon} ${pair.enemy}`
    return memoize(this.cells, id, () => ({ reaching: this.reaching([pair]), results: new Map() }))
  }

  private resolve(values: readonly number[]): Project {
    const { game } = this
    const changes = settingChanges(
      game.document,
      this.paths.map((path, index) => ({ path, value: values[index] })),
    )
    return changes.length === 0 ? game.project : resolveChanged(game, changes)
  }

  private async measure(
    project: () => Project,
    solved: readonly Solved[],
    measure: Measure,
    armor: ArmorChoice,
  ): Promise<(number | null)[]> {
    if (measure === 'win' && armor.kind === 'best') return solved.map(({ result }) => result.best.value)
    const values: (number | null)[] = []
    for (const each of solved) {
      await this.workplace.checkpoint()
      values.push(measureCached(project, each, { measure, armor, options: this.workplace.options }))
    }
    return values
  }

  private async judge(project: () => Project, tier: number, solved: readonly Solved[]): Promise<JudgedTier> {
    const [{ thresholds }, { options, checkpoint }] = [this.game.project, this.workplace]
    const id = `${tier} ${solved.map(({ key }) => key).join()}`
    if (!this.verdicts.has(id)) {
      const pairs = solved.map(({ result }) => result)
      for (const doubtful of pairsInDoubt(pairs, thresholds, options)) {
        await checkpoint()
        const index = pairs.indexOf(doubtful)
        pairs[index] = cached(`${solved[index].key} closer`, doubtful, () =>
          lookCloser(project(), doubtful, options),
        )
      }
      this.verdicts.set(id, { pairs, report: judgeTier(tier, pairs, thresholds) })
    }
    return this.verdicts.get(id)!
  }
}
