import type { EChartsOption, LineSeriesOption } from 'echarts'
import { boardOf } from '../boards/boards'
import type { Goal } from '../tune/goals/goal'
import { bandText, goalTitle } from '../tune/goals/sentences'
import type { Knob } from '../tune/numbers/knob'
import { scopeRowName, scopeTitle } from '../tune/what-if/scope'
import type { Breakpoint } from '../tune/what-if/breakpoints'
import type { WhatIf } from '../tune/what-if/what-if'
import type { Chart, ChartFrame } from './chart'
import { formatCount, formatMeasure } from '../wording/numbers'
import { isShare, measureInfo } from '../measures'
import { axisStyle, baseOption, tooltipOf } from './style'
import { literal, tooltipHtml } from './text'
import type { ChartTheme } from './theme'
import { goalsAtStake, pointFacts, whatIfTable, whatIfTitle, type WhatIfData } from './what-if-data'

const [LEFT, RIGHT, STRIP_HEIGHT, AXIS_ROOM] = [64, 150, 32, 48]
const MAX_STRIPS = 4
const MAX_LINES = 16

export function breakpointText({ value, before, after }: Breakpoint, knob: Knob): string {
  return `${formatCount(before, 'hit becomes', 'hits become')} ${after} at ${knob.text(value)}`
}

/** The lines that move most, where there are too many to read. */
function linesShown({ lines, points }: WhatIf): number[] {
  const swing = (at: number): number => {
    const values = points.flatMap(({ reading }) => reading?.lines[at] ?? [])
    return values.length > 0 ? Math.max(...values) - Math.min(...values) : 0
  }
  return [...lines.ids.keys()].sort((a, b) => swing(b) - swing(a)).slice(0, MAX_LINES)
}

/** Names a line at its right end. */
function named(name: string, style: object): LineSeriesOption {
  return {
    endLabel: { show: true, width: RIGHT - 12, overflow: 'truncate', formatter: literal(name), ...style },
    labelLayout: { moveOverlap: 'shiftY' },
  }
}

function headlineSeries(
  { result, numbers: [{ knob }], nameOf }: WhatIfData,
  theme: ChartTheme,
): LineSeriesOption {
  const { points, goals, bands, breakpoints, scope } = result
  const label = scope.row !== null && scope.column === null ? 'Average' : scopeRowName(scope, nameOf)
  const note = { color: theme.mutedText, fontSize: 11 }
  return {
    type: 'line',
    z: 5,
    showSymbol: false,
    color: theme.accent,
    lineStyle: { width: 3 },
    data: points.map(({ values, reading }) => [values[0], reading?.headline ?? null]),
    ...named(label, { color: theme.accent, fontWeight: 600 }),
    markArea: {
      silent: true,
      itemStyle: { color: theme.gain, opacity: 0.12 },
      data: goals
        .filter(({ id }) => bands.includes(id))
        .map((goal) => [
          {
            yAxis: goal.min ?? 0,
            label: {
              color: theme.gain,
              opacity: 1,
              fontSize: 11,
              position: 'insideBottomRight',
              formatter: literal(goal.name ? `${goal.name}: ${bandText(goal)}` : `Goal: ${bandText(goal)}`),
            },
          },
          { yAxis: goal.max ?? Infinity },
        ]),
    },
    markLine: {
      silent: true,
      symbol: 'none',
      data: [
        {
          xAxis: knob.value,
          lineStyle: { color: theme.text, type: 'solid' },
          label: { color: theme.text, formatter: literal(`Now ${knob.text(knob.value)}`) },
        },
        ...breakpoints.map((breakpoint) => ({
          xAxis: breakpoint.value,
          lineStyle: { color: theme.neutral, type: 'dashed' as const },
          label: {
            ...note,
            position: 'insideStartTop' as const,
            formatter: literal(breakpointText(breakpoint, knob)),
          },
        })),
      ],
    },
  }
}

/** Shades each stretch in which a short fight is no quick win. */
function lostSeries({ points }: WhatIf, theme: ChartTheme): LineSeriesOption[] {
  const isLost = (at: number): boolean => points[at]?.reading?.isLost ?? false
  const halfway = (at: number, side: number): number =>
    (points[at].values[0] + (points[at + side] ?? points[at]).values[0]) / 2
  const edges = (side: number): number[] =>
    [...points.keys()].filter((at) => isLost(at) && !isLost(at + side)).map((at) => halfway(at, side))
  const [starts, ends] = [edges(-1), edges(1)]
  if (starts.length === 0) return []
  const label = {
    color: theme.loss,
    opacity: 1,
    position: 'insideTop',
    formatter: literal('Mostly not won'),
  } as const
  return [
    {
      type: 'line',
      markArea: {
        silent: true,
        itemStyle: { color: theme.loss, opacity: 0.12 },
        label,
        data: starts.map((start, at) => [{ xAxis: start }, { xAxis: ends[at] }]),
      },
    },
  ]
}

