import type { ChartSize } from '../../../core/charts/chart'
import type { HeatmapData } from '../../../core/charts/heatmap-data'
import { layOutHeatmap, type HeatmapLayout } from '../../../core/charts/heatmap-layout'

export interface Position {
  readonly row: number
  readonly column: number
}

export interface Scroll {
  readonly left: number
  readonly top: number
}

const MARGIN = 12

/** Cells never shrink below a legible size: the grid scrolls instead. Sizes are whole, so that edges are crisp. */
export function layOutGrid(data: HeatmapData, { width, height }: ChartSize): HeatmapLayout {
  const layout = layOutHeatmap(
    data,
    { width: width - MARGIN, height: height - MARGIN / 2 },
    {
      leastCell: { width: data.shift ? 36 : 30, height: height < 320 ? 20 : 22 },
      mostCell: { width: 148, height: 64 },
      longestRowName: Math.min(220, width / 4),
      longestColumnName: Math.max(80, Math.min(170, height / 3.6)),
      labelPadding: data.averageOf ? 62 : 26,
    },
  )
  const { labelWidth, cellWidth, cellHeight } = layout
  return {
    ...layout,
    labelWidth: Math.round(labelWidth),
    cellWidth: Math.floor(cellWidth),
    cellHeight: Math.floor(cellHeight),
  }
}

/** Where a key moves to, as in a spreadsheet. Null for a key that does not move. */
export function moveBy(
  { key, ctrlKey, metaKey }: Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey'>,
  from: Position,
  last: Position,
  pageRows: number,
): Position | null {
  const far = ctrlKey || metaKey
  const step = far ? Infinity : 1
  const moves: Record<string, [rows: number, columns: number] | undefined> = {
    ArrowUp: [-step, 0],
    ArrowDown: [step, 0],
    ArrowLeft: [0, -step],
    ArrowRight: [0, step],
    PageUp: [-pageRows, 0],
    PageDown: [pageRows, 0],
    Home: [far ? -Infinity : 0, -Infinity],
    End: [far ? Infinity : 0, Infinity],
  }
  const move = moves[key]
  if (!move) return null
  const within = (index: number, most: number): number => Math.max(0, Math.min(most, index))
  return { row: within(from.row + move[0], last.row), column: within(from.column + move[1], last.column) }
}

/** The nearest scroll position at which a cell is clear of the frozen names. */
export function scrollToShow(
  { row, column }: Position,
  layout: HeatmapLayout,
  view: ChartSize & Scroll,
): Scroll {
  const nearest = (offset: number, index: number, size: number, room: number): number =>
    Math.min(index * size, Math.max(offset, (index + 1) * size - room))
  return {
    left: nearest(view.left, column, layout.cellWidth, view.width - layout.labelWidth),
    top: nearest(view.top, row, layout.cellHeight, view.height - layout.headerHeight),
  }
}
