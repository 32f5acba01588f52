/** Stacked bars of values: a shot's damage, the turn in which a duel ends, the health that is left. */
import type { EChartsOption } from 'echarts'
import type { CourseBars } from '../explain/course'
import type { WorkedShot } from '../explain/shot'
import type { Chart, ChartFrame } from './chart'
import { formatCount, formatPercent } from '../wording/numbers'
import { percentTick } from './measure-axis'
import { seriesTable, seriesTooltip, type Series } from './series'
import { axisStyle, baseOption, legendStyle, tooltipOf } from './style'

const NEARLY_ALL = 0.9

interface ChanceSeries {
  readonly name: string
  /** Default: the theme's next colour. */
  readonly tone?: 'gain' | 'loss' | 'neutral'
  readonly values: readonly number[]
}

interface ChanceBars {
  readonly title: string
  readonly subtitle: string
  readonly axis: string
  readonly labels: readonly string[]
  readonly series: readonly ChanceSeries[]
}

function seriesOf({ axis, labels, series }: ChanceBars): Series {
  const points = labels.map((text, value) => ({ value, text }))
  return { axis, points, lines: series, format: (chance) => formatPercent(chance, 2) }
}

function chancesOption(bars: ChanceBars, { theme }: ChartFrame): EChartsOption {
  const { axis, labels, series } = bars
  const base = baseOption(theme)
  const hasLegend = series.length > 1
  return {
    ...base,
    grid: { ...base.grid, top: hasLegend ? 30 : 10 },
    legend: { ...legendStyle(theme), show: hasLegend, selectedMode: false },
    tooltip: { ...tooltipOf(theme, 'axis', seriesTooltip(seriesOf(bars))), axisPointer: { type: 'shadow' } },
    xAxis: { type: 'category', ...axisStyle(theme, axis), data: [...labels] },
    yAxis: {
      type: 'value',
      splitNumber: 3,
      // Rounding up would end the axis at 120%.
      max: ({ max }) => (max > NEARLY_ALL ? 1 : null),
      ...axisStyle(theme, undefined, percentTick),
    },
    series: series.map(({ name, tone, values }) => ({
      type: 'bar',
      name,
      stack: 'all',
      barCategoryGap: '15%',
      barMaxWidth: 48,
      ...(tone && { color: theme[tone] }),
      data: [...values],
    })),
  }
}

function chancesChart(bars: ChanceBars): Chart {
  const { title, subtitle } = bars
  return {
    title,
    subtitle,
    option: (frame) => chancesOption(bars, frame),
    table: () => seriesTable(seriesOf(bars)),
  }
}

export function shotDamageChart({ attacker, target, outcomes, miss, damageLabels }: WorkedShot): Chart {
  const series = outcomes
    .filter(({ chance }) => chance > 0)
    .map(({ name, byDamage }) => ({ name, values: byDamage }))
  return chancesChart({
    title: 'Damage of one shot',
    subtitle: `${attacker} at ${target}${miss > 0 ? `; the other ${formatPercent(miss)} miss` : ''}`,
    axis: 'Damage',
    labels: damageLabels,
    series,
  })
}

function subtitleOf(matchup: string, { duels }: CourseBars): string {
  return duels > 0 ? `${matchup}, from ${formatCount(duels, 'sampled duel')}` : matchup
}

/** Less than this would be a bar of no height, labelled 0.00%. */
const MIN_DRAW = 0.00005

export function endingsChart(course: CourseBars, matchup: string): Chart {
  const { turnLabels, wins, losses, draw, maxTurns } = course
  const drawn = draw >= MIN_DRAW
  const padding = drawn ? [0] : []
  const draws = { name: 'Draw', tone: 'neutral', values: [...wins.map(() => 0), draw] } as const
  return chancesChart({
    title: 'When the duel ends',
    subtitle: subtitleOf(matchup, course),
    axis: 'Turn',
    labels: drawn ? [...turnLabels, `After ${maxTurns}`] : turnLabels,
    series: [
      { name: 'Win', tone: 'gain', values: [...wins, ...padding] },
      { name: 'Loss', tone: 'loss', values: [...losses, ...padding] },
      ...(drawn ? [draws] : []),
    ],
  })
}

export function healthLeftChart(course: CourseBars, matchup: string): Chart {
  return chancesChart({
    title: 'Health left after a win',
    subtitle: subtitleOf(matchup, course),
    axis: "Player's health",
    labels: course.healthLabels,
    series: [{ name: 'Chance', tone: 'gain', values: course.healthLeft }],
  })
}
