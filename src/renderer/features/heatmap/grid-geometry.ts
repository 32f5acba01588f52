import type { ChartSize } from '../../../core/charts/chart'
import type { HeatmapData } from '../../../core/charts/heatmap-data'
import { layOutHeatmap, type HeatmapLayout } from '../../../core/charts/heatmap-layout'
import type { Position } from '../../../core/editing/selection'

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
