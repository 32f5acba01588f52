import { computed } from 'vue'
import { formatPercent, formatSigned } from '../../../../core/wording/numbers'
import type { SortValue } from '../../../../core/editing/row-order'
import { JUDGED_LISTS } from '../../../../core/editing/standings'
import { useProject } from '../../../stores/project'
import { useResults } from '../../../stores/results'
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

const RESULT_COLUMNS: readonly ResultColumn[] = [
  {
    key: 'win',
    label: 'Win rate',
    help: 'The player’s average chance to win with this row, or against it',
    numeric: true,
    width: 76,
    unit: 'points',
    value: ({ average }) => average * 100,
    text: ({ average }) => formatPercent(average),
  },
  {
    key: 'change',
    label: 'Change',
    help: 'Points of win rate gained or lost since the baseline',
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
    help: 'How it stands in its tier. “Best vs” counts the enemies against which it is among the best.',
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
  const results = useResults()
  const sweepState = computed(() => results.working.progress.state)
  const facts = useFieldFacts()
  const standingOf = useStandings(list)

  /** Why a row has no results. */
  function absence(row: number): string {
    if (facts.problemsAt([list, row]).at(0)?.severity === 'error') return 'Left out'
    if (sweepState.value !== 'done') return sweepState.value === 'running' ? 'Solving…' : ''
    return list === 'ammo' ? 'Never loaded' : list === 'armorClasses' ? 'No full set' : 'No fights'
  }

  return RESULT_COLUMNS.map(({ value, text, mark, ...column }) => {
    const read = <Value>(row: number, from: (standing: LiveStanding) => Value): Value | null => {
      const standing = standingOf(project.valueAt([list, row]))
      return standing ? from(standing) : null
    }
    return {
      ...column,
      field: null,
      view: (row) =>
        read(row, (standing) => ({
          text: text(standing),
          marks: [mark?.(standing) ?? '', standing.stale ? 'outdated' : ''],
          notes: standing.stale ? ['Out of date: being worked out again'] : [],
        })) ?? { text: column.key === 'verdict' ? absence(row) : '', marks: ['default'], notes: [] },
      copied: (row) => read(row, text)?.replace('−', '-').replace(/^\+/, '') ?? '',
      sortValue: (row) => read(row, value),
    }
  })
}
