import { computed } from 'vue'
import { BOARDS, listsRated, listsWithin } from '../../../../core/boards/boards'
import { LEAD_MEASURES } from '../../../../core/lead-measures'
import { CELL_MEASURES, isShare, measureInfo, type CellMeasure } from '../../../../core/measures'
import { isFalselyQuick } from '../../../../core/merit'
import { formatFigure } from '../../../../core/wording/figures'
import { formatFixed, formatPercent, formatSigned } from '../../../../core/wording/numbers'
import { isPartyGame } from '../../../../core/editing/in-use'
import type { SortValue } from '../../../../core/editing/row-order'
import { JUDGED_LISTS } from '../../../../core/editing/standings'
import { steady } from '../../../composables/steady'
import { useProject } from '../../../stores/project'
import { useResults } from '../../../stores/results'
import { useView } from '../../../stores/view'
import { useFieldFacts } from '../fields/field-facts'
import { useStandings, type LiveStanding } from '../standings'
import type { GridColumn } from './types'

interface ResultColumn extends Pick<GridColumn, 'key' | 'label' | 'help' | 'numeric' | 'width' | 'unit'> {
  value(standing: LiveStanding): SortValue
  text(standing: LiveStanding): string
  mark?(standing: LiveStanding): string
}

/** Shifts below this read as 0.0 points. */
const MIN_SHIFT = 0.0005

const HELP: Readonly<Record<CellMeasure, string>> = {
  win: 'The player’s average chance to win with this row, or against it',
  healthLeft: 'The share of health that the player has left on average. A loss or a draw counts 0.',
  turnsToWin: 'The mean length of the fights that are won. In brackets, and sorted last, where most are not.',
  loss: 'The player’s average chance to fall',
  draw: 'The average chance to run out of turns',
}

function measureColumn(measure: CellMeasure): ResultColumn {
  const { label } = measureInfo(measure)
  const isLost = ({ averages }: LiveStanding): boolean => isFalselyQuick(measure, averages.win ?? 0)
  return {
    key: measure,
    label,
    help: HELP[measure],
    numeric: true,
    width: Math.max(76, label.length * 7 + 12),
    unit: isShare(measure) ? 'points' : undefined,
    value(standing) {
      const value = standing.averages[measure] ?? null
      return value === null || isLost(standing) ? null : value * (isShare(measure) ? 100 : 1)
    },
    text(standing) {
      const value = standing.averages[measure] ?? null
      if (value === null) return formatFigure(measure, null)
      if (isShare(measure)) return formatPercent(value, 1, standing.isSampled)
      return isLost(standing) ? `(${formatFixed(value)})` : formatFixed(value)
    },
    mark: (standing) => (isLost(standing) ? 'default' : ''),
  }
}

/** What is chosen within a cell, such as armor, is rated by the measures that it is ranked by. */
function measuresFor(list: string): readonly CellMeasure[] {
  return BOARDS.flatMap(listsWithin).includes(list) ? LEAD_MEASURES : CELL_MEASURES
}

const STANDING_COLUMNS: readonly ResultColumn[] = [
  {
    key: 'change',
    label: 'Change',
    help: 'Points gained or lost since the baseline, in the measure that its tier is judged by. A dash is no change, or none beyond sampling error.',
    numeric: true,
    width: 70,
    unit: 'points',
    value: ({ shift }) => (shift === null ? null : shift * 100),
    text: ({ shift, isNew }) =>
      shift === null ? (isNew ? 'new' : '') : Math.abs(shift) < MIN_SHIFT ? '–' : formatSigned(shift * 100),
    mark: ({ shift }) => (Math.abs(shift ?? 0) < MIN_SHIFT ? 'default' : (shift ?? 0) > 0 ? 'gain' : 'loss'),
  },
  {
    key: 'verdict',
    label: 'Verdict',
    help: 'How it stands in its tier. “Best vs” counts the opponents against which it is among the best.',
    numeric: false,
    width: 124,
    value: ({ verdict }) => verdict,
    text: ({ verdict }) => verdict,
    mark: ({ tone }) => ({ neutral: 'default', warning: 'caution', gain: 'gain', loss: 'loss' })[tone],
  },
]

export function useResultColumns(list: string): GridColumn[] {
  if (!JUDGED_LISTS.includes(list)) return []
  const project = useProject()
  const [results, view] = [useResults(), useView()]
  const sweepState = computed(() => results.working.progress.state)
  const facts = useFieldFacts()
  const standingOf = useStandings(list)

  const leads = steady((): string[] => {
    const measures = new Set([...results.working.verdicts.values()].map(({ measure }) => measure))
    return measures.size > 0 ? [...measures].sort() : ['win']
  })

  /** Heroes and enemies that fight only as members have no results of their own. */
  const isRated = computed(
    () =>
      !isPartyGame(project.document) ||
      (list === 'heroes' || list === 'enemies' ? [view.shown] : results.working.plan).some(({ board }) =>
        listsRated(board).includes(list),
      ),
  )

  /** Why a row has no results. */
  function absence(row: number): string {
    if (facts.problemsAt([list, row]).at(0)?.severity === 'error') return 'Left out'
    if (sweepState.value !== 'done') return sweepState.value === 'running' ? 'Solving…' : ''
    return list === 'ammo' ? 'Never loaded' : list === 'armorClasses' ? 'No full set' : 'No fights'
  }

  return [...measuresFor(list).map(measureColumn), ...STANDING_COLUMNS].map(
    ({ value, text, mark, ...column }) => {
      const read = <Value>(row: number, from: (standing: LiveStanding) => Value): Value | null => {
        const standing = standingOf(project.valueAt([list, row]))
        return standing ? from(standing) : null
      }
      return {
        ...column,
        field: null,
        isUsual: () =>
          isRated.value && (!Object.hasOwn(HELP, column.key) || leads.value.includes(column.key)),
        view: (row) =>
          read(row, (standing) => ({
            text: text(standing),
            marks: [mark?.(standing) ?? '', standing.stale ? 'outdated' : ''],
            notes: [
              ...(standing.stale ? ['Out of date: being worked out again'] : []),
              ...(standing.isApproximate
                ? ['Some battles of its tier are approximate. Verdicts says why.']
                : []),
            ],
          })) ?? { text: column.key === 'verdict' ? absence(row) : '', marks: ['default'], notes: [] },
        copied: (row) => read(row, text)?.replace('−', '-').replace(/^\+/, '') ?? '',
        sortValue: (row) => read(row, value),
      }
    },
  )
}
