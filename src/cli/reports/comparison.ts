import { formatCount, formatPercent, formatPoints } from '../../core/wording/numbers'
import { changeText, type DataChange } from '../../core/compare/diff'
import { AXES, boardsOf, lineName, listOn, nounsOn } from '../../core/compare/axes'
import type { ResolvedChange } from '../../core/compare/resolved-changes'
import type { Movement, Mover, Shift } from '../../core/compare/shifts'
import type { VerdictChange } from '../../core/compare/verdict-changes'
import type { NameOf } from '../../core/project/rows'
import { table, type Column } from '../output/table'

export interface ComparisonReport {
  readonly changes: readonly (DataChange & { readonly reason: string })[]
  readonly resolved: readonly ResolvedChange[]
  readonly shifts: readonly Shift[]
  readonly movers: readonly Mover[]
  readonly verdicts: readonly VerdictChange[]
}

const MAX_LISTED = 10

const MOVEMENT_COLUMNS: readonly Column<Movement>[] = [
  { title: 'Before', align: 'right', cell: ({ before }) => formatPercent(before) },
  { title: 'After', align: 'right', cell: ({ after }) => formatPercent(after) },
  { title: 'Change', align: 'right', cell: ({ before, after }) => formatPoints(after - before) },
]

export function comparisonJson({ changes, resolved, shifts, movers, verdicts }: ComparisonReport): object {
  return {
    changes: changes.map(({ list, id, field, before, after, kind, reason }) => ({
      list,
      id,
      field,
      before,
      after,
      kind,
      reason,
    })),
    resolved: resolved.map(({ list, id, field, before, after }) => ({ list, id, field, before, after })),
    shifts: shifts.map(({ board, tier, row, column, ...movement }) => ({
      tier,
      [nounsOn(board, 'row').one]: row,
      [nounsOn(board, 'column').one]: column,
      ...movement,
    })),
    movers: movers.map(({ board: _, ...mover }) => mover),
    verdicts: verdicts.map(({ board: _, measure: __, ...verdict }) => verdict),
  }
}

export function comparisonLines(report: ComparisonReport, nameOf: NameOf): string[] {
  const { changes, resolved, verdicts, movers } = report
  if (changes.length === 0) return ['No changes.']
  const shifts = report.shifts.filter(({ noise }) => !noise)
  const noisy = report.shifts.length - shifts.length
  const section = (title: string, count: number, lines: string[]): string[] =>
    count > 0 ? [title, ...lines, ''] : []
  const tierColumn: Column<{ tier: number }> = { title: 'Tier', align: 'right', cell: ({ tier }) => tier }
  return [
    ...section(
      formatCount(changes.length, 'change'),
      changes.length,
      changes.map(
        (change) => `  ${change.name}: ${changeText(change)}${change.reason && ` (${change.reason})`}`,
      ),
    ),
    ...section(
      'Values that formulas moved',
      resolved.length,
      resolved.map(
        ({ name, label, beforeText, afterText }) => `  ${name}: ${label} ${beforeText} → ${afterText}`,
      ),
    ),
    ...section(
      'Verdicts',
      verdicts.length,
      verdicts.map(
        ({ tier, text, inDoubt }) =>
          `  ${nameOf('tiers', tier)}: ${text}${inDoubt ? ' (within sampling error)' : ''}`,
      ),
    ),
    ...section(
      "Biggest movers, by the player's mean win rate",
      movers.length,
      table<Mover>(movers.slice(0, MAX_LISTED), [
        tierColumn,
        { title: 'Item', cell: (mover) => lineName(mover, nameOf, 'against') },
        ...MOVEMENT_COLUMNS,
      ]),
    ),
    ...boardsOf(shifts).flatMap((board) => [
      'Biggest shifts',
      ...table<Shift>(shifts.filter((shift) => shift.board === board).slice(0, MAX_LISTED), [
        tierColumn,
        ...AXES.map((axis) => ({
          title: nounsOn(board, axis).One,
          cell: (shift: Shift) => nameOf(listOn(board, axis), shift[axis]),
        })),
        ...MOVEMENT_COLUMNS,
      ]),
      '',
    ]),
    `${formatCount(shifts.length, 'matchup')} moved${noisy > 0 ? `, and ${noisy} more within sampling noise` : ''}.`,
  ]
}
