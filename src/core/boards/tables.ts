import { measureName } from '../wording/figures'
import type { Board, Choice } from './board'
import { boardOf } from './boards'
import { nounsOf } from './nouns'
import type { Badge, Lookup, VerdictColumn, VerdictRow, VerdictTable } from './verdict-table'
import { standingsOf, type Standing, type Verdicts } from './verdicts'

const DOMINANT: Badge = { label: 'Dominant', tone: 'gain' }
const ALMOST_NEVER: Badge = { label: 'Almost never', tone: 'loss' }
const IN_DOUBT: Badge = {
  label: 'In doubt',
  tone: 'warning',
  help: 'Sampling error could flip this verdict. Choose a smaller target error, or the exact method.',
}

const DRAWN: Badge = {
  label: 'Mostly draws',
  tone: 'warning',
  help: 'Its fights run out of turns before anyone falls.',
}

const BADGES: VerdictColumn = { key: 'badges', label: 'Verdict', kind: 'text', only: 'screen' }
const yesOrNo = (answer: boolean): string => (answer ? 'Yes' : 'No')

export function badgesOf({ dominant, almostNever, inDoubt }: Standing): Badge[] {
  return [dominant && DOMINANT, almostNever && ALMOST_NEVER, inDoubt && IN_DOUBT].filter((badge) => !!badge)
}

function verdictText({ dominant, almostNever, inDoubt }: Standing): string {
  const words = [dominant && 'Dominant', almostNever && 'Almost never worth using', inDoubt && '(in doubt)']
  return words.filter(Boolean).join(' ')
}

/** For the board's rows, or for one of its choices. */
function standingsTable(board: Board, verdicts: Verdicts, { nameOf }: Lookup, choice?: Choice): VerdictTable {
  const list = choice?.list ?? board.rows
  const [item, row, column] = [list, board.rows, board.columns].map(nounsOf)
  const count = (key: string, label: string, where: string, outOf?: number): VerdictColumn => {
    return { key, label, help: `${column.Many} against which ${where}`, kind: 'count', outOf }
  }
  const figure = (key: string, label: string, help: string): VerdictColumn => ({
    key,
    label,
    help,
    kind: 'measure',
  })
  const figures = choice
    ? [
        figure(
          'average',
          `All ${row.many} averaged`,
          `${choice.entry}, averaged over all ${row.many} and ${column.many}`,
        ),
        figure(
          'lead',
          `With the best ${row.one}`,
          `${choice.entry}, with the best ${row.one} for each ${column.one}`,
        ),
      ]
    : [
        figure(
          'lead',
          `Average ${measureName(verdicts.measure)}`,
          `Over all ${column.many}${board.equipment ? `, each fought in the best ${board.equipment}` : ''}`,
        ),
      ]
  return {
    id: list,
    list,
    label: item.Many,
    help: `Counts are out of the ${column.many} that offer a real choice: those that can be beaten, and against which the ${row.one} matters.`,
    whenEmpty: choice?.whenEmpty ?? `Fix the ${row.many}’ errors to have them judged.`,
    filledFrom: choice?.madeOf,
    columns: [
      { key: 'name', label: item.One, kind: 'text' },
      BADGES,
      ...figures,
      count('amongBest', 'Among the best', 'it is close to the best choice', verdicts.realChoices),
      count('farBehind', 'Far behind', 'it is far behind the best choice', verdicts.realChoices),
      ...(choice ? [] : [count('onlyBest', 'Only best', `no other ${row.one} comes close`)]),
      { key: 'verdict', label: 'Verdict', kind: 'text', only: 'print' },
    ],
    rows: standingsOf(verdicts, list).map((standing) => {
      const { id, average, withBestRow: lead, amongBest, farBehind, onlyBest } = standing
      const values = { name: nameOf(list, id), lead, average, amongBest, farBehind, onlyBest }
      return { id, badges: badgesOf(standing), values: { ...values, verdict: verdictText(standing) } }
    }),
  }
}

/** A roster that fights itself has two tables of one list. */
export function columnsTableId({ rows, columns }: Board): string {
  return rows === columns ? 'opponents' : columns
}

function columnsTable(board: Board, verdicts: Verdicts, { nameOf }: Lookup): VerdictTable {
  const { equipment, traits = [] } = board
  const [row, column] = [board.rows, board.columns].map(nounsOf)
  const noChoice: Badge = {
    label: 'No real choice',
    tone: 'neutral',
    help: `Every ${row.one} does about as well, or as badly.`,
  }
  const inPrint = (key: string, label: string): VerdictColumn => ({ key, label, kind: 'text', only: 'print' })
  return {
    id: columnsTableId(board),
    list: board.columns,
    label: board.rows === board.columns ? 'As opponents' : column.Many,
    help: `Each ${column.one} is met with the ${row.one} ${equipment ? `and the ${equipment} that do` : 'that does'} best against it.`,
    whenEmpty: `Fix the ${column.many}’ errors to have them judged.`,
    columns: [
      { key: 'name', label: column.One, kind: 'text' },
      BADGES,
      {
        key: 'lead',
        label: `Best ${measureName(verdicts.measure)}`,
        help: `With the best ${row.one}${equipment ? ` and ${equipment}` : ''}`,
        kind: 'measure',
      },
      { key: 'bestRow', label: `Best ${row.one}`, kind: 'text' },
      inPrint('realChoice', 'Real choice'),
      ...traits.map(({ id, heading }) => inPrint(id, heading)),
    ],
    rows: verdicts.columns.map(
      ({ id, best, bestRow, realChoice, obstacle, traits: held, inDoubt }): VerdictRow => ({
        id,
        badges: [
          !realChoice && (obstacle === 'draw' ? DRAWN : noChoice),
          ...traits.map((trait) => held.includes(trait.id) && trait.badge),
          inDoubt && IN_DOUBT,
        ].filter((badge) => !!badge),
        values: {
          name: nameOf(board.columns, id),
          lead: best,
          bestRow: nameOf(board.rows, bestRow),
          realChoice: yesOrNo(realChoice),
          ...Object.fromEntries(traits.map((trait) => [trait.id, yesOrNo(held.includes(trait.id))])),
        },
      }),
    ),
  }
}

export function verdictTables(verdicts: Verdicts, lookup: Lookup): VerdictTable[] {
  const board = boardOf(verdicts.board)
  return [
    standingsTable(board, verdicts, lookup),
    ...(board.choices ?? []).map((choice) => standingsTable(board, verdicts, lookup, choice)),
    ...(board.extras ?? []).flatMap(({ list, table }) =>
      table ? { id: table.id, list, ...table.make(verdicts, lookup) } : [],
    ),
    columnsTable(board, verdicts, lookup),
  ]
}

export function verdictTableIds(board: Board): string[] {
  const { rows, choices = [], extras = [] } = board
  return [
    rows,
    ...choices.map(({ list }) => list),
    ...extras.flatMap(({ table }) => table?.id ?? []),
    columnsTableId(board),
  ]
}
