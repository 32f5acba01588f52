/** One curve, with its points. */
import type { EChartsOption } from 'echarts'
import { withoutNoise } from '../arithmetic'
import { traceCurve, type Axis, type PlainCurve } from '../levels/curve-points'
import type { Chart, ChartFrame } from './chart'
import { formatNumber } from '../wording/numbers'
import { axisStyle, baseOption } from './style'

export interface CurveData extends PlainCurve {
  readonly title: string
  readonly axes: readonly [x: Axis, y: Axis]
}

/** Fixed, in pixels, so that the editor can lay its handles over the plot. */
export const CURVE_MARGINS = { left: 64, right: 24, top: 16, bottom: 28 } as const
const SAMPLES = 100

const formatCoordinate = (value: number): string => formatNumber(value, 6)

function curveOption(data: CurveData, { theme }: ChartFrame): EChartsOption {
  const { points, axes, shape } = data
  const [{ min, max }] = axes
  const samples = shape === 'smooth' ? SAMPLES : 1
  const between = Array.from({ length: samples + 1 }, (_, index) =>
    withoutNoise(min + ((max - min) * index) / samples),
  )
  const xs = [...new Set([...between, ...points.map(([x]) => x)])].sort((a, b) => a - b)
  const [xAxis, yAxis] = axes.map((axis) => ({
    type: 'value' as const,
    min: axis.min,
    max: axis.max,
    interval: axis.interval,
    ...axisStyle(theme, undefined, formatCoordinate),
  }))
  return {
    ...baseOption(theme),
    grid: { ...CURVE_MARGINS, outerBoundsMode: 'none' },
    xAxis,
    yAxis,
    series: [
      {
        type: 'line',
        silent: true,
        showSymbol: false,
        color: theme.accent,
        areaStyle: { opacity: 0.07 },
        data: traceCurve(data, xs).map((point) => [...point]),
      },
      {
        type: 'scatter',
        silent: true,
        color: theme.accent,
        symbolSize: 8,
        data: points.map((point) => [...point]),
      },
    ],
  }
}

export function curveChart(data: CurveData): Chart {
  return {
    title: data.title,
    option: (frame) => curveOption(data, frame),
    table: () => ({
      columns: ['Input', 'Value'],
      rows: data.points.map((point) => point.map((value) => ({ value, text: formatCoordinate(value) }))),
    }),
  }
}
