import { ArrowDownWideNarrow, ChartBarDecreasing, Pencil, ScanSearch } from '@lucide/vue'
import { boardOf } from '../../../core/boards/boards'
import { nounsOf } from '../../../core/boards/nouns'
import type { CellAddress } from '../../../core/charts/heatmap-data'
import type { MenuEntry } from '../../components/types'
import { useProject } from '../../stores/project'
import { useView } from '../../stores/view'
import { useWhatIf } from '../tune/what-if/store'
import type { HeatmapSettings } from './settings'

interface Gestures {
  explain(cell: CellAddress): void
  sortBy(name: Partial<CellAddress>): void
}

/** The context menu of a cell, or of a row's or column's name. */
export function cellMenu(
  { row, column }: Partial<CellAddress>,
  rows: HeatmapSettings['rows'],
  gestures: Gestures,
): MenuEntry[] {
  const [project, view] = [useProject(), useView()]
  const board = boardOf(view.board)
  const entries: MenuEntry[] = []
  if (row !== undefined && column !== undefined) {
    entries.push({
      label: 'Explain this matchup',
      icon: ScanSearch,
      run: () => gestures.explain({ row, column }),
    })
  }
  const ownRow = rows === board.rows ? row : undefined
  if (ownRow !== undefined || column !== undefined) {
    entries.push({
      label: 'Which numbers matter',
      icon: ChartBarDecreasing,
      run: () => useWhatIf().rank({ board: board.id, row: ownRow, column }),
    })
  }
  const sides = [
    { list: rows, id: row, others: nounsOf(board.columns).many, address: { row } },
    { list: board.columns, id: column, others: 'rows', address: { column } },
  ]
  for (const { list, id, others, address } of sides) {
    if (id === undefined) continue
    const name = project.nameOf(list, id)
    if (project.rows(list).has(id))
      entries.push({ label: `Edit ${name}`, icon: Pencil, run: () => view.revealRow(list, id) })
    entries.push({
      label: `Sort ${others} by ${name}`,
      icon: ArrowDownWideNarrow,
      run: () => gestures.sortBy(address),
    })
  }
  return entries
}
