/** One row or column of a board: what was changed, and each of its matchups before and after. */
import type { EChartsOption, GraphicComponentOption } from 'echarts'
import type { Labelled } from '../project/rows'
import type { Chart, ChartFrame } from './chart'
import { formatPercent } from '../wording/numbers'
import { axisStyle, baseOption, FONT_SIZE, legendStyle } from './style'
import { widestText } from './text'
import { textGraphic } from './text-graphic'

export interface CardRow extends Labelled {
  /** Null where the earlier version has no such matchup. */
  readonly before: number | null
  readonly after: number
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
  /** What the bars show, such as "win rate", and in what setting, such as "the best armor". */
  readonly quantity: string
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
const WIDEST_NAME = 320

function stepText({ before, after }: Pick<CardRow, 'before' | 'after'>): string {
  const now = formatPercent(after)
  if (before === null) return `${now} (new)`
  return formatPercent(before) === now ? now : `${formatPercent(before)} → ${now}`
}

/** Over the matchups that both versions have, unless the item is new. */
function headline({ rows, quantity }: CardData): string {
  const shared = rows.filter(({ before }) => before !== null)
  const counted = shared.length > 0 ? shared : rows
  const mean = (side: 'before' | 'after'): number =>
    counted.reduce((sum, row) => sum + (row[side] ?? 0), 0) / counted.length
  return `Player's mean ${quantity} ${stepText({ before: shared.length > 0 ? mean('before') : null, after: mean('after') })}`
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
  const top = headerHeight(data)
  const labels = (text: (row: CardRow) => string): object => ({
    type: 'category',
    inverse: true,
    ...axisStyle(theme),
    axisLine: { show: false },
    data: rows.map((_, at) => at),
    axisLabel: {
      color: theme.text,
      interval: 0,
      margin: 12,
      width: WIDEST_NAME,
      overflow: 'truncate',
      formatter: (_: string, at: number): string => text(rows[at]),
    },
  })
  return {
    ...baseOption(theme),
    graphic: header(data, frame),
    legend: {
      ...legendStyle(theme),
      top,
      left: 0,
      icon: undefined,
      data: rows.some(({ before }) => before !== null) ? ['before', 'after'] : ['after'],
      formatter: (side) => (side === 'before' ? data.beforeLabel : data.afterLabel),
    },
    grid: {
      left: 0,
      right: 0,
      top: top + LEGEND_HEIGHT,
      bottom: 0,
      outerBoundsMode: 'same',
      outerBoundsContain: 'all',
    },
    xAxis: {
      type: 'value',
      min: 0,
      max: 1,
      ...axisStyle(theme, `Player's ${data.quantity}, with ${data.setting}`, (share) =>
        formatPercent(share, 0),
      ),
    },
    yAxis: [labels(({ name }) => name), labels(stepText)],
    series: [
      {
        type: 'bar',
        name: 'after',
        color: theme.accent,
        barMaxWidth: 14,
        data: rows.map(({ after }) => after),
      },
      {
        type: 'scatter',
        name: 'before',
        z: 3,
        symbol: 'diamond',
        symbolSize: 11,
        itemStyle: { opacity: 1, color: theme.background, borderColor: theme.text, borderWidth: 1.5 },
        data: rows.flatMap(({ before }, at) => (before === null ? [] : [[before, at]])),
      },
    ],
  }
}

export function itemCardChart(data: CardData): Chart {
  const rows = data.rows.toSorted((a, b) => b.after - a.after)
  const nameWidth = Math.min(
    WIDEST_NAME,
    widestText(
      rows.map(({ name }) => name),
      FONT_SIZE,
    ),
  )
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
        ...[before, after].map((value) => (value === null ? '' : { value, text: formatPercent(value) })),
      ]),
    }),
  }
}