function minorSeries({ result, nameOf }: WhatIfData, theme: ChartTheme): LineSeriesOption[] {
  return linesShown(result).map((at) => ({
    type: 'line',
    showSymbol: false,
    color: theme.neutral,
    lineStyle: { width: 1, opacity: 0.6 },
    emphasis: { lineStyle: { width: 1 } },
    data: result.points.map(({ values, reading }) => [values[0], reading?.lines[at] ?? null]),
    ...named(nameOf(result.lines.list, result.lines.ids[at]), { color: theme.mutedText, fontSize: 11 }),
  }))
}

/** Under the plot, a bar along the stretch in which each goal passes. */
function stripSeries({ points }: WhatIf, goals: readonly Goal[], theme: ChartTheme): LineSeriesOption[] {
  const strip = {
    type: 'line',
    xAxisIndex: 1,
    yAxisIndex: 1,
    silent: true,
    symbol: 'rect',
    symbolSize: 6,
    showAllSymbol: true,
  } as const
  return goals.flatMap(({ id }, row) => [
    {
      ...strip,
      showSymbol: false,
      color: theme.axis,
      lineStyle: { width: 1 },
      data: points.map(({ values }) => [values[0], row]),
    },
    {
      ...strip,
      color: theme.gain,
      lineStyle: { width: 6 },
      // A category axis draws a missing value in its first row, so a gap leaves out the whole point.
      data: points.map(({ values, failing }) =>
        failing && !failing.includes(id) ? [values[0], row] : [null, null],
      ),
    },
  ])
}

function option(data: WhatIfData, { theme }: ChartFrame): EChartsOption {
  const { result, nameOf, numbers } = data
  const [{ knob, name }, { measure }, [axis]] = [numbers[0], result.scope, result.axes]
  const strips = goalsAtStake(result).slice(0, MAX_STRIPS)
  const stripsHeight = strips.length * STRIP_HEIGHT
  const range = { type: 'value', min: axis[0], max: axis.at(-1) } as const
  const banded = result.goals
    .filter(({ id }) => result.bands.includes(id))
    .flatMap(({ min, max }) => [min ?? 0, max ?? 0])
  const highest = Math.max(
    ...banded,
    ...result.points.flatMap(({ reading }) =>
      reading ? [reading.headline, ...reading.lines].map(Number) : [],
    ),
    1,
  )
  return {
    ...baseOption(theme),
    grid: [
      { left: LEFT, right: RIGHT, top: 24, bottom: AXIS_ROOM + stripsHeight, outerBoundsMode: 'none' },
      { left: LEFT, right: RIGHT, bottom: -STRIP_HEIGHT / 4, height: stripsHeight, outerBoundsMode: 'none' },
    ],
    xAxis: [
      {
        ...range,
        ...axisStyle(theme, name, (value) => knob.text(value)),
        minInterval: knob.isWhole ? 1 : 0,
        splitLine: { show: false },
        axisLine: { onZero: false, lineStyle: { color: theme.axis } },
      },
      { ...range, gridIndex: 1, show: false, axisPointer: { show: false } },
    ],
    yAxis: [
      {
        type: 'value',
        min: 0,
        max: Math.ceil(highest - 1e-9),
        ...axisStyle(theme, measureInfo(measure).label, (value) =>
          isShare(measure) ? formatMeasure(measure, value, 0) : String(value),
        ),
        axisLine: { show: false },
        nameGap: 44,
      },
      {
        type: 'category',
        gridIndex: 1,
        inverse: true,
        data: strips.map((_, row) => row),
        axisLine: { show: false, onZero: false },
        axisTick: { show: false },
        axisLabel: {
          inside: true,
          interval: 0,
          margin: 0,
          verticalAlign: 'bottom',
          padding: [0, 0, 5, 0],
          color: theme.mutedText,
          fontSize: 11,
          formatter: (row: string): string =>
            `Where “${goalTitle(strips[Number(row)], nameOf)}” passes in this tier`,
        },
      },
    ],
    tooltip: tooltipOf(theme, 'axis', (index) => {
      const point = result.points[index]
      return tooltipHtml(`${name} ${knob.text(point.values[0])}`, pointFacts(data, point))
    }),
    series: [
      headlineSeries(data, theme),
      ...minorSeries(data, theme),
      ...stripSeries(result, strips, theme),
      ...lostSeries(result, theme),
    ],
  }
}

export function whatIfChart(data: WhatIfData): Chart {
  const { result, nameOf } = data
  const { scope, breakpoints, breakpointsOf } = result
  const whose =
    breakpointsOf && breakpoints.length > 0
      ? `. Dashed: typical hits for ${nameOf(boardOf(scope.board).rows, breakpointsOf.row)} to fell it`
      : ''
  return {
    title: whatIfTitle(data),
    subtitle: scopeTitle(scope, nameOf) + whose,
    option: (frame) => option(data, frame),
    table: () => whatIfTable(data),
  }
}
