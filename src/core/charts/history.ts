/** One item's results, snapshot by snapshot. */
import type { EChartsOption } from 'echarts'
import type { HistoryPoint, Spread } from '../compare/history'
import { measureInfo, type Measure } from '../measures'
import type { Chart, ChartFrame } from './chart'
import { formatPercent } from '../wording/numbers'
import { axisStyle, baseOption, legendStyle, tooltipStyle } from './style'
import { tooltipHtml } from './text'

export interface HistoryData {
  readonly title: string
  readonly subtitle?: string
  readonly measure: Measure
  /** Oldest first. */
  readonly points: readonly HistoryPoint[]
}

const LINES: readonly (readonly [keyof Spread, string])[] = [
  ['mean', 'Mean'],
  ['most', 'Easiest matchup'],
  ['least', 'Hardest matchup'],
]
const MIN_STEP = 56
const ABSENT = 'Not in this version'

function historyOption({ points, measure }: HistoryData, { theme, width }: ChartFrame): EChartsOption {
  const step = (width - 90) / Math.max(1, points.length)
  return {
    ...baseOption(theme),
    legend: { ...legendStyle(theme), icon: undefined, itemWidth: 22, selectedMode: false },
    grid: { left: 8, right: 16, top: 48, bottom: 8, outerBoundsMode: 'same', outerBoundsContain: 'all' },
    tooltip: {
      ...tooltipStyle(theme),
      trigger: 'axis',
      formatter: (hovered) => {
        const { label, spread } = points[[hovered].flat()[0].dataIndex]
        return tooltipHtml(
          label,
          spread ? LINES.map(([key, name]) => [name, formatPercent(spread[key])]) : [[ABSENT, '']],
        )
      },
    },
    xAxis: {
      type: 'category',
      ...axisStyle(theme),
      data: points.map((_, index) => index),
      axisLabel: {
        color: theme.text,
        interval: step >= MIN_STEP ? 0 : 'auto',
        width: Math.max(step, MIN_STEP) - 8,
        overflow: 'break',
        formatter: (index) => points[Number(index)].label,
      },
    },
    yAxis: {
      type: 'value',
      min: 0,
      max: 1,
      ...axisStyle(theme, `Player's ${measureInfo(measure).label.toLowerCase()}`, (share) =>
        formatPercent(share, 0),
      ),
      nameGap: 44,
    },
    series: LINES.map(([key, name]) => ({
      type: 'line',
      name,
      data: points.map(({ spread }) => spread?.[key] ?? null),
      ...(key === 'mean'
        ? {
            z: 3,
            color: theme.accent,
            symbol: 'circle',
            symbolSize: 8,
            label: {
              show: step >= MIN_STEP,
              color: theme.text,
              formatter: ({ value }: { value?: unknown }): string => formatPercent(Number(value)),
            },
          }
        : {
            color: theme.mutedText,
            symbol: key === 'most' ? 'triangle' : 'rect',
            symbolSize: 6,
            lineStyle: { width: 1, type: key === 'most' ? 'dashed' : 'dotted' },
          }),
    })),
  }
}

export function historyChart(data: HistoryData): Chart {
  return {
    title: data.title,
    subtitle: data.subtitle,
    parts: {
      rows: [],
      columns: data.points.map(({ label }, index) => ({ id: String(index), name: label })),
      columnNoun: 'versions',
      keep: (_, columns) =>
        historyChart({ ...data, points: data.points.filter((_, at) => columns.has(String(at))) }),
    },
    versions: {
      usual: data.points.map((_, at) => `Version ${at + 1}`),
      named: (names) =>
        historyChart({ ...data, points: data.points.map((point, at) => ({ ...point, label: names[at] })) }),
    },
    option: (frame) => historyOption(data, frame),
    table: () => ({
      columns: ['Version', ...LINES.map(([, name]) => name)],
      rows: data.points.map(({ label, spread }) => [
        label,
        ...LINES.map(([key]) => (spread ? { value: spread[key], text: formatPercent(spread[key]) } : ABSENT)),
      ]),
    }),
  }
}
