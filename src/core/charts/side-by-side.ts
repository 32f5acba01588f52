/** Two versions' heatmaps in one picture, with the row names and the legend drawn once. */
import type { EChartsOption, GraphicComponentOption, SeriesOption } from 'echarts'
import { BEFORE_AND_AFTER, type Chart, type ChartFrame } from './chart'
import { heatmapOption, leastRoom, upright } from './heatmap'
import { heatmapTable, keepCells, type HeatmapData } from './heatmap-data'
import { textGraphic } from './text-graphic'

const CAPTION_HEIGHT = 24
const GAP = 20
const MIN_WIDTH = 600

type PlotArea = Record<'left' | 'top', number>

function option(sides: readonly HeatmapData[], frame: ChartFrame): EChartsOption {
  const { labelWidth } = leastRoom(sides[0])
  const step = (frame.width - labelWidth + GAP) / 2
  const half = { ...frame, width: labelWidth + step - GAP, height: frame.height - CAPTION_HEIGHT }
  const halves = sides.map((side) => heatmapOption(side, half))
  const grids = halves.map(({ grid }, side) => {
    const { left, top } = grid as PlotArea
    return { ...(grid as PlotArea), left: left + side * step, top: top + CAPTION_HEIGHT }
  })
  const captions = sides.map(({ subtitle = '' }, side) =>
    textGraphic(frame.theme, subtitle, {
      x: grids[side].left,
      y: 0,
      width: step - GAP,
      size: 14,
      bold: true,
    }),
  )
  return {
    ...halves[0],
    tooltip: undefined,
    grid: grids,
    xAxis: halves.map(({ xAxis }, side) => ({ ...xAxis, gridIndex: side })),
    yAxis: halves.map(({ yAxis }, side) => ({ ...yAxis, gridIndex: side, show: side === 0 })),
    series: halves.flatMap(({ series }, side) =>
      (series as SeriesOption[]).map((one) => ({ ...one, xAxisIndex: side, yAxisIndex: side })),
    ),
    graphic: [
      ...captions,
      { type: 'group', y: CAPTION_HEIGHT, children: halves[0].graphic as GraphicComponentOption[] },
    ],
  } as EChartsOption
}

/** Both must have the same rows, columns and scale, as `comparisonHeatmaps` gives them. */
export function sideBySideChart(before: HeatmapData, after: HeatmapData): Chart {
  const drawn = [before, after].map(upright)
  const least = leastRoom(drawn[1])
  return {
    title: after.title,
    leastSize: {
      width: Math.max(MIN_WIDTH, least.width * 2 - least.labelWidth + GAP),
      height: least.height + CAPTION_HEIGHT,
    },
    parts: {
      rows: after.rows,
      columns: after.columns,
      columnNoun: after.columnNoun,
      keep(rows, columns): Chart {
        const [was, now] = keepCells([before, after], rows, columns)
        return sideBySideChart(was, now)
      },
    },
    versions: {
      usual: BEFORE_AND_AFTER,
      named: ([was, now]) => sideBySideChart({ ...before, subtitle: was }, { ...after, subtitle: now }),
    },
    option: (frame) => option(drawn, frame),
    table: () => ({
      columns: ['Version', ...heatmapTable(after).columns],
      rows: [before, after].flatMap((side) =>
        heatmapTable(side).rows.map((row) => [side.subtitle ?? '', ...row]),
      ),
    }),
  }
}
