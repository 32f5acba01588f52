/** Items ranked by their mean of a measure, each with a line from where it was to where it is. */
import type { EChartsOption } from 'echarts'
import { helpsPlayer, isReal, shiftText } from '../compare/movement'
import { unwonText, type Mover } from '../compare/shifts'
import { isShare, measureInfo, type Measure } from '../measures'
import { BEFORE_AND_AFTER, type Chart, type ChartFrame, type ChartParts } from './chart'
import { formatFigure, measureName } from '../wording/figures'
import { widestName } from './heatmap-layout'
import { tickText } from './measure-axis'
import { tableCell } from './series'
import { axisStyle, baseOption, legendStyle, rowsAxis, tooltipOf, WIDEST_NAME } from './style'
import { tooltipHtml } from './text'

export interface RankedItem extends Mover {
  readonly name: string
}

export interface RankingData {
  readonly title: string
  readonly subtitle?: string
  /** What an item is, such as "Weapon". */
  readonly itemTitle: string
  readonly measure: Measure
  readonly beforeLabel: string
  readonly afterLabel: string
  readonly items: readonly RankedItem[]
  readonly lists?: ChartParts['lists']
}

const ROW_HEIGHT = 22

function changeText(item: RankedItem): string {
  if (item.counted === 0) return unwonText(item) || 'mostly not won before'
  const shift = isReal(item) ? shiftText(item.measure, item) : 'no change'
  return item.unwon > 0 ? `${shift} in the ${item.counted} of ${item.matchups} mostly won` : shift
}

function figureText({ measure, counted, ends }: RankedItem, side: number): string {
  return counted > 0 ? formatFigure(measure, ends[side]) : '–'
}

/** The best first. However quick its wins, an item comes after those that win more of their matchups. */
function ranked({ items, measure }: RankingData): RankedItem[] {
  const sign = measureInfo(measure).better === 'higher' ? 1 : -1
  const isBlank = ({ counted }: RankedItem): number => Number(counted === 0)
  return items.toSorted((a, b) => a.unwon - b.unwon || isBlank(a) - isBlank(b) || sign * (b.after - a.after))
}

function rankingOption(
  data: RankingData,
  items: readonly RankedItem[],
  { theme }: ChartFrame,
): EChartsOption {
  const names = items.map(({ name }) => name)
  const colorOf = (item: RankedItem): string =>
    !isReal(item)
      ? theme.neutral
      : helpsPlayer(data.measure, item.after - item.before)
        ? theme.gain
        : theme.loss
  return {
    ...baseOption(theme),
    legend: {
      ...legendStyle(theme),
      icon: 'circle',
      selectedMode: false,
      data: ['before', 'after'],
      formatter: (side) => (side === 'before' ? data.beforeLabel : data.afterLabel),
    },
    tooltip: tooltipOf(theme, 'item', (index) => {
      const item = items[index]
      return tooltipHtml(item.name, [
        [data.beforeLabel, figureText(item, 0)],
        [data.afterLabel, figureText(item, 1)],
        ['Change', changeText(item)],
      ])
    }),
    xAxis: {
      type: 'value',
      scale: true,
      ...axisStyle(theme, `Mean ${measureName(data.measure)}`, tickText(data.measure)),
      minInterval: isShare(data.measure) ? 0.01 : 0.1,
      // Round ticks must not run past what a share can be.
      ...(isShare(data.measure) &&
        items.some(({ before, after }) => Math.max(before, after) > 0.99) && { max: 1 }),
    },
    yAxis: [
      rowsAxis(theme, names),
      { ...rowsAxis(theme, items.map(changeText), { color: theme.mutedText }), axisLine: { show: false } },
    ],
    series: [
      ...items.map((item, row) => ({
        type: 'line' as const,
        silent: true,
        symbol: 'none',
        lineStyle: { width: 4, color: colorOf(item) },
        data: item.counted > 0 ? [item.before, item.after].map((value) => [value, row]) : [],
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
        data: items.map((item, row) => [item.counted > 0 ? item[side] : '-', row]),
      })),
    ],
  }
}

export function rankingChart(data: RankingData): Chart {
  const items = ranked(data)
  const nameWidth = Math.min(WIDEST_NAME, widestName(items))
  return {
    title: data.title,
    subtitle: data.subtitle,
    leastSize: { width: nameWidth + 340, height: items.length * ROW_HEIGHT + 90 },
    parts: {
      rows: items,
      columns: [],
      lists: data.lists,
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
        ...[item.before, item.after, item.after - item.before].map((value, at) =>
          tableCell(item.counted > 0 ? value : null, at < 2 ? figureText(item, at) : changeText(item)),
        ),
      ]),
    }),
  }
}
