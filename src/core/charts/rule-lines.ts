/** Lines and stacked areas along one input of a shot. */
import type { EChartsOption, LineSeriesOption } from 'echarts'
import type { Chart, ChartFrame } from './chart'
import { formatNumber } from '../wording/numbers'
import { seriesTable, seriesTooltip, type Series } from './series'
import { axisStyle, baseOption, legendHeight, legendStyle, tooltipOf } from './style'
import type { ChartTheme } from './theme'

export interface RuleLine {
  readonly name: string
  readonly values: readonly (number | null)[]
  /** A position in the theme's series, the colour of text, or that of the axis. */
  readonly color: number | 'text' | 'axis'
  readonly style?: 'dashed' | 'stacked'
}

export interface RuleLines {
  readonly title: string
  readonly subtitle: string
  readonly axis: string
  readonly values: readonly number[]
  readonly lines: readonly RuleLine[]
  readonly format: (value: number) => string
  readonly formatTick?: (value: number) => string
  readonly isChance?: boolean
  /** A height to rule a line at. */
  readonly level?: number
}

function figuresOf(data: RuleLines): Series {
  return { ...data, points: data.values.map((value) => ({ value, text: formatNumber(value) })) }
}

function seriesOf({ values }: RuleLines, line: RuleLine, theme: ChartTheme): LineSeriesOption {
  const color =
    typeof line.color === 'number' ? theme.series[line.color % theme.series.length] : theme[line.color]
  return {
    type: 'line',
    name: line.name,
    color,
    symbol: 'none',
    emphasis: { disabled: true },
    data: values.map((value, index) => [value, line.values[index]]),
    ...(line.style === 'stacked'
      ? { stack: 'all', lineStyle: { width: 0 }, areaStyle: { opacity: line.color === 'axis' ? 0.35 : 0.85 } }
      : { z: 3, lineStyle: { width: 2, type: line.style ?? 'solid' } }),
  }
}

function linesOption(data: RuleLines, { theme, width }: ChartFrame): EChartsOption {
  const { axis, values, lines, formatTick = formatNumber, level } = data
  const base = baseOption(theme)
  const series = lines.map((line) => seriesOf(data, line, theme))
  if (level !== undefined && series.length > 0)
    series[0].markLine = {
      silent: true,
      symbol: 'none',
      label: { show: false },
      lineStyle: { color: theme.mutedText, type: 'dotted' },
      data: [{ yAxis: level }],
    }
  return {
    ...base,
    grid: { ...base.grid, top: 12 + (lines.length > 1 ? legendHeight(lines, width, 38) : 0) },
    legend: {
      ...legendStyle(theme),
      show: lines.length > 1,
      itemWidth: 22,
      selectedMode: false,
      data: lines.map(({ name, style }) =>
        style === 'stacked' ? { name, icon: 'roundRect' } : { name, itemStyle: { opacity: 0 } },
      ),
      icon: undefined,
    },
    tooltip: tooltipOf(theme, 'axis', seriesTooltip(figuresOf(data))),
    xAxis: {
      type: 'value',
      min: values[0],
      max: values.at(-1),
      ...axisStyle(theme, axis, (value) => formatNumber(value)),
      nameGap: 24,
      axisLine: { onZero: false, lineStyle: { color: theme.axis } },
    },
    yAxis: {
      type: 'value',
      ...(data.isChance && { min: 0, max: 1 }),
      ...axisStyle(theme, undefined, (value) => formatTick(value)),
      axisLine: { show: false },
    },
    series,
  }
}

export function ruleLinesChart(data: RuleLines): Chart {
  const { title, subtitle } = data
  return {
    title,
    subtitle,
    option: (frame) => linesOption(data, frame),
    table: () => seriesTable(figuresOf(data)),
  }
}
