/** Lines of shares through a battle or a gauntlet: health turn by turn, runs that go on, supplies that are left. */
import type { BattleStudy } from '../explain/battle/study'
import { capitalized } from '../wording/capitals'
import { formatCount, formatNumber, formatPercent } from '../wording/numbers'
import type { Chart } from './chart'
import { axisStyle, baseOption, legendHeight, legendStyle, tooltipOf } from './style'
import { tooltipHtml } from './text'

const LEGEND_KEY = 32

interface Line {
  readonly name: string
  /** From the start. It may end early. */
  readonly values: readonly number[]
  /** Drawn dashed and grey. */
  readonly isOther?: boolean
}

interface Lines extends Pick<Chart, 'title' | 'subtitle'> {
  readonly axis: string
  readonly isShare: boolean
  readonly lines: readonly Line[]
}

function linesChart({ title, subtitle, axis, isShare, lines }: Lines): Chart {
  const labels = lines[0].values.map((_, at) => (at === 0 ? 'Start' : String(at)))
  const text = (values: readonly number[], at: number): string => {
    if (at >= values.length) return '–'
    return isShare ? formatPercent(values[at], 0, at > 0) : formatNumber(values[at], 1)
  }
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
            at === 0 ? 'At the start' : `After ${axis.toLowerCase()} ${at}`,
            lines.map(({ name, values }) => [name, text(values, at)]),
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
        ...lines.map(({ values }) =>
          at < values.length ? { value: values[at], text: text(values, at) } : '–',
        ),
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
    return [linesChart({ title: 'Health, turn by turn', subtitle, axis: 'Turn', isShare: true, lines })]
  }
  const [start] = stages
  const linesOf = (part: 'reserves' | 'supplies'): Line[] =>
    [...start[part].keys()]
      .map((name) => ({
        name: capitalized(name),
        values: stages.flatMap((stage) => stage[part].get(name) ?? []),
      }))
      .filter(({ values }) => values.some((left) => left > 0))
  const runs = { name: 'Runs that go on', values: stages.map(({ cleared }) => cleared), isOther: true }
  const [after, supplies] = [{ subtitle, axis: 'Battle' }, linesOf('supplies')]
  return [
    linesChart({
      ...after,
      title: 'How the party wears down',
      isShare: true,
      lines: [runs, ...linesOf('reserves')],
    }),
    ...(supplies.length > 0
      ? [linesChart({ ...after, title: 'Supplies left', isShare: false, lines: supplies })]
      : []),
  ]
}
