import type { EChartsOption, GraphicComponentOption, HeatmapSeriesOption } from 'echarts'
import type { Chart, ChartFrame, ChartSize } from './chart'
import {
  APPROXIMATE_SIGN,
  cellColors,
  cellDetails,
  cellText,
  heatmapTable,
  keepCells,
  legendEnds,
  valueLabel,
  type HeatmapData,
} from './heatmap-data'
import { layOutHeatmap, SLANT_DEGREES, type HeatmapLayout, type LayoutLimits } from './heatmap-layout'
import { baseOption, FONT_SIZE, tooltipOf } from './style'
import { textWidth, tooltipHtml, wrapText } from './text'

const LEGEND_HEIGHT = 36
const MIN_WIDTH = 420
/** Past this, a picture wide enough to hold its values is too wide to take in. */
const MAX_COLUMNS_WITH_VALUES = 40
const MAX_ROWS_TO_TURN = 12
/** The smallest cell that holds its value, and the smallest whose name does not touch the next. */
const VALUE_CELL: ChartSize = { width: 30, height: 16 }
const NAMED_CELL: ChartSize = { width: 20, height: 16 }

const LIMITS: LayoutLimits = {
  leastCell: { width: 0, height: 0 },
  mostCell: { width: 320, height: 160 },
  longestRowName: 360,
  longestColumnName: 300,
  labelPadding: 12,
}

/** The least room for the names and the cells, of which `labelWidth` goes to the rows' names. */
export function leastRoom(data: HeatmapData): ChartSize & { readonly labelWidth: number } {
  const leastCell = data.columns.length <= MAX_COLUMNS_WITH_VALUES ? VALUE_CELL : NAMED_CELL
  const layout = layOutHeatmap(data, { width: 0, height: 0 }, { ...LIMITS, leastCell })
  const { labelWidth, overhang, headerHeight } = layout
  // A pixel to spare in each column, as the overhang depends on the columns' width.
  return {
    labelWidth,
    width: labelWidth + data.columns.length * (leastCell.width + 1) + overhang,
    height: headerHeight + data.rows.length * leastCell.height + LEGEND_HEIGHT,
  }
}

function legend(
  data: HeatmapData,
  { theme }: ChartFrame,
  left: number,
  top: number,
): GraphicComponentOption[] {
  const [low, high] = legendEnds(data)
  const stops = theme[data.scale.kind]
  const colorStops = stops.map((color, index) => ({ color, offset: index / (stops.length - 1) }))
  const title = valueLabel(data)
  const barLeft = left + textWidth(title, FONT_SIZE) + textWidth(low, FONT_SIZE) + 22
  const barWidth = 120
  const isApproximate = data.rows.some((row) =>
    data.columns.some(({ id }) => data.cell(row.id, id).isApproximate),
  )
  const key = isApproximate ? `  ·  ${APPROXIMATE_SIGN} approximate` : ''
  const text = (words: string, x: number, align: 'left' | 'right', fill: string): GraphicComponentOption => ({
    type: 'text',
    silent: true,
    x,
    y: top,
    style: {
      text: words,
      fill,
      align,
      verticalAlign: 'middle',
      fontSize: FONT_SIZE,
      fontFamily: theme.fontFamily,
    },
  })
  return [
    text(title, left, 'left', theme.text),
    text(low, barLeft - 6, 'right', theme.mutedText),
    text(high + key, barLeft + barWidth + 6, 'left', theme.mutedText),
    {
      type: 'rect',
      silent: true,
      shape: { x: barLeft, y: top - 4, width: barWidth, height: 8, r: 2 },
      style: { fill: { type: 'linear', x: 0, y: 0, x2: 1, y2: 0, colorStops } },
    },
  ]
}

function series(data: HeatmapData, { theme }: ChartFrame, layout: HeatmapLayout): HeatmapSeriesOption {
  const { cellWidth, cellHeight } = layout
  const showsValues = cellWidth >= VALUE_CELL.width && cellHeight >= VALUE_CELL.height
  const texts: string[] = []
  const cells = data.rows.flatMap((row, y) =>
    data.columns.map((column, x) => {
      const cell = data.cell(row.id, column.id)
      const { fill, ink } = cellColors(cell, data.scale, theme)
      texts.push(cellText(data, cell, cellWidth))
      return {
        value: [x, y, cell.value ?? 0],
        itemStyle: { color: fill },
        ...(showsValues && { label: { color: ink } }),
      }
    }),
  )
  return {
    type: 'heatmap',
    data: cells,
    progressive: 0,
    itemStyle: {
      borderColor: theme.background,
      borderWidth: Math.min(cellWidth, cellHeight) < 16 ? 0.5 : 1.5,
    },
    emphasis: { itemStyle: { borderColor: theme.text, borderWidth: 1.5 } },
    label: {
      show: showsValues,
      fontSize: cellWidth >= 56 && cellHeight >= 22 ? FONT_SIZE : FONT_SIZE - 1,
      formatter: ({ dataIndex }) => texts[dataIndex],
    },
  }
}

