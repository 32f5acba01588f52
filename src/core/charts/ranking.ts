/** Items ranked by their mean of a measure, each with a line from where it was to where it is. */
import type { EChartsOption } from 'echarts'
import { isReal, type Movement } from '../compare/shifts'
import { measureInfo, type Measure } from '../measures'
import type { Labelled } from '../project/rows'
import { BEFORE_AND_AFTER, type Chart, type ChartFrame } from './chart'
import { formatPercent, formatPoints } from '../wording/numbers'
import { axisStyle, baseOption, FONT_SIZE, legendStyle, tooltipStyle } from './style'
import { tooltipHtml, widestText } from './text'

export interface RankedItem extends Labelled, Movement {}

export interface RankingData {
  readonly title: string
  readonly subtitle?: string
  /** What an item is, such as "Weapon". */
  readonly itemTitle: string
  readonly measure: Measure
  readonly beforeLabel: string
  readonly afterLabel: string
  readonly items: readonly RankedItem[]
}

const ROW_HEIGHT = 22
const WIDEST_NAME = 320

function shiftText(item: RankedItem): string {
  return isReal(item) ? formatPoints(item.after - item.before) : 'no change'
}

function rankingOption(
  data: RankingData,
  items: readonly RankedItem[],
  { theme }: ChartFrame,
): EChartsOption {
  const names = {
    type: 'category' as const,
    inverse: true,
    ...axisStyle(theme),
    data: items.map((_, row) => row),
  }
  const labels = (text: (item: RankedItem) => string, color: string): object => ({
    color,
    interval: 0,
    width: WIDEST_NAME,
    overflow: 'truncate',
    formatter: (_: string, row: number): string => text(items[row]),
  })
  const colorOf = (item: RankedItem): string =>
    !isReal(item) ? theme.neutral : item.after > item.before ? theme.gain : theme.loss
  return {
    ...baseOption(theme),
    legend: {
      ...legendStyle(theme),
      icon: 'circle',
      selectedMode: false,
      data: ['before', 'after'],
      formatter: (side) => (side === 'before' ? data.beforeLabel : data.afterLabel),
    },
    tooltip: {
      ...tooltipStyle(theme),
      formatter: (point) => {
        const item = items[[point].flat()[0].dataIndex]
        return tooltipHtml(item.name, [
          [data.beforeLabel, formatPercent(item.before)],
          [data.afterLabel, formatPercent(item.after)],
          ['Change', shiftText(item)],
        ])
      },
    },
    xAxis: {
      type: 'value',
      scale: true,
      ...axisStyle(theme, `Mean ${measureInfo(data.measure).label.toLowerCase()}`, (share) =>
        formatPercent(share, 0),
      ),
      minInterval: 0.01,
    },
    yAxis: [
      { ...names, axisLabel: labels(({ name }) => name, theme.text) },
      { ...names, axisLine: { show: false }, axisLabel: labels(shiftText, theme.mutedText) },
    ],
    series: [
      ...items.map((item, row) => ({
        type: 'line' as const,
        silent: true,
        symbol: 'none',
        lineStyle: { width: 4, color: colorOf(item) },
        data: [item.before, item.after].map((share) => [share, row]),
      })),
      ...(['before', 'after'] as const).map((side) => ({
        type: 'scatter' as const,
        name: side,
        z: 3,
        symbolSize: 10,
        itemStyle: {
          opacity: 1,
          color: side === 'before' ? theme.background : theme.text,
          borderColor: side === 'before' ? theme.mutedText : theme.text,
          borderWidth: 1.5,
        },
        data: items.map((item, row) => [item[side], row]),
      })),
    ],
  }
}

export function rankingChart(data: RankingData): Chart {
  const items = data.items.toSorted((a, b) => b.after - a.after)
  const nameWidth = Math.min(
    WIDEST_NAME,
    widestText(
      items.map(({ name }) => name),
      FONT_SIZE,
    ),
  )
  return {
    title: data.title,
    subtitle: data.subtitle,
    leastSize: { width: nameWidth + 340, height: items.length * ROW_HEIGHT + 90 },
    parts: {
      rows: items,
      columns: [],
      keep: (rows) => rankingChart({ ...data, items: items.filter(({ id }) => rows.has(id)) }),
    },
    versions: {
      usual: BEFORE_AND_AFTER,
      named: ([beforeLabel, afterLabel]) => rankingChart({ ...data, beforeLabel, afterLabel }),
    },
    option: (frame) => rankingOption(data, items, frame),
    table: () => ({
      columns: [data.itemTitle, data.beforeLabel, data.afterLabel, 'Change'],
      rows: items.map((item) => [
        item.name,
        { value: item.before, text: formatPercent(item.before) },
        { value: item.after, text: formatPercent(item.after) },
        { value: item.after - item.before, text: shiftText(item) },
      ]),
    }),
  }
}
