/** The sweep's results, row by row, as the editors show them beside the numbers. */
import { ROUNDING } from '../arithmetic'
import type { Thresholds } from '../project/resolved'
import type { PairResult, Standing, TierReport } from '../boards/gear/detail'

export interface RowStanding {
  /** The player's mean win chance with the row, or against it. Null for ammunition that nothing loads. */
  readonly average: number | null
  readonly verdict: string
  /** Not neutral where a designer would want to act on the verdict. */
  readonly tone: 'neutral' | 'gain' | 'loss' | 'warning'
}

export interface RowMatchup {
  readonly pair: PairResult
  readonly win: number
}

type Standings = [id: string, standing: RowStanding][]

export const JUDGED_LISTS: readonly string[] = ['weapons', 'ammo', 'armor', 'enemies', 'armorClasses']

function verdictsFrom(
  { summary }: TierReport,
  list: 'weapons' | 'armorClasses',
): (standing: Standing) => Omit<RowStanding, 'average'> {
  const { realChoiceEnemies } = summary
  const [dominant, almostNever] = [new Set(summary.dominant[list]), new Set(summary.almostNever[list])]
  return ({ id, amongBest, inDoubt }) => {
    const doubt = inDoubt ? '?' : ''
    if (dominant.has(id)) return { verdict: `Dominant${doubt}`, tone: inDoubt ? 'warning' : 'gain' }
    if (almostNever.has(id)) return { verdict: `Almost never${doubt}`, tone: inDoubt ? 'warning' : 'loss' }
    const verdict =
      realChoiceEnemies === 0 ? 'No real choice' : `Best vs ${amongBest} of ${realChoiceEnemies}`
    return { verdict, tone: 'neutral' }
  }
}

function winsBy(
  report: TierReport,
  key: 'enemy' | 'ammo',
): Map<string | null, { mean: number; count: number }> {
  const wins = new Map<string | null, { mean: number; count: number }>()
  for (const cell of report.cells) {
    const { mean, count } = wins.get(cell[key]) ?? { mean: 0, count: 0 }
    wins.set(cell[key], { mean: mean + (cell.win - mean) / (count + 1), count: count + 1 })
  }
  return wins
}

function enemyStandings(report: TierReport, beatable: Thresholds['beatable']): Standings {
  const wins = winsBy(report, 'enemy')
  return report.enemies.map(({ id, best, realChoice }) => {
    const unbeatable = !realChoice && best <= beatable + ROUNDING
    const verdict = realChoice ? 'Real choice' : unbeatable ? 'Unbeatable' : 'Any weapon'
    return [id, { average: wins.get(id)?.mean ?? null, verdict, tone: unbeatable ? 'warning' : 'neutral' }]
  })
}

function standings(report: TierReport, list: string, beatable: number): Standings {
  switch (list) {
    case 'weapons': {
      const verdictOf = verdictsFrom(report, list)
      return report.weapons.map((row) => [row.id, { average: row.average, ...verdictOf(row) }])
    }
    case 'armorClasses': {
      const verdictOf = verdictsFrom(report, list)
      return report.armorClasses.map((row) => [
        row.id,
        { average: row.allWeaponsAveraged, ...verdictOf(row) },
      ])
    }
    case 'armor':
      return report.pieces.map(({ id, average, inBestLoadout: count }) => [
        id,
        {
          average,
          verdict: count ? `Best vs ${count} of ${report.enemies.length}` : 'Never best',
          tone: count ? 'neutral' : 'loss',
        },
      ])
    case 'enemies':
      return enemyStandings(report, beatable)
    case 'ammo':
      return [...winsBy(report, 'ammo')].flatMap(([id, { mean, count }]): Standings =>
        id === null ? [] : [[id, { average: mean, verdict: `Loaded in ${count}`, tone: 'neutral' }]],
      )
    default:
      return []
  }
}

/** By id. A row that fights in several tiers stands as it does in `preferredTier`, else in its first. */
export function standingsOf(
  reports: Iterable<TierReport>,
  list: string,
  preferredTier: number,
  beatable: number,
): Map<string, RowStanding & { readonly tier: number }> {
  const byId = new Map<string, RowStanding & { tier: number }>()
  for (const report of [...reports].sort((a, b) => a.tier - b.tier)) {
    for (const [id, standing] of standings(report, list, beatable)) {
      if (!byId.has(id) || report.tier === preferredTier) byId.set(id, { ...standing, tier: report.tier })
    }
  }
  return byId
}

function winWith(pair: PairResult, list: string, id: string): number | undefined {
  if (list === 'armor') return pair.pieces.find((piece) => piece.id === id)?.best
  if (list === 'armorClasses') return pair.sets.find(({ armorClass }) => armorClass === id)?.value
  const fighter = list === 'weapons' ? pair.weapon : list === 'enemies' ? pair.enemy : pair.ammo
  return fighter === id ? pair.best.value : undefined
}

/** A row's matchups in one tier, from the player's best to the player's worst. */
export function matchupsOf(
  pairs: Iterable<PairResult>,
  tier: number,
  list: string,
  id: string,
): RowMatchup[] {
  const matchups: RowMatchup[] = []
  for (const pair of pairs) {
    const win = pair.tier === tier ? winWith(pair, list, id) : undefined
    if (win !== undefined) matchups.push({ pair, win })
  }
  const names = ({ pair }: RowMatchup): string => `${pair.enemy} ${pair.weapon}`
  return matchups.sort((a, b) => b.win - a.win || names(a).localeCompare(names(b)))
}
