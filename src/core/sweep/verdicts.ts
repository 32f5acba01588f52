import { mean, ROUNDING, sumOf } from '../arithmetic'
import { memoize } from '../memo'
import type { Thresholds } from '../project/resolved'
import {
  contestsOf,
  highest,
  judged,
  leadsByAtLeast,
  leadsByMore,
  placingOf,
  type Contest,
  type Placing,
  type Ruling,
} from './margins'
import type { PairResult, Standing, TierReport } from './results'

/** A weapon's or armor class's standing, and the lists that it goes on. */
interface Judgement {
  readonly standing: Standing
  readonly isDominant: boolean
  readonly isAlmostNever: boolean
}

/** The verdicts on a whole tier. `pairs` has every weapon against every enemy. */
export function judgeTier(tier: number, pairs: readonly PairResult[], thresholds: Thresholds): TierReport {
  const contests = contestsOf(pairs, thresholds)
  const weapons = judgeWeapons(contests, thresholds)
  const armorClasses = judgeArmorClasses(contests, thresholds)
  const realChoiceEnemies = contests.filter(({ realChoice }) => realChoice.holds).length
  const listed = (list: 'isDominant' | 'isAlmostNever'): TierReport['summary']['dominant'] => {
    const ids = (rows: readonly Judgement[]): string[] =>
      rows.filter((row) => row[list]).map(({ standing }) => standing.id)
    return { weapons: ids(weapons), armorClasses: ids(armorClasses) }
  }
  const count = (field: keyof PairResult['fights']): number => sumOf(pairs.map(({ fights }) => fights[field]))
  return {
    tier,
    fights: { total: count('total'), distinct: count('distinct'), exact: count('exact') },
    cells: pairs.map(({ weapon, enemy, best, method, ammo }) => ({
      weapon,
      enemy,
      win: best.value,
      standardError: best.standardError,
      method,
      armor: best.armor,
      ammo,
    })),
    enemies: contests.map((contest) => judgeEnemy(contest, thresholds)),
    weapons: weapons.map(({ standing }) => standing),
    armorClasses: armorClasses.map(({ standing }) => standing),
    pieces: judgePieces(contests, thresholds),
    summary: {
      dominant: listed('isDominant'),
      almostNever: listed('isAlmostNever'),
      realChoiceEnemies,
      reason: realChoiceEnemies > 0 ? null : whyNoChoice(contests),
    },
  }
}

function whyNoChoice(contests: readonly Contest[]): string {
  if (contests.length === 0) return 'The tier needs at least one weapon and one enemy.'
  if (contests[0].pairs.length === 1) return 'The tier has only one weapon, so no enemy offers a real choice.'
  if (contests.every(({ beatable }) => !beatable.holds))
    return 'No weapon beats any enemy often enough for the choice to matter.'
  return 'No enemy offers a real choice: against each, either no weapon wins or all do about equally well.'
}

function judgeEnemy(
  { enemy, pairs, realChoice }: Contest,
  { tolerance }: Thresholds,
): TierReport['enemies'][number] {
  const sets = pairs.flatMap((pair) => pair.sets)
  const mixed = pairs.flatMap(({ bestMixed }) => bestMixed ?? [])
  const mixing =
    sets.length > 0 && mixed.length > 0 ? leadsByMore(highest(mixed), highest(sets), tolerance) : null
  const shown = pairs.reduce((best, next) => (next.best.value > best.best.value ? next : best))
  return {
    id: enemy,
    best: shown.best.value,
    bestWeapon: shown.weapon,
    realChoice: realChoice.holds,
    mixingBeatsSet: mixing?.holds ?? false,
    inDoubt: realChoice.inDoubt || (mixing?.inDoubt ?? false),
  }
}

