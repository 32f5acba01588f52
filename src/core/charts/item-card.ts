/** One row or column of a board: what was changed, and each of its matchups before and after. */
import type { EChartsOption, GraphicComponentOption } from 'echarts'
import type { Labelled } from '../project/rows'
import { isMostlyDrawn } from '../boards/averages'
import type { Solution } from '../boards/cell'
import { fairFigure } from '../compare/shifts'
import type { Chart, ChartFrame } from './chart'
import { stepText } from '../compare/movement'
import { meanEstimate } from '../estimates'
import type { Estimate, Measure } from '../measures'
import { meritOf } from '../merit'
import { formatFigure, measureName } from '../wording/figures'
import { widestName } from './heatmap-layout'
import { fullRange, tickText } from './measure-axis'
import { tableCell } from './series'
import { axisStyle, baseOption, legendStyle, rowsAxis, WIDEST_NAME } from './style'
import { textGraphic } from './text-graphic'

export interface CardRow extends Labelled {
  /** Null where the earlier version has no such matchup. */
  readonly before: Solution | null
  readonly after: Solution
}

export interface CardData {
  readonly title: string
  readonly subtitle: string
  /** Such as "damage 12 → 14". */
  readonly changes: readonly string[]
  /** Default: the mean of the rows. */
  readonly headline?: string
  /** What a row is, such as "Enemy". */
  readonly rowTitle: string
  /** What the bars show, and in what setting, such as "the best armor". */
  readonly measure: Measure
  readonly setting: string
  readonly beforeLabel: string
  readonly afterLabel: string
  readonly rows: readonly CardRow[]
}

const MAX_CHANGES = 6
const LINE_HEIGHT = 18
const HEADLINE_HEIGHT = 28
const LEGEND_HEIGHT = 24
const ROW_HEIGHT = 18

/** Words take the place of a length that would pass for a quick win. */
function figureText(measure: Measure, solution: Solution): string {
  const figure = fairFigure(solution, measure)
  const isDrawn = measure !== 'draw' && isMostlyDrawn(solution)
  if (!figure) return isDrawn ? 'mostly draws' : 'mostly not won'
  return `${formatFigure(measure, figure)}${isDrawn ? ' (mostly draws)' : ''}`
}

function rowText(measure: Measure, { before, after }: CardRow): string {
  const now = figureText(measure, after)
  if (before === null) return `${now} (new)`
  const was = figureText(measure, before)
  return was === now ? now : `${was} → ${now}`
}

/** Over the matchups that both versions have, unless the item is new. */
function headline({ rows, measure }: CardData): string {
  const isNew = rows.every(({ before }) => before === null)
  const steps = rows.flatMap(({ before, after }): Estimate[][] => {
    const [was, now] = [isNew ? after : before, after].map((one) => one && fairFigure(one, measure))
    return was && now ? [[was, now]] : []
  })
  if (steps.length === 0)
    return isNew ? 'No matchup is mostly won' : 'No matchup is mostly won in both versions'
  const [before, after] = [0, 1].map((side) => meanEstimate(steps.map((step) => step[side])))
  const now = formatFigure(measure, after)
  const figures = formatFigure(measure, before) === now ? now : stepText(measure, [before, after])
  const isPart = steps.length < rows.filter((row) => isNew || row.before).length
  const name = measureName(measure)
  return `Player's mean ${name} ${name.includes('turns') ? figures.replace(/ turns$/, '') : figures}${isNew ? ' (new)' : ''}${isPart ? ', where mostly won' : ''}`
}

function changeLines({ changes }: CardData): readonly string[] {
  if (changes.length <= MAX_CHANGES) return changes
  return [...changes.slice(0, MAX_CHANGES - 1), `and ${changes.length - MAX_CHANGES + 1} more changes`]
}

function headerHeight(data: CardData): number {
  return HEADLINE_HEIGHT + changeLines(data).length * LINE_HEIGHT + 8
}

function header(data: CardData, { theme, width }: ChartFrame): GraphicComponentOption[] {
  return [
    textGraphic(theme, data.headline || headline(data), {
      x: 0,
      y: 0,
      width,
      size: 16,
      bold: true,
      color: theme.accent,
    }),
    ...changeLines(data).map((line, at) =>
      textGraphic(theme, `• ${line}`, { x: 0, y: HEADLINE_HEIGHT + at * LINE_HEIGHT, width, size: 13 }),
    ),
  ]
}

function option(data: CardData, rows: readonly CardRow[], frame: ChartFrame): EChartsOption {
  const { theme } = frame
  const { measure } = data
  const top = headerHeight(data)
  const valueOf = (one: Solution | null): number | null => (one && fairFigure(one, measure)?.value) ?? null
  const labels = (text: (row: CardRow) => string): object => ({
    ...rowsAxis(theme, rows.map(text), { margin: 12 }),
    axisLine: { show: false },
  })
  const base = baseOption(theme)
  return {
    ...base,
    graphic: header(data, frame),
    legend: {
      ...legendStyle(theme),
      top,
      left: 0,
      icon: undefined,
      data: rows.some(({ before }) => before !== null) ? ['before', 'after'] : ['after'],
      formatter: (side) => (side === 'before' ? data.beforeLabel : data.afterLabel),
    },
    grid: { ...base.grid, left: 0, right: 0, top: top + LEGEND_HEIGHT, bottom: 0 },
    xAxis: {
      type: 'value',
      ...fullRange(measure),
      ...axisStyle(theme, `Player's ${measureName(measure)}, with ${data.setting}`, tickText(measure)),
    },
    yAxis: [labels(({ name }) => name), labels((row) => rowText(measure, row))],
    series: [
      {
        type: 'bar',
        name: 'after',
        color: theme.accent,
        barMaxWidth: 14,
        data: rows.map(({ after }) => valueOf(after)),
      },
      {
        type: 'scatter',
        name: 'before',
        z: 3,
        symbol: 'diamond',
        symbolSize: 11,
        itemStyle: { opacity: 1, color: theme.background, borderColor: theme.text, borderWidth: 1.5 },
        data: rows.flatMap(({ before }, at) => (valueOf(before) === null ? [] : [[valueOf(before), at]])),
      },
    ],
  }
}

export function itemCardChart(data: CardData): Chart {
  const { measure } = data
  const merit = ({ after: { measures } }: CardRow): number =>
    meritOf(measure, measures[measure]?.value, measures.win.value)
  const rows = data.rows.toSorted((a, b) => merit(b) - merit(a))
  const nameWidth = Math.min(WIDEST_NAME, widestName(rows))
  return {
    title: data.title,
    subtitle: data.subtitle,
    leastSize: {
      width: nameWidth + 400,
      height: headerHeight(data) + LEGEND_HEIGHT + rows.length * ROW_HEIGHT + 44,
    },
    parts: {
      rows,
      columns: [],
      keep: (kept) =>
        itemCardChart({
          ...data,
          headline: kept.size < rows.length ? undefined : data.headline,
          rows: rows.filter(({ id }) => kept.has(id)),
        }),
    },
    option: (frame) => option(data, rows, frame),
    table: () => ({
      columns: [data.rowTitle, data.beforeLabel, data.afterLabel],
      rows: rows.map(({ name, before, after }) => [
        name,
        ...[before, after].map((one) =>
          one ? tableCell(fairFigure(one, measure)?.value, figureText(measure, one)) : '',
        ),
      ]),
    }),
  }
}
