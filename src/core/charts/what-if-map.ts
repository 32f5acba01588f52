import type { EChartsOption } from 'echarts'
import { scopeTitle } from '../tune/what-if/scope'
import type { Chart, ChartFrame } from './chart'
import { formatMeasure } from '../wording/numbers'
import { isShare } from '../measures'
import { cellText } from './heatmap-data'
import { axisStyle, baseOption, tooltipOf } from './style'
import { literal, tooltipHtml } from './text'
import { goalsAtStake, pointFacts, whatIfTable, whatIfTitle, type WhatIfData } from './what-if-data'

/** From this far up the colour scale, a cell needs the background's colour for its text. */
const STRONG_COLOUR = 0.68

function option(data: WhatIfData, { theme }: ChartFrame): EChartsOption {
  const { result, numbers } = data
  const { measure } = result.scope
  const atStake = goalsAtStake(result)
  const points = result.points.flatMap((point) => (point.reading ? [{ point, ...point.reading }] : []))
  const top = isShare(measure) ? 1 : Math.ceil(Math.max(1, ...points.map(({ headline }) => headline ?? 0)))
  const [xAxis, yAxis] = numbers.map(({ name, knob }, at) => ({
    type: 'category' as const,
    data: result.axes[at].map((value) => knob.text(value)),
    ...axisStyle(theme, name),
  }))
  return {
    ...baseOption(theme),
    grid: { left: 8, right: 80, top: 8, bottom: 8, outerBoundsMode: 'same', outerBoundsContain: 'all' },
    xAxis,
    yAxis,
    visualMap: {
      min: 0,
      max: top,
      right: 8,
      top: 'middle',
      itemWidth: 10,
      hoverLink: false,
      text: [top, 0].map((end) => formatMeasure(measure, end, 0)),
      textStyle: { color: theme.mutedText },
      inRange: { color: [...theme.sequential] },
    },
    tooltip: tooltipOf(theme, 'item', (index) => {
      const { point } = points[index]
      const title = numbers.map(({ name, knob }, at) => `${name} ${knob.text(point.values[at])}`).join(', ')
      return tooltipHtml(title, pointFacts(data, point))
    }),
    series: {
      type: 'heatmap',
      progressive: 0,
      itemStyle: { borderColor: theme.background, borderWidth: 2 },
      data: points.map(({ point: { values, failing }, headline, isLost, atLeast, isSampled }) => {
        // A fight that is mostly not won takes the colour of the slowest.
        const value = isLost || headline === null ? top : headline
        const passes =
          atStake.length > 0 && failing !== undefined && !atStake.some(({ id }) => failing.includes(id))
        const text =
          (passes ? '✓ ' : '') +
          cellText({ measure, shift: false }, { value: headline, isLost, atLeast, isSampled }, 0)
        const color = value / top > STRONG_COLOUR ? theme.background : theme.text
        return {
          value: [...values.map((each, at) => result.axes[at].indexOf(each)), value],
          label: { show: true, color, fontWeight: passes ? 700 : 400, formatter: literal(text) },
        }
      }),
    },
  }
}

export function whatIfMap(data: WhatIfData): Chart {
  const { result, numbers, nameOf } = data
  const now = `Now ${numbers.map(({ knob }) => knob.text(knob.value)).join(' and ')}`
  const ticks = goalsAtStake(result).length > 0 ? '. ✓: the goals that these numbers decide all pass' : ''
  return {
    title: whatIfTitle(data),
    subtitle: `${scopeTitle(result.scope, nameOf)}. ${now}${ticks}`,
    option: (frame) => option(data, frame),
    table: () => whatIfTable(data),
  }
}
