/** Lines of shares through a battle or a gauntlet: health turn by turn, runs that go on, supplies that are left. */
import type { BattleStudy } from '../explain/battle/study'
import { formatCount, formatNumber, formatPercent } from '../wording/numbers'
import type { Chart } from './chart'
import { axisStyle, baseOption, legendHeight, legendStyle, tooltipOf } from './style'
import { tooltipHtml } from './text'

const LEGEND_KEY = 32

interface Line {
  readonly name: string
  readonly values: readonly number[]
  /** Drawn dashed and grey. */
  readonly isOther?: boolean
}

interface Lines extends Pick<Chart, 'title' | 'subtitle'> {
  readonly axis: string
  /** The label of the first point. The rest count on from it. */
  readonly first: number
  readonly isShare: boolean
  readonly lines: readonly Line[]
}

function linesChart({ title, subtitle, axis, first, isShare, lines }: Lines): Chart {
  const labels = lines[0].values.map((_, at) => String(first + at))
  const text = (value: number): string => (isShare ? formatPercent(value, 0, true) : formatNumber(value, 1))
  return {
    title,
    subtitle,
    option({ theme, width }) {
      const base = baseOption(theme)
      return {
        ...base,
        grid: { ...base.grid, top: 8 + legendHeight(lines, width, LEGEND_KEY) },
        legend: legendStyle(theme),
        tooltip: tooltipOf(theme, 'axis', (at) =>
          tooltipHtml(
            `${axis} ${labels[at]}`,
            lines.map(({ name, values }) => [name, text(values[at])]),
          ),
        ),
        xAxis: { type: 'category', boundaryGap: false, ...axisStyle(theme, axis), data: labels },
        yAxis: {
          type: 'value',
          min: 0,
          splitNumber: 4,
          ...(isShare && { max: 1, interval: 0.25 }),
          ...axisStyle(theme, undefined, (value) => (isShare ? `${100 * value}%` : formatNumber(value))),
        },
        series: lines.map(({ name, values, isOther }) => ({
          type: 'line',
          name,
          data: [...values],
          showSymbol: values.length < 3,
          ...(isOther && { color: theme.mutedText, lineStyle: { type: 'dashed' } }),
        })),
      }
    },
    table: () => ({
      columns: [axis, ...lines.map(({ name }) => name)],
      rows: labels.map((label, at) => [
        { value: at, text: label },
        ...lines.map(({ values }) => ({ value: values[at], text: text(values[at]) })),
      ]),
    }),
  }
}

/** `matchup` names the battle. */
export function battleCharts({ samples, health, stages }: BattleStudy, matchup: string): Chart[] {
  const subtitle = `${matchup}, from ${formatCount(samples, stages.length > 0 ? 'sampled run' : 'sampled battle')}`
  if (stages.length === 0) {
    const lines = health.map(({ name, shares }, at) => ({
      name,
      values: shares,
      isOther: at === health.length - 1,
    }))
    return [
      linesChart({ title: 'Health, turn by turn', subtitle, axis: 'Turn', first: 0, isShare: true, lines }),
    ]
  }
  const won = stages.filter(({ cleared }) => cleared > 0)
  const after = { subtitle, axis: 'Battle', first: 1 }
  const supplies = [...(won.at(0)?.supplies.keys() ?? [])]
    .map((name) => ({ name, values: won.map((stage) => stage.supplies.get(name) ?? 0) }))
    .filter(({ values }) => values.some((left) => left > 0))
  const runs = [
    { name: 'Runs that go on', values: stages.map(({ cleared }) => cleared) },
    { name: 'Their health', values: stages.map(({ health: share }) => share) },
    { name: 'Runs that end here', values: stages.map(({ ended }) => ended), isOther: true },
  ]
  return [
    linesChart({ ...after, title: 'Where runs end', isShare: true, lines: runs }),
    ...(supplies.length > 0
      ? [linesChart({ ...after, title: 'Supplies left', isShare: false, lines: supplies })]
      : []),
  ]
}
