/** One item's results, snapshot by snapshot. */
import type { EChartsOption } from 'echarts'
import type { HistoryPoint, Spread } from '../compare/history'
import { unwonText } from '../compare/shifts'
import type { Measure } from '../measures'
import type { Chart, ChartFrame } from './chart'
import { formatFigure, measureName } from '../wording/figures'
import { fullRange, tickText } from './measure-axis'
import { tableCell } from './series'
import { axisStyle, baseOption, FONT_SIZE, legendStyle, tooltipOf } from './style'
import { tooltipHtml, wrapText } from './text'

export interface HistoryData {
  readonly title: string
  readonly subtitle?: string
  readonly measure: Measure
  /** Oldest first. */
  readonly points: readonly HistoryPoint[]
}

type Line = keyof Pick<Spread, 'mean' | 'easiest' | 'hardest'>

const LINES: readonly (readonly [Line, string])[] = [
  ['mean', 'Mean'],
  ['easiest', 'Easiest matchup'],
  ['hardest', 'Hardest matchup'],
]
const MIN_STEP = 56
const ABSENT = 'Not in this version'

function figureText(measure: Measure, spread: Spread | null, line: Line): string {
  if (!spread) return ABSENT
  return spread[line] ? formatFigure(measure, spread[line]) : 'Mostly not won'
}

/** A mean that leaves matchups out says so, or a version that loses its long fights would look quick. */
function versionText({ label, spread }: HistoryPoint): string {
  return spread?.unwon ? `${label} (${unwonText(spread)})` : label
}

function historyOption({ points, measure }: HistoryData, { theme, width }: ChartFrame): EChartsOption {
  const step = (width - 90) / Math.max(1, points.length)
  return {
    ...baseOption(theme),
    legend: { ...legendStyle(theme), icon: undefined, itemWidth: 22, selectedMode: false },
    grid: { left: 8, right: 16, top: 48, bottom: 8, outerBoundsMode: 'same', outerBoundsContain: 'all' },
    tooltip: tooltipOf(theme, 'axis', (index) => {
      const point = points[index]
      const { spread } = point
      return tooltipHtml(
        versionText(point),
        spread ? LINES.map(([key, name]) => [name, figureText(measure, spread, key)]) : [[ABSENT, '']],
      )
    }),
    xAxis: {
      type: 'category',
      ...axisStyle(theme),
      data: points.map((_, index) => index),
      axisLabel: {
        color: theme.text,
        interval: step >= MIN_STEP ? 0 : 'auto',
        formatter: (index) =>
          wrapText(versionText(points[Number(index)]), FONT_SIZE, Math.max(step, MIN_STEP) - 8).join('\n'),
      },
    },
    yAxis: {
      type: 'value',
      ...fullRange(measure),
      ...axisStyle(theme, `Player's ${measureName(measure)}`, tickText(measure)),
      nameGap: 44,
    },
    series: LINES.map(([key, name]) => ({
      type: 'line',
      name,
      data: points.map(({ spread }) => spread?.[key]?.value ?? null),
      ...(key === 'mean'
        ? {
            z: 3,
            color: theme.accent,
            symbol: 'circle',
            symbolSize: 8,
            label: {
              show: step >= MIN_STEP,
              color: theme.text,
              formatter: ({ dataIndex }: { dataIndex: number }): string =>
                figureText(measure, points[dataIndex].spread, key),
            },
          }
        : {
            color: theme.mutedText,
            symbol: key === 'easiest' ? 'triangle' : 'rect',
            symbolSize: 6,
            lineStyle: { width: 1, type: key === 'easiest' ? 'dashed' : 'dotted' },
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
      rows: data.points.map((point) => [
        versionText(point),
        ...LINES.map(([key]) =>
          tableCell(point.spread?.[key]?.value, figureText(data.measure, point.spread, key)),
        ),
      ]),
    }),
  }
}