/** The picture with the rows and columns as `data` has them. */
export function heatmapOption(data: HeatmapData, frame: ChartFrame): EChartsOption {
  const { theme } = frame
  const { rows, columns } = data
  const layout = layOutHeatmap(data, { width: frame.width, height: frame.height - LEGEND_HEIGHT }, LIMITS)
  const [width, height] = [layout.cellWidth * columns.length, layout.cellHeight * rows.length]
  const axis = { type: 'category', axisLine: { show: false }, axisTick: { show: false } } as const
  // In a frame below `leastSize`, only every so many names are drawn.
  const skipped = (has: number, needs: number): number =>
    Math.max(0, Math.ceil(needs / Math.max(1, has) - 0.1) - 1)
  return {
    ...baseOption(theme),
    grid: { left: layout.labelWidth, top: layout.headerHeight, width, height, outerBoundsMode: 'none' },
    xAxis: {
      ...axis,
      position: 'top',
      data: columns.map(({ name }) => name),
      axisLabel: {
        color: theme.text,
        interval: skipped(layout.cellWidth, NAMED_CELL.width),
        ...(layout.slanted
          ? { rotate: -SLANT_DEGREES, width: layout.nameLength + 12, overflow: 'truncate' }
          : {
              formatter: (name: string) => wrapText(name, FONT_SIZE, layout.cellWidth - 4).join('\n'),
              lineHeight: 15,
            }),
      },
    },
    yAxis: {
      ...axis,
      inverse: true,
      data: rows.map(({ name }) => name),
      axisLabel: {
        color: theme.text,
        interval: skipped(layout.cellHeight, NAMED_CELL.height - 2),
        ...(layout.labelWidth >= LIMITS.longestRowName && {
          width: LIMITS.longestRowName,
          overflow: 'truncate',
        }),
      },
    },
    // ECharts demands one for a heatmap, though each cell brings its own colour.
    visualMap: { show: false, min: data.scale.min, max: data.scale.max, inRange: { color: [theme.blank] } },
    graphic: legend(
      data,
      frame,
      frame.width < 600 ? 0 : layout.labelWidth,
      layout.headerHeight + height + 22,
    ),
    tooltip: tooltipOf(theme, 'item', (index) => {
      const [row, column] = [rows[Math.floor(index / columns.length)], columns[index % columns.length]]
      return tooltipHtml(`${row.name} against ${column.name}`, cellDetails(data, row.id, column.id))
    }),
    series: [series(data, frame, layout)],
  }
}

/** A few rows with very many columns make a strip that no page can show. Turned, it reads as a list. */
export function upright(data: HeatmapData): HeatmapData {
  const { rows, columns } = data
  if (columns.length <= MAX_COLUMNS_WITH_VALUES || rows.length > MAX_ROWS_TO_TURN) return data
  return {
    ...data,
    rows: columns,
    columns: rows,
    cell: (row, column) => data.cell(column, row),
    details: (row, column) => data.details?.(column, row) ?? [],
  }
}

export function heatmapChart(data: HeatmapData): Chart {
  const drawn = upright(data)
  const { width, height } = leastRoom(drawn)
  return {
    title: data.title,
    subtitle: data.subtitle,
    leastSize: { width: Math.max(MIN_WIDTH, width), height },
    parts: {
      rows: data.rows.map((row) => ({ ...row, note: data.averageOf?.(row.id) })),
      columns: data.columns,
      columnNoun: data.columnNoun,
      keep: (rows, columns) => heatmapChart(keepCells([data], rows, columns)[0]),
    },
    versions: data.versions && {
      usual: data.versions,
      named: (names) => heatmapChart({ ...data, subtitle: names.join(' → ') }),
    },
    option: (frame) => heatmapOption(drawn, frame),
    table: () => heatmapTable(data),
  }
}
