/** Lines across a game's levels, with their loot bands and flags. */
import type { EChartsOption, SeriesOption } from 'echarts'
import type { Flag } from '../levels/flags'
import { risesByLevel, type LevelLine, type LevelLines, type Values } from '../levels/lines'
import type { Chart, ChartFrame, ChartTableCell } from './chart'
import { formatNumber, formatPercent } from '../wording/numbers'
import { percentTick } from './measure-axis'
import { tableCell } from './series'
import { axisStyle, baseOption, legendHeight, legendStyle, tooltipOf } from './style'
import { literal, tooltipHtml } from './text'
import type { ChartTheme } from './theme'

export interface LevelsData extends LevelLines {
  readonly title: string
  readonly subtitle?: string
  /** The name of the upright axis. */
  readonly quantity: string
  /** A chance runs from 0 to 100%; a share is a percentage with no fixed ends. */
  readonly unit: 'number' | 'share' | 'chance'
  readonly flags?: readonly Flag[]
}

const MAX_STEPS_WITH_DOTS = 25

const axisName = ({ steps }: LevelLines): string => (risesByLevel(steps) ? 'Level' : 'Tier')

export function positionsOf({ steps }: LevelLines): number[] {
  const byLevel = risesByLevel(steps)
  return steps.map(({ level, tier }) => (byLevel ? level : tier))
}

function formatValue({ unit }: LevelsData, value: number | null, error?: number | null): string {
  if (value === null) return '–'
  return unit === 'number' ? formatNumber(value) : formatPercent(value, 1, Boolean(error))
}

function tooltipAt(data: LevelsData, index: number): string {
  const rows = data.lines
    .filter(({ values }) => values[index] !== null)
    .map(({ name, values, band, errors }): [string, string] => {
      const ends = band && [band.worst, band.best].map((end) => formatValue(data, end[index])).join(' to ')
      const error = errors?.[index] ? ` ± ${formatValue(data, errors[index])}` : ''
      return [name, `${formatValue(data, values[index], errors?.[index])}${error}${ends ? ` (${ends})` : ''}`]
    })
  return tooltipHtml(`${axisName(data)} ${formatNumber(positionsOf(data)[index])}`, rows)
}

/** A clear line along one edge, with the band's height stacked on it. */
function bandSeries({ id, band }: LevelLine, color: string, xs: readonly number[]): SeriesOption[] {
  if (!band) return []
  const heights = band.best.map((best, index) => {
    const worst = band.worst[index]
    return best === null || worst === null ? null : best - worst
  })
  return [band.worst, heights].map((values, layer) => ({
    type: 'line',
    stack: `band ${id}`,
    stackStrategy: 'all',
    silent: true,
    symbol: 'none',
    color,
    lineStyle: { opacity: 0 },
    emphasis: { disabled: true },
    ...(layer === 1 && { areaStyle: { opacity: 0.22 } }),
    data: values.map((value, index) => [xs[index], value]),
  }))
}

function flagSeries(flags: readonly Flag[], xs: readonly number[], theme: ChartTheme): SeriesOption {
  return {
    type: 'scatter',
    z: 5,
    silent: true,
    symbol: 'diamond',
    symbolSize: 11,
    itemStyle: { color: theme.background, borderColor: theme.text, borderWidth: 1.5, opacity: 1 },
    tooltip: { show: false },
    data: flags.filter(({ kind }) => kind === 'overtake').map(({ to, value }) => [xs[to], value]),
    markArea: {
      silent: true,
      itemStyle: { color: theme.loss, opacity: 0.16 },
      label: { color: theme.loss, opacity: 1, distance: 2, formatter: literal('Spike') },
      data: flags
        .filter(({ kind }) => kind === 'spike')
        .map(({ from, to }) => [{ xAxis: xs[from] }, { xAxis: xs[to] }]),
    },
  }
}

function levelsOption(data: LevelsData, { theme, width }: ChartFrame): EChartsOption {
  const { lines, unit, flags = [] } = data
  const xs = positionsOf(data)
  const colorOf = (index: number): string => theme.series[index % theme.series.length]
  const isSparse = (values: Values): boolean =>
    values.filter((value) => value !== null).length <= MAX_STEPS_WITH_DOTS
  const base = baseOption(theme)
  return {
    ...base,
    grid: { ...base.grid, top: 16 + legendHeight(lines, width, 30) },
    legend: {
      ...legendStyle(theme),
      selectedMode: false,
      data: lines.map((_, index) => `line ${index}`),
      formatter: (key) => lines[Number(key.slice('line '.length))].name,
    },
    tooltip: tooltipOf(theme, 'axis', (index) => tooltipAt(data, index)),
    xAxis: {
      type: 'value',
      min: xs[0],
      max: xs.at(-1),
      minInterval: 1,
      ...axisStyle(theme, axisName(data)),
      splitLine: { show: false },
    },
    yAxis: {
      type: 'value',
      ...(unit === 'chance' && { min: 0, max: 1 }),
      ...axisStyle(theme, data.quantity, (value) =>
        unit === 'number' ? formatNumber(value) : percentTick(value),
      ),
      nameGap: 44,
    },
    series: [
      ...lines.map(({ values }, index): SeriesOption => ({
        type: 'line',
        name: `line ${index}`,
        z: 3,
        color: colorOf(index),
        symbol: 'circle',
        symbolSize: 6,
        showSymbol: isSparse(values),
        lineStyle: { width: 2, type: index < theme.series.length ? 'solid' : 'dashed' },
        data: values.map((value, step) => [xs[step], value]),
      })),
      ...lines.flatMap((line, index) => bandSeries(line, colorOf(index), xs)),
      flagSeries(flags, xs, theme),
    ],
  }
}

function columnsOf({ name, values, band, errors }: LevelLine): [name: string, Values, errors?: Values][] {
  if (!band) return [[name, values, errors]]
  return [
    [`${name}, worst drop`, band.worst],
    [name, values],
    [`${name}, best drop`, band.best],
  ]
}

export function levelsChart(data: LevelsData): Chart {
  const columns = data.lines.flatMap(columnsOf)
  const cell = (value: number | null, error?: number | null): ChartTableCell =>
    tableCell(value, formatValue(data, value, error))
  return {
    title: data.title,
    subtitle: data.subtitle,
    option: (frame) => levelsOption(data, frame),
    table: () => ({
      columns: [axisName(data), ...columns.map(([name]) => name)],
      rows: positionsOf(data).map((value, index) => [
        { value, text: formatNumber(value) },
        ...columns.map(([, values, errors]) => cell(values[index], errors?.[index])),
      ]),
    }),
  }
}
