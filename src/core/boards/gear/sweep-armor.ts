import { groupBy } from '../../collections'
import { DuelSolver } from '../../combat/duel/duel-solver'
import type { SolveOptions } from '../../combat/options'
import type { ScoreFigures } from '../../combat/duel/score'
import type { Estimate } from '../../measures'
import type { Project } from '../../project/resolved'
import { pairingOf, wardrobeFor } from './plan'
import { Race } from './race'
import type { Cell, Solution } from '../cell'
import { figureOf, type GearDetail, type Loadout, type PieceRating, type Ranked, type Rating } from './detail'
import { compareRatings, leadOf, longestLived } from './ties'
import type { Wardrobe } from './wardrobe'

const PUBLISHED_FINALISTS = 5
/** Pieces whose best loadout is this near the weapon's best are sampled further. */
const NEAR_THE_BEST = 0.05

type Findings = Omit<GearDetail, 'ammo' | 'fights'> & {
  readonly method: Solution['method']
  /** Of the best armor. */
  readonly figures: ScoreFigures
  readonly distinct: number
  readonly exact: number
}

/** One weapon against one enemy, over every armor combination. */
export function sweepArmor(project: Project, cell: Cell, options: SolveOptions): Solution<GearDetail> {
  const pairing = pairingOf(project, cell)
  const solver = new DuelSolver(pairing, options)
  const wardrobe = wardrobeFor(pairing)
  const { method, figures, distinct, exact, ...findings } = (
    options.method === 'published' ? published : raced
  )(solver, wardrobe)
  const fights = { total: wardrobe.combinations * solver.terrains.length, distinct, exact }
  const { value, standardError, healthLeft } = findings.best
  return {
    method,
    measures: {
      ...figures,
      win: { value, standardError },
      healthLeft,
      loss: { ...figures.loss, standardError: figures.loss.standardError || standardError },
    },
    detail: { ammo: pairing.ammo?.id ?? null, ...findings, fights },
  }
}

/** The profiles of each class's full sets, and under null all the others. */
function bySet({ profiles }: Wardrobe, indexes: Iterable<number>): Map<string | null, number[]> {
  return groupBy(indexes, (index) => profiles[index].outfit.setClass)
}

function ratingOf({ win, healthLeft }: ScoreFigures): Rating {
  return { ...win, healthLeft }
}

/** One figure for each profile. */
type Lists = Readonly<Record<Ranked, ArrayLike<number>>>

function listsOf(
  ratings: readonly (Rating | undefined)[],
  field: 'value' | 'standardError' = 'value',
): Lists {
  return {
    win: ratings.map((rating) => rating?.[field] ?? 0),
    healthLeft: ratings.map((rating) => rating?.healthLeft[field] ?? 0),
  }
}

function averageOf({ profiles, combinations }: Wardrobe, values: Lists, errors: Lists): Rating {
  const meanOf = (measure: Ranked): Estimate => {
    const [ownValues, ownErrors] = [values[measure], errors[measure]]
    let total = 0
    let variance = 0
    for (let profile = 0; profile < profiles.length; profile++) {
      const weight = profiles[profile].count / combinations
      total += weight * ownValues[profile]
      variance += (weight * ownErrors[profile]) ** 2
    }
    return { value: Math.min(1, total), standardError: Math.sqrt(variance) }
  }
  return { ...meanOf('win'), healthLeft: meanOf('healthLeft') }
}