function judgeWeapons(
  contests: readonly Contest[],
  thresholds: Thresholds,
): (Judgement & { standing: TierReport['weapons'][number] })[] {
  const onlyBest = new Map<string, number>()
  for (const { pairs, leader, top, realChoice } of contests) {
    const isAlone = pairs.every(
      (pair) => pair === leader || leadsByAtLeast(top, judged(pair), thresholds.tolerance).holds,
    )
    if (realChoice.holds && isAlone) onlyBest.set(leader.weapon, (onlyBest.get(leader.weapon) ?? 0) + 1)
  }
  const rows = new Map<string, { pair: PairResult; contest: Contest }[]>()
  for (const contest of contests)
    for (const pair of contest.pairs) memoize(rows, pair.weapon, () => []).push({ pair, contest })
  return [...rows].map(([id, list]) => {
    const placings = list.map(({ pair, contest }) => ({
      ...placingOf(judged(pair), contest, thresholds),
      counts: contest.realChoice,
    }))
    const { standing, ...lists } = judge(id, placings, thresholds, thresholds.mostlyBehind)
    return {
      ...lists,
      standing: {
        ...standing,
        average: mean(list.map(({ pair }) => pair.best.value)),
        onlyBest: onlyBest.get(id) ?? 0,
      },
    }
  })
}

function judgeArmorClasses(
  contests: readonly Contest[],
  thresholds: Thresholds,
): (Judgement & { standing: TierReport['armorClasses'][number] })[] {
  const ids = (contests[0]?.pairs[0].sets ?? []).map(({ armorClass }) => armorClass)
  return ids.map((id) => {
    const sets = contests.map(({ pairs }) =>
      pairs.flatMap((pair) => pair.sets.filter(({ armorClass }) => armorClass === id)),
    )
    const placings = contests.map((contest, i) => ({
      ...placingOf(highest(sets[i]), contest, thresholds),
      counts: contest.realChoice,
    }))
    const { standing, isDominant, isAlmostNever } = judge(id, placings, thresholds, 0)
    const hasRivals = ids.length > 1
    return {
      isDominant: hasRivals && isDominant,
      isAlmostNever: hasRivals && isAlmostNever,
      standing: {
        ...standing,
        inDoubt: hasRivals && standing.inDoubt,
        allWeaponsAveraged: mean(sets.map((list) => mean(list.map(({ value }) => value)))),
        withBestWeapon: mean(sets.map((list) => highest(list).value)),
      },
    }
  })
}

/** `counts` says whether the enemy offers a real choice. */
function judge(
  id: string,
  placings: readonly (Placing & { counts: Ruling })[],
  thresholds: Thresholds,
  mostlyBehind: number,
): Judgement {
  // A lean of 1 settles every doubt in the item's favour, and −1 against it.
  const tally = (
    lean: -1 | 0 | 1,
  ): Omit<Judgement, 'standing'> & Pick<Standing, 'amongBest' | 'farBehind'> => {
    const goes = ({ holds, inDoubt }: Ruling, favour: number): boolean =>
      inDoubt && favour !== 0 ? favour > 0 : holds
    const counted = placings.filter(({ counts, amongBest }) =>
      goes(counts, goes(amongBest, lean) ? lean : -lean),
    )
    const amongBest = counted.filter((placing) => goes(placing.amongBest, lean)).length
    const farBehind = counted.filter((placing) => goes(placing.farBehind, -lean)).length
    const isDominant = amongBest / counted.length >= thresholds.dominant - ROUNDING
    const isAlmostNever =
      amongBest / counted.length <= thresholds.almostNever + ROUNDING &&
      farBehind / counted.length >= mostlyBehind - ROUNDING
    return { amongBest, farBehind, isDominant, isAlmostNever }
  }
  const { amongBest, farBehind, isDominant, isAlmostNever } = tally(0)
  const inDoubt = [tally(1), tally(-1)].some(
    (lean) => lean.isDominant !== isDominant || lean.isAlmostNever !== isAlmostNever,
  )
  return { standing: { id, amongBest, farBehind, inDoubt }, isDominant, isAlmostNever }
}

function judgePieces(contests: readonly Contest[], { tolerance }: Thresholds): TierReport['pieces'] {
  return (contests[0]?.pairs[0].pieces ?? []).map(({ id }, index) => ({
    id,
    average: mean(contests.flatMap(({ pairs }) => pairs.map(({ pieces }) => pieces[index].average))),
    inBestLoadout: contests.filter(
      ({ pairs, top, beatable }) =>
        beatable.holds && pairs.some(({ pieces }) => pieces[index].best >= top.value - tolerance - ROUNDING),
    ).length,
  }))
}
