import type { BarSeriesOption } from 'echarts'
import type { NameOf } from '../project/rows'
import { scopeTitle, type Scope } from '../tune/what-if/scope'
import { shiftOf, type Sensitivity, type StepEffect } from '../tune/what-if/sensitivity'
import type { Chart, ChartTableCell } from './chart'
import { formatMeasureShift } from '../wording/numbers'
import { isShare } from '../measures'
import { axisStyle, baseOption, legendStyle, rowsAxis, tooltipOf } from './style'
import { literal, tooltipHtml } from './text'
import type { ChartTheme } from './theme'

const MAX_BARS = 14
const SIDES = { down: 'One step down', up: 'One step up' } as const

/** Enough to tell the axis's ticks apart where every shift is small, as in a fight that is nearly sure. */
function digitsFor(shown: readonly Sensitivity[], { measure }: Scope): number {
  const largest = Math.max(
    ...shown.flatMap(({ down, up }) => [down, up].map((effect) => Math.abs(shiftOf(effect)))),
    0,
  )
  const size = isShare(measure) ? largest * 100 : largest
  return size > 0 ? Math.min(6, Math.max(1, 1 - Math.floor(Math.log10(size)))) : 1
}

/** Its bars are in the order of `ranked`. */
export function sensitivityChart(ranked: readonly Sensitivity[], scope: Scope, nameOf: NameOf): Chart {
  const shown = ranked.slice(0, MAX_BARS)
  const labels = shown.map(({ name, texts }) => `${name} (${texts.now})`)
  const digits = digitsFor(shown, scope)
  const shiftText = (shift: StepEffect): string =>
    shift === null
      ? 'Not valid'
      : shift === 'lost'
        ? 'Mostly not won'
        : formatMeasureShift(scope.measure, shift, digits)
  const cell = (value: StepEffect): ChartTableCell =>
    typeof value !== 'number' ? shiftText(value) : { value, text: shiftText(value) }
  const bars = (side: keyof typeof SIDES, theme: ChartTheme): BarSeriesOption => ({
    type: 'bar',
    name: SIDES[side],
    color: theme.series[side === 'up' ? 0 : 1],
    barMaxWidth: 11,
    barGap: '10%',
    data: shown.map((entry) => ({
      value: entry[side] === null ? undefined : shiftOf(entry[side]),
      label: {
        show: true,
        position: shiftOf(entry[side]) < 0 ? 'left' : 'right',
        fontSize: 10,
        color: theme.mutedText,
        formatter: literal(entry.texts[side] + (entry[side] === 'lost' ? ': mostly not won' : '')),
      },
    })),
  })
  return {
    title: 'Which numbers matter most',
    subtitle: scopeTitle(scope, nameOf),
    option: ({ theme }) => ({
      ...baseOption(theme),
      legend: legendStyle(theme),
      xAxis: { type: 'value', boundaryGap: ['8%', '8%'], ...axisStyle(theme, undefined, shiftText) },
      yAxis: rowsAxis(theme, labels, { width: 300 }),
      tooltip: tooltipOf(theme, 'item', (index) => {
        const { name, texts, down, up } = shown[index]
        return tooltipHtml(`${name} ${texts.now}`, [
          [`At ${texts.down}`, shiftText(down)],
          [`At ${texts.up}`, shiftText(up)],
        ])
      }),
      series: [bars('down', theme), bars('up', theme)],
    }),
    table: () => ({
      columns: ['Number', 'Now', SIDES.down, 'Effect of that', SIDES.up, 'Effect of this'],
      rows: ranked.map(({ name, texts, down, up }) => [
        name,
        texts.now,
        texts.down,
        cell(down),
        texts.up,
        cell(up),
      ]),
    }),
  }
}
