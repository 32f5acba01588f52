import { formatCount, formatFixed, formatNumber, formatPercent } from '../../core/wording/numbers'
import { namesOf, type NameOf } from '../../core/project/rows'
import type { TierReport } from '../../core/boards/gear/detail'
import { summarySentences } from '../../core/boards/sentences'
import { tierOf, type LoadedProject } from '../project'
import { table, type Column } from '../output/table'

export function sweepLines(reports: readonly TierReport[], loaded: LoadedProject): string[] {
  const nameOf = namesOf(loaded.document)
  return reports.flatMap((report) => tierLines(report, tierOf(loaded, report.tier).name, nameOf)).slice(0, -1)
}

/** One tier's verdicts for people: the summary, then each list from strongest to weakest. */
function tierLines(report: TierReport, tierName: string, nameOf: NameOf): string[] {
  const plain = `Tier ${report.tier}`
  const heading = `== ${tierName === plain ? plain : `${plain}: ${tierName}`} ==`
  if (report.cells.length === 0) return [heading, 'Nothing to sweep: a tier needs a weapon and an enemy.', '']
  const sections = [
    [heading, fightsLine(report)],
    summarySentences(report, nameOf).map(({ text }) => `* ${text}`),
    weaponTable(report, nameOf),
    report.armorClasses.length > 0 ? armorClassTable(report, nameOf) : [],
    report.pieces.length > 0 ? pieceTable(report, nameOf) : [],
    enemyTable(report, nameOf),
  ]
  return sections.filter((lines) => lines.length > 0).flatMap((lines) => [...lines, ''])
}

function fightsLine({ fights: { total, distinct, exact }, cells }: TierReport): string {
  const counts = `${formatCount(total, 'fight')}, ${formatNumber(distinct)} distinct`
  if (exact === distinct) return `${counts}, all solved exactly.`
  const worst = cells.reduce((most, { standardError }) => Math.max(most, standardError), 0)
  return `${counts}, ${formatNumber(exact)} solved exactly. The largest standard error is ${formatFixed(worst * 100, 2)} pts.`
}

function percent<Row>(title: string, value: (row: Row) => number): Column<Row> {
  return { title, cell: (row) => formatPercent(value(row)), align: 'right' }
}

function count<Row>(title: string, cell: (row: Row) => number): Column<Row> {
  return { title, cell, align: 'right' }
}

function strongestFirst<Row>(rows: readonly Row[], strength: (row: Row) => number): Row[] {
  return rows.toSorted((a, b) => strength(b) - strength(a))
}

function weaponTable({ weapons }: TierReport, nameOf: NameOf): string[] {
  return table(
    strongestFirst(weapons, (row) => row.average),
    [
      { title: 'Weapon', cell: ({ id }) => nameOf('weapons', id) },
      percent('Average', (row) => row.average),
      count('Among the best', (row) => row.amongBest),
      count('Far behind', (row) => row.farBehind),
      count('Only best', (row) => row.onlyBest),
    ],
  )
}

function armorClassTable({ armorClasses }: TierReport, nameOf: NameOf): string[] {
  return table(
    strongestFirst(armorClasses, (row) => row.allWeaponsAveraged),
    [
      { title: 'Armor class', cell: ({ id }) => nameOf('armorClasses', id) },
      percent('All weapons', (row) => row.allWeaponsAveraged),
      percent('Best weapon', (row) => row.withBestWeapon),
      count('Among the best', (row) => row.amongBest),
      count('Far behind', (row) => row.farBehind),
    ],
  )
}

function pieceTable({ pieces }: TierReport, nameOf: NameOf): string[] {
  return table(
    strongestFirst(pieces, (row) => row.average),
    [
      { title: 'Piece', cell: ({ id }) => nameOf('armor', id) },
      percent('Average', (row) => row.average),
      count('In a best loadout', (row) => row.inBestLoadout),
    ],
  )
}

function enemyTable({ enemies }: TierReport, nameOf: NameOf): string[] {
  const yesOrNo = (answer: boolean): string => (answer ? 'yes' : 'no')
  return table(
    strongestFirst(enemies, (row) => -row.best),
    [
      { title: 'Enemy', cell: ({ id }) => nameOf('enemies', id) },
      percent('Best win rate', (row) => row.best),
      { title: 'With', cell: ({ bestWeapon }) => nameOf('weapons', bestWeapon) },
      { title: 'Real choice', cell: ({ realChoice }) => yesOrNo(realChoice) },
      { title: 'Mixing beats the set', cell: ({ mixingBeatsSet }) => yesOrNo(mixingBeatsSet) },
    ],
  )
}
