/** A tier's report, as the four tables of the verdicts screen. */
import { formatPercent } from '../../../core/wording/numbers'
import type { Standing, TierReport } from '../../../core/boards/gear/detail'
import type { Column, Tone } from '../../components/types'
import type { RowIndex } from '../../stores/row-index'

export interface Verdict {
  readonly label: string
  readonly tone: Tone
  readonly help?: string
}

export interface VerdictRow {
  readonly id: string
  readonly name: string
  readonly verdicts: readonly Verdict[]
  /** The win rate that the table is ranked by, which is also drawn as a bar. */
  readonly win: number
  /** For an enemy. */
  readonly bestWeapon?: string
}

export interface VerdictTable {
  readonly list: 'weapons' | 'armorClasses' | 'armor' | 'enemies'
  readonly label: string
  readonly rows: readonly VerdictRow[]
  readonly columns: readonly Column<VerdictRow>[]
  readonly help: string
  readonly whenEmpty: string
}

type RowsOf = (list: string) => RowIndex

const IN_DOUBT: Verdict = {
  label: 'In doubt',
  tone: 'warning',
  help: 'Sampling error could flip this verdict. Choose a smaller target error, or the exact method.',
}

const VERDICT: Column<VerdictRow> = {
  key: 'verdicts',
  label: 'Verdict',
  width: 150,
  value: ({ verdicts }) => verdicts.map(({ label }) => label).join(', ') || null,
}

const nameColumn = (label: string): Column<VerdictRow> => ({
  key: 'name',
  label,
  width: 170,
  value: ({ name }) => name,
})

function winColumn(label: string, help: string): Column<VerdictRow> {
  return { key: 'win', label, help, numeric: true, width: 170, value: ({ win }) => win }
}

function countColumn<Row>(label: string, help: string, value: (row: Row) => number): Column<Row> {
  return { key: label, label, help, value, numeric: true, width: label.length > 12 ? 128 : 104 }
}

function standingColumns(realChoices: number): Column<Standing>[] {
  const outOf = (column: Column<Standing>): Column<Standing> => ({
    ...column,
    text: (row) => `${column.value(row)} of ${realChoices}`,
  })
  return [
    countColumn<Standing>(
      'Among the best',
      'Enemies against which it is close to the best choice',
      (row) => row.amongBest,
    ),
    countColumn<Standing>(
      'Far behind',
      'Enemies against which it is far behind the best choice',
      (row) => row.farBehind,
    ),
  ].map(outOf)
}

function standingVerdicts(
  { summary }: TierReport,
  list: 'weapons' | 'armorClasses',
  { id, inDoubt }: Standing,
): Verdict[] {
  const verdicts: Verdict[] = []
  if (summary.dominant[list].includes(id)) verdicts.push({ label: 'Dominant', tone: 'gain' })
  if (summary.almostNever[list].includes(id)) verdicts.push({ label: 'Almost never', tone: 'loss' })
  return inDoubt ? [...verdicts, IN_DOUBT] : verdicts
}

function enemyVerdicts(enemy: TierReport['enemies'][number]): Verdict[] {
  const verdicts: Verdict[] = []
  if (!enemy.realChoice) {
    verdicts.push({
      label: 'No real choice',
      tone: 'neutral',
      help: 'Nothing beats it, or every weapon does about as well.',
    })
  }
  if (enemy.mixingBeatsSet) {
    verdicts.push({
      label: 'Mixing beats sets',
      tone: 'accent',
      help: 'Mixed armor does clearly better than any full set.',
    })
  }
  return enemy.inDoubt ? [...verdicts, IN_DOUBT] : verdicts
}

export function verdictTables(report: TierReport, rowsOf: RowsOf): VerdictTable[] {
  const nameOf = (list: string, id: string): string => rowsOf(list).get(id)?.name ?? id
  const standings = standingColumns(report.summary.realChoiceEnemies)
  const onlyRealChoices =
    'Counts are out of the enemies that offer a real choice: those that can be beaten, and against which the weapon matters.'

  function table<Entry extends { readonly id: string }>(
    about: Omit<VerdictTable, 'rows' | 'columns'>,
    entries: readonly Entry[],
    judge: (entry: Entry) => Pick<VerdictRow, 'win' | 'verdicts'>,
    columns: readonly Column<Entry & VerdictRow>[],
  ): VerdictTable {
    const rows = entries.map((entry) => ({ ...entry, ...judge(entry), name: nameOf(about.list, entry.id) }))
    return { ...about, rows, columns }
  }

  return [
    table(
      {
        list: 'weapons',
        label: 'Weapons',
        help: onlyRealChoices,
        whenEmpty: 'Fix the weapons’ errors to have them judged.',
      },
      report.weapons,
      (weapon) => ({ win: weapon.average, verdicts: standingVerdicts(report, 'weapons', weapon) }),
      [
        nameColumn('Weapon'),
        VERDICT,
        winColumn('Average win rate', 'Over all enemies, each fought in the best armor'),
        ...standings,
        countColumn('Only best', 'Enemies against which no other weapon comes close', (row) => row.onlyBest),
      ],
    ),
    table(
      {
        list: 'armorClasses',
        label: 'Armor classes',
        help: onlyRealChoices,
        whenEmpty: 'Give a class a piece for every slot to have its set judged.',
      },
      report.armorClasses,
      (set) => ({ win: set.withBestWeapon, verdicts: standingVerdicts(report, 'armorClasses', set) }),
      [
        nameColumn('Armor class'),
        VERDICT,
        winColumn('With the best weapon', 'Its best full set, with the best weapon for each enemy'),
        {
          key: 'averaged',
          label: 'All weapons',
          help: 'Its best full set, averaged over all weapons and enemies',
          numeric: true,
          value: (row) => row.allWeaponsAveraged,
          text: (row) => formatPercent(row.allWeaponsAveraged),
        },
        ...standings,
      ],
    ),
    table(
      {
        list: 'armor',
        label: 'Pieces',
        help: 'A piece is in a best loadout when some loadout that holds it comes close to the best against that enemy.',
        whenEmpty: 'Add armor to this tier to have it judged.',
      },
      report.pieces,
      (piece) => ({ win: piece.average, verdicts: [] }),
      [
        nameColumn('Piece'),
        { key: 'slot', label: 'Slot', width: 90, value: ({ id }) => rowsOf('armor').get(id)?.slot ?? null },
        {
          key: 'class',
          label: 'Class',
          width: 120,
          value: ({ id }) => nameOf('armorClasses', rowsOf('armor').get(id)?.class ?? '') || null,
        },
        winColumn('Average win rate', 'Over every weapon, enemy and combination that holds it'),
        countColumn(
          'In a best loadout',
          'Enemies against which it is part of a best loadout',
          (row) => row.inBestLoadout,
        ),
      ],
    ),
    table(
      {
        list: 'enemies',
        label: 'Enemies',
        help: 'Each enemy is met with the weapon and the armor that do best against it.',
        whenEmpty: 'Fix the enemies’ errors to have them judged.',
      },
      report.enemies,
      (enemy) => ({ win: enemy.best, verdicts: enemyVerdicts(enemy) }),
      [
        nameColumn('Enemy'),
        VERDICT,
        winColumn('Best win rate', 'With the best weapon and armor'),
        { key: 'bestWeapon', label: 'Best weapon', value: (row) => nameOf('weapons', row.bestWeapon) },
      ],
    ),
  ]
}
