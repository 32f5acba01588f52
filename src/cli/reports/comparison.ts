import { DEFAULT_BOARD } from '../../core/boards/boards'
import { groupBy, only } from '../../core/collections'
import { measureInfo, type Measure } from '../../core/measures'
import { tierId } from '../../core/boards/cell'
import { formatFigure, measureName } from '../../core/wording/figures'
import { formatCount } from '../../core/wording/numbers'
import { changeSentence, type DataChange } from '../../core/compare/diff'
import { AXES, boardsOf, lineName, listOn, nounsOn } from '../../core/compare/axes'
import type { ResolvedChange } from '../../core/compare/resolved-changes'
import { shiftText } from '../../core/compare/movement'
import {
  allShifts,
  biggestMovers,
  isUnwon,
  leadingShifts,
  shiftsOf,
  tellingMeasure,
} from '../../core/compare/shifts'
import type { CellMatch, Mover, Shift } from '../../core/compare/shifts'
import { doubtsNote, verdictSentence, type VerdictChange } from '../../core/compare/verdict-changes'
import type { NameOf } from '../../core/project/rows'
import type { Pass } from '../../core/publish/pass'
import { measureIn } from '../../core/publish/pass-charts'
import { boardJson } from '../board-options'
import { reasonsAmong, reasonsInShort } from '../../core/boards/sentences'
import { printable } from '../output/text'
import { table, type Column } from '../output/table'

export interface ComparisonReport {
  readonly changes: readonly (DataChange & { readonly reason: string })[]
  readonly resolved: readonly ResolvedChange[]
  readonly pass: Pass
  readonly matches: readonly CellMatch[]
  readonly verdicts: readonly VerdictChange[]
}

const MAX_LISTED = 10
const CHANGE_KEYS = ['list', 'id', 'field', 'before', 'after'] as const

const MOVEMENT_COLUMNS: readonly Column<Mover | Shift>[] = [
  { title: 'Before', align: 'right', cell: ({ measure, ends }) => formatFigure(measure, ends[0]) },
  { title: 'After', align: 'right', cell: ({ measure, ends }) => formatFigure(measure, ends[1]) },
  { title: 'Change', align: 'right', cell: (movement) => shiftText(movement.measure, movement) },
]

function figuresJson({ before, after, standardError, noise }: Mover | Shift): object {
  return { before, after, standardError, noise }
}

export function comparisonJson({ changes, resolved, pass, matches, verdicts }: ComparisonReport): object {
  const reasons = reasonsAmong(matches.flat())
  return {
    changes: changes.map((change) => only(change, ...CHANGE_KEYS, 'kind', 'reason')),
    resolved: resolved.map((change) => only(change, ...CHANGE_KEYS)),
    shifts: shiftsOf(matches)
      .filter(({ board, noise }) => !noise || board === DEFAULT_BOARD)
      .map((shift) => ({
        ...boardJson(shift),
        tier: shift.tier,
        [nounsOn(shift.board, 'row').one]: shift.row,
        [nounsOn(shift.board, 'column').one]: shift.column,
        ...figuresJson(shift),
      })),
    moved: allShifts(matches, pass.measure).map((shift) => ({
      ...boardJson(shift),
      ...only(shift, 'tier', 'row', 'column', 'measure', 'before', 'after', 'standardError'),
    })),
    movers: biggestMovers(matches).map((mover) => ({
      ...boardJson(mover),
      ...only(mover, 'list', 'id', 'tier'),
      ...figuresJson(mover),
    })),
    ...(reasons.length > 0 && { approximate: reasons }),
    verdicts: verdicts.map(({ board, ...verdict }) => ({ ...boardJson({ board }), ...verdict })),
  }
}

/** Each tier's matchups, under the measure that has something to say of that tier. */
function byMeasure({ pass, matches }: ComparisonReport): Map<Measure, CellMatch[]> {
  const tiers = [...groupBy(matches, ([, now]) => tierId(now)).values()]
  const grouped = groupBy(tiers, (own) => pass.measure ?? tellingMeasure(own, measureIn(pass, own[0][1])))
  return new Map(Array.from(grouped, ([measure, own]) => [measure, own.flat()]))
}

export function comparisonLines(report: ComparisonReport, nameOf: NameOf): string[] {
  const { changes, resolved, verdicts, pass, matches } = report
  if (changes.length === 0) return ['No changes.']
  const moved = pass.measure ? shiftsOf(matches, pass.measure) : leadingShifts(matches)
  const reasons = reasonsAmong(matches.flat())
  const shifts = moved.filter(({ noise }) => !noise)
  const noisy = moved.length - shifts.length
  const unwon = matches.filter((match) => isUnwon(match, pass.measure ?? 'win')).length
  const section = <Row>(title: string, rows: readonly Row[], line: (row: Row) => string): string[] =>
    rows.length > 0 ? [title, ...rows.map((row) => `  ${line(row)}`), ''] : []
  const hasSeveralBoards = boardsOf(pass.after.results).length > 1
  const rivalsOf = ({ board, list }: Mover): string =>
    hasSeveralBoards && list === listOn(board, 'row') ? `, against ${nounsOn(board, 'column').many}` : ''
  const tierColumn: Column<{ tier: number }> = { title: 'Tier', align: 'right', cell: ({ tier }) => tier }
  const verdictLines = [
    ...verdicts
      .filter(({ inDoubt }) => !inDoubt)
      .map((change) => `${nameOf('tiers', change.tier)}: ${verdictSentence(change)}`),
    doubtsNote(verdicts),
  ].filter(Boolean)
  return [
    ...section(
      formatCount(changes.length, 'change'),
      changes,
      (change) => `${changeSentence(change)}${change.reason && ` (${change.reason})`}`,
    ),
    ...section(
      'Values that formulas moved',
      resolved,
      ({ name, label, beforeText, afterText }) => `${name}: ${label} ${beforeText} → ${afterText}`,
    ),
    ...section('Verdicts', verdictLines, (line) => line),
    ...[...byMeasure(report)].flatMap(([measure, own]) => {
      const movers = biggestMovers(own, measure).slice(0, MAX_LISTED)
      const lines = table<Mover>(movers, [
        tierColumn,
        { title: 'Item', cell: (mover) => lineName(mover, nameOf, 'against') + rivalsOf(mover) },
        ...MOVEMENT_COLUMNS,
      ])
      return movers.length > 0
        ? [`Biggest movers, by the player's mean ${measureName(measure)}`, ...lines, '']
        : []
    }),
    ...boardsOf(shifts).flatMap((board) => [
      hasSeveralBoards ? `Biggest shifts against ${nounsOn(board, 'column').many}` : 'Biggest shifts',
      ...table<Shift>(shifts.filter((shift) => shift.board === board).slice(0, MAX_LISTED), [
        tierColumn,
        ...AXES.map((axis) => ({
          title: nounsOn(board, axis).One,
          cell: (shift: Shift) => nameOf(listOn(board, axis), shift[axis]),
        })),
        { title: 'Measure', cell: ({ measure }) => measureInfo(measure).label },
        ...MOVEMENT_COLUMNS,
      ]),
      '',
    ]),
    `${formatCount(shifts.length, 'matchup')} moved${pass.measure ? ` in ${measureName(pass.measure)}` : ''}${noisy > 0 ? `, and ${noisy} more within sampling noise` : ''}.`,
    ...(unwon > 0
      ? [`Left out, as one version or both mostly do not win: ${formatCount(unwon, 'matchup')}.`]
      : []),
    ...(reasons.length > 0 ? [printable(`Some battles are approximate: ${reasonsInShort(reasons)}`)] : []),
  ]
}