/** `shown` gives the figure to report for a piece's best profile. */
function ratePieces(
  wardrobe: Wardrobe,
  { win, healthLeft }: Lists,
  shown: (measure: Ranked, profile: number) => number,
): PieceRating[] {
  const isBetter = (a: number, b: number): boolean =>
    leadOf(win[a] - win[b], healthLeft[a] - healthLeft[b]) > 0
  const byHealth = wardrobe.pieceFigures(healthLeft, isBetter)
  return wardrobe.pieceFigures(win).map(({ id, average, bestProfile }, i) => ({
    id,
    average,
    best: shown('win', bestProfile),
    healthLeft: { average: byHealth[i].average, best: shown('healthLeft', byHealth[i].bestProfile) },
  }))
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
  race.firmUpPieces(race.values.win[best], NEAR_THE_BEST)

  const report = (profile: number, sign: 1 | -1 = 1): Loadout => {
    const { outfit } = profiles[profile]
    const rating = race.errors.win[profile] === 0 ? race.rating(profile) : ratingOf(solver.figures(outfit))
    // An exact figure for armor that sampling chose can still be short of the true best, if there is room above it.
    const ofChoice = ({ value, standardError }: Estimate): Estimate => ({
      value,
      standardError: race.isExact
        ? 0
        : standardError || Math.min(solver.options.error, (sign > 0 ? 1 - value : value) / 2),
    })
    const { value, standardError } = ofChoice(rating)
    return { value, standardError, healthLeft: ofChoice(rating.healthLeft), armor: outfit.ids }
  }
  const top = report(best)
  const isOnlyOne = profiles.length === 1
  const values = isOnlyOne ? listsOf([top]) : race.values
  return {
    method: race.isExact ? 'exact' : 'sampled',
    figures: solver.figures(profiles[best].outfit),
    best: top,
    worst: report(worst, -1),
    average: averageOf(wardrobe, values, isOnlyOne ? listsOf([top], 'standardError') : race.errors),
    ...setsAndMixed(new Map(leaders.map(([set, profile]) => [set, report(profile)]))),
    // Measured down from the best, so that the luck of the duels that chose it cancels out.
    pieces: ratePieces(wardrobe, values, (measure, profile) => {
      const own = race.values[measure]
      if (race.isExact) return own[profile]
      return Math.max(0, figureOf(top, measure).value - Math.max(0, own[best] - own[profile]))
    }),
    distinct: race.distinctFights,
    exact: race.exactFights,
  }
}

function published(solver: DuelSolver, wardrobe: Wardrobe): Findings {
  const { profiles } = wardrobe
  const first = profiles.map(({ outfit }) => ratingOf(solver.publishedFigures(outfit, 'first')))
  const ranked = [...profiles.keys()].sort((a, b) => compareRatings(first[b], first[a]))
  const finalists = ranked.filter(
    (profile, place) => place < PUBLISHED_FINALISTS || profiles[profile].outfit.setClass !== null,
  )
  const second = new Map(finalists.map((profile) => [profile, solver.figures(profiles[profile].outfit)]))
  const final = profiles.map((_, profile) =>
    second.has(profile) ? ratingOf(second.get(profile)!) : undefined,
  )
  const loadout = (profile: number): Loadout => ({
    ...(final[profile] ?? first[profile]),
    armor: profiles[profile].outfit.ids,
  })
  const leader = (group: readonly number[], sign: 1 | -1 = 1): number => {
    const lead = (a: number, b: number): number =>
      sign * compareRatings(final[a] ?? first[a], final[b] ?? first[b])
    const front = group.reduce((a, b) => (lead(b, a) > 0 ? b : a))
    const tied = group.filter((profile) => lead(profile, front) === 0)
    return longestLived(tied, sign, (profile) => solver.survival(profiles[profile].outfit, true))
  }

  const best = leader(finalists)
  const [finals, firsts] = [listsOf(final), listsOf(first)]
  const bests = ratePieces(wardrobe, finals, (measure, profile) => finals[measure][profile])
  return {
    method: 'published',
    figures: second.get(best)!,
    best: loadout(best),
    worst: loadout(leader(ranked, -1)),
    average: averageOf(wardrobe, firsts, listsOf(first, 'standardError')),
    ...setsAndMixed(
      new Map([...bySet(wardrobe, finalists)].map(([set, group]) => [set, loadout(leader(group))])),
    ),
    pieces: ratePieces(wardrobe, firsts, () => 0).map((piece, i) => ({
      ...piece,
      best: bests[i].best,
      healthLeft: { ...piece.healthLeft, best: bests[i].healthLeft.best },
    })),
    distinct: new Set(profiles.flatMap(({ outfit }) => solver.fights(outfit).map(({ key }) => key))).size,
    exact: 0,
  }
}
