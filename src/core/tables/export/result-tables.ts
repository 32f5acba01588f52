import type { NameOf } from '../../project/rows'
import type { Standing, TierReport } from '../../boards/gear/detail'
import type { OutputTable } from './output-table'

export const RESULT_TABLES = ['matrix', 'weapons', 'armorClasses', 'pieces', 'enemies', 'matchups'] as const
export type ResultTable = (typeof RESULT_TABLES)[number]

/** Enemies down the side, since a game has more of them and a sheet is easier to read long than wide. */
export function matrixTable(
  title: string,
  { weapons, enemies, cells }: TierReport,
  name: NameOf,
): OutputTable {
  const wins = new Map(cells.map(({ weapon, enemy, win }) => [JSON.stringify([weapon, enemy]), win]))
  return {
    name: title,
    columns: [
      { title: 'Enemy' },
      ...weapons.map(({ id }) => ({ title: name('weapons', id), kind: 'win' as const })),
    ],
    rows: enemies.map((enemy) => [
      name('enemies', enemy.id),
      ...weapons.map((weapon) => wins.get(JSON.stringify([weapon.id, enemy.id])) ?? null),
    ]),
  }
}

function verdictOf(
  { summary }: TierReport,
  list: 'weapons' | 'armorClasses',
  { id, inDoubt }: Standing,
): string {
  const verdicts = [
    summary.dominant[list].includes(id) && 'Dominant',
    summary.almostNever[list].includes(id) && 'Almost never worth using',
    inDoubt && '(in doubt)',
  ]
  return verdicts.filter(Boolean).join(' ')
}

const yesOrNo = (answer: boolean): string => (answer ? 'Yes' : 'No')
const STANDING = [{ title: 'Among the best' }, { title: 'Far behind' }]

export const TIER_TABLES: Record<
  Exclude<ResultTable, 'matrix'>,
  (report: TierReport, name: NameOf) => OutputTable
> = {
  weapons: (report, name) => ({
    name: 'Weapons',
    columns: [
      { title: 'Weapon' },
      { title: 'Average win rate', kind: 'win' },
      ...STANDING,
      { title: 'Only best' },
      { title: 'Verdict' },
    ],
    rows: report.weapons.map((row) => [
      name('weapons', row.id),
      row.average,
      row.amongBest,
      row.farBehind,
      row.onlyBest,
      verdictOf(report, 'weapons', row),
    ]),
  }),
  armorClasses: (report, name) => ({
    name: 'Armor classes',
    columns: [
      { title: 'Armor class' },
      { title: 'All weapons averaged', kind: 'win' },
      { title: 'With the best weapon', kind: 'win' },
      ...STANDING,
      { title: 'Verdict' },
    ],
    rows: report.armorClasses.map((row) => [
      name('armorClasses', row.id),
      row.allWeaponsAveraged,
      row.withBestWeapon,
      row.amongBest,
      row.farBehind,
      verdictOf(report, 'armorClasses', row),
    ]),
  }),
  pieces: (report, name) => ({
    name: 'Armor pieces',
    columns: [
      { title: 'Piece' },
      { title: 'Average win rate', kind: 'win' },
      { title: 'In the best loadout' },
    ],
    rows: report.pieces.map((row) => [name('armor', row.id), row.average, row.inBestLoadout]),
  }),
  enemies: (report, name) => ({
    name: 'Enemies',
    columns: [
      { title: 'Enemy' },
      { title: 'Best win rate', kind: 'win' },
      { title: 'Best weapon' },
      { title: 'Real choice' },
      { title: 'Mixing beats a set' },
    ],
    rows: report.enemies.map((row) => [
      name('enemies', row.id),
      row.best,
      name('weapons', row.bestWeapon),
      yesOrNo(row.realChoice),
      yesOrNo(row.mixingBeatsSet),
    ]),
  }),
  matchups: (report, name) => ({
    name: 'Matchups',
    columns: [
      { title: 'Weapon' },
      { title: 'Enemy' },
      { title: 'Win rate', kind: 'win' },
      { title: 'Method' },
      { title: 'Standard error', kind: 'share' },
      { title: 'Best armor' },
      { title: 'Ammunition' },
    ],
    rows: report.cells.map((cell) => [
      name('weapons', cell.weapon),
      name('enemies', cell.enemy),
      cell.win,
      cell.method,
      cell.standardError,
      cell.armor.map((id) => name('armor', id)).join(', '),
      cell.ammo === null ? null : name('ammo', cell.ammo),
    ]),
  }),
}
