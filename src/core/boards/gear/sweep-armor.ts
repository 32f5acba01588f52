import { weightedEstimate } from '../../combat/duel/course'
import { DuelSolver } from '../../combat/duel/duel-solver'
import type { SolveOptions } from '../../combat/options'
import type { Estimate } from '../../measures'
import { memoize } from '../../memo'
import type { Project } from '../../project/resolved'
import { pairingOf, wardrobeFor } from './plan'
import { Race } from './race'
import type { Cell, Solution } from '../cell'
import type { GearDetail, Loadout } from './detail'
import type { Wardrobe } from './wardrobe'

const PUBLISHED_FINALISTS = 5
/** Pieces whose best loadout is this near the weapon's best are sampled further. */
const NEAR_THE_BEST = 0.05

type Findings = Omit<GearDetail, 'ammo' | 'fights'> & {
  readonly method: Solution['method']
  readonly distinct: number
  readonly exact: number
}

/** One weapon against one enemy, over every armor combination. */
export function sweepArmor(project: Project, cell: Cell, options: SolveOptions): Solution<GearDetail> {
  const pairing = pairingOf(project, cell)
  const solver = new DuelSolver(pairing, options)
  const wardrobe = wardrobeFor(pairing)
  const { method, distinct, exact, ...findings } = (options.method === 'published' ? published : raced)(
    solver,
    wardrobe,
  )
  const fights = { total: wardrobe.combinations * solver.terrains.length, distinct, exact }
  const { value, standardError } = findings.best
  return {
    method,
    measures: { win: { value, standardError } },
    detail: { ammo: pairing.ammo?.id ?? null, ...findings, fights },
  }
}

/** The profiles of each class's full sets, and under null all the others. */
function bySet({ profiles }: Wardrobe, indexes: Iterable<number>): Map<string | null, number[]> {
  const groups = new Map<string | null, number[]>()
  for (const index of indexes) memoize(groups, profiles[index].outfit.setClass, () => []).push(index)
  return groups
}

function averageOf(
  { profiles, combinations }: Wardrobe,
  estimateAt: (profile: number) => Estimate,
): Estimate {
  return weightedEstimate(
    profiles.map((_, profile) => estimateAt(profile)),
    profiles.map(({ count }) => count / combinations),
  )
}

function setsAndMixed(leaders: Map<string | null, Loadout>): Pick<GearDetail, 'sets' | 'bestMixed'> {
  const sets = [...leaders].flatMap(([armorClass, loadout]) =>
    armorClass === null ? [] : { armorClass, ...loadout },
  )
  return { sets, bestMixed: leaders.get(null) ?? null }
}

function raced(solver: DuelSolver, wardrobe: Wardrobe): Findings {
  const { profiles } = wardrobe
  const race = new Race(solver, wardrobe)
  const all = [...profiles.keys()]
  const best = race.leader(all)
  const groups = [...bySet(wardrobe, all)]
  const leaders = groups.map(
    ([set, group]) => [set, group.includes(best) ? best : race.leader(group)] as const,
  )
  const worst = race.leader(all, -1)
  race.firmUpPieces(race.values[best], NEAR_THE_BEST)

  const report = (profile: number, sign: 1 | -1 = 1): Loadout => {
    const { outfit } = profiles[profile]
    const { value, standardError } = race.errors[profile] === 0 ? race.estimate(profile) : solver.win(outfit)
    // An exact figure for armor that sampling chose can still be short of the true best, if there is room above it.
    const ofChoice = race.isExact ? 0 : Math.min(solver.options.error, (sign > 0 ? 1 - value : value) / 2)
    return { value, standardError: standardError || ofChoice, armor: outfit.ids }
  }
  const top = report(best)
  const isOnlyOne = profiles.length === 1
  return {
    method: race.isExact ? 'exact' : 'sampled',
    best: top,
    worst: report(worst, -1),
    average: averageOf(wardrobe, (profile) => (isOnlyOne ? top : race.estimate(profile))),
    ...setsAndMixed(new Map(leaders.map(([set, profile]) => [set, report(profile)]))),
    // Measured down from the best, so that the luck of the duels that chose it cancels out.
    pieces: wardrobe
      .pieceFigures(isOnlyOne ? [top.value] : race.values)
      .map(({ id, average, bestProfile }) => ({
        id,
        average,
        best: race.isExact
          ? race.values[bestProfile]
          : top.value - Math.max(0, race.values[best] - race.values[bestProfile]),
      })),
    distinct: race.distinctFights,
    exact: race.exactFights,
  }
}

function published(solver: DuelSolver, wardrobe: Wardrobe): Findings {
  const { profiles } = wardrobe
  const first = profiles.map(({ outfit }) => solver.publishedWin(outfit, 'first'))
  const ranked = [...profiles.keys()].sort((a, b) => first[b].value - first[a].value)
  const finalists = ranked.filter(
    (profile, place) => place < PUBLISHED_FINALISTS || profiles[profile].outfit.setClass !== null,
  )
  const second = new Map(
    finalists.map((profile) => [profile, solver.publishedWin(profiles[profile].outfit, 'second')]),
  )
  const loadout = (profile: number): Loadout => ({
    ...(second.get(profile) ?? first[profile]),
    armor: profiles[profile].outfit.ids,
  })
  const highest = (group: readonly number[]): Loadout =>
    group.map(loadout).reduce((a, b) => (b.value > a.value ? b : a))

  const finalValues = profiles.map((_, profile) => second.get(profile)?.value ?? 0)
  const bests = wardrobe.pieceFigures(finalValues)
  return {
    method: 'published',
    best: highest(finalists),
    worst: ranked.map(loadout).reduce((a, b) => (b.value < a.value ? b : a)),
    average: averageOf(wardrobe, (profile) => first[profile]),
    ...setsAndMixed(new Map([...bySet(wardrobe, finalists)].map(([set, group]) => [set, highest(group)]))),
    pieces: wardrobe
      .pieceFigures(first.map(({ value }) => value))
      .map(({ id, average }, i) => ({ id, average, best: finalValues[bests[i].bestProfile] })),
    distinct: new Set(profiles.flatMap(({ outfit }) => solver.fights(outfit).map(({ key }) => key))).size,
    exact: 0,
  }
}
