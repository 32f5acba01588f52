/** The charts of the rules lab. A second rule set is always the dashed line. */
import { landmarkSentences, landmarksOf, ratiosOf } from '../rules-editing/landmarks'
import { EDGE } from '../rules-editing/edge'
import type { RuleStudy, Study, StudyPoint } from '../rules-editing/study'
import type { Chart } from './chart'
import { formatCount, formatNumber, formatPercent, formatSigned } from '../wording/numbers'
import { percentTick } from './measure-axis'
import { ruleLinesChart, type RuleLine, type RuleLines } from './rule-lines'

type Plot = Omit<RuleLines, 'axis' | 'values'>
type ValueAt = (point: StudyPoint, ruleSet: RuleStudy) => number | null

const AMOUNT = { format: (value: number): string => formatNumber(value) }
const CHANCE = {
  isChance: true,
  format: (share: number): string => formatPercent(share),
  formatTick: (share: number): string => formatPercent(share, 0),
}

export function axisLabel(axis: string): string {
  return axis === EDGE ? 'Accuracy minus defense' : axis
}

function along(ruleSet: RuleStudy, read: ValueAt): (number | null)[] {
  return ruleSet.points.map((point) => point && read(point, ruleSet))
}

function overlaid({ ruleSets }: Study, labels: readonly string[], read: ValueAt): RuleLine[] {
  return ruleSets.map((ruleSet, index) => ({
    name: labels[index],
    values: along(ruleSet, read),
    color: index,
    style: index > 0 ? 'dashed' : undefined,
  }))
}

function outcomePlot({ ruleSets }: Study, labels: readonly string[], index: number): Plot {
  const ruleSet = ruleSets[index]
  const names = [...new Set(ruleSets.flatMap(({ outcomes }) => outcomes))]
  const lines = ruleSet.outcomes.map((name, outcome): RuleLine => ({
    name,
    values: along(ruleSet, ({ chances }) => chances[outcome]),
    color: names.indexOf(name),
    style: 'stacked',
  }))
  lines.push({ name: 'miss', values: along(ruleSet, ({ miss }) => miss), color: 'axis', style: 'stacked' })
  if (index === 0 && ruleSets.length > 1) {
    const values = along(ruleSets[1], ({ miss }) => 1 - miss)
    lines.push({ name: `${labels[1]} connects`, values, color: 'text', style: 'dashed' })
  }
  const title = index === 0 ? 'Outcome chances' : `Outcome chances: ${labels[index]}`
  return { title, subtitle: 'How one shot lands.', lines, ...CHANCE }
}

function ratioPlot(study: Study, [own, rival]: readonly string[]): Plot {
  return {
    title: 'Ratio of mean damage',
    subtitle: [`${own} ÷ ${rival}.`, ...landmarkSentences(landmarksOf(study))].join(' '),
    lines: [{ name: `${own} ÷ ${rival}`, values: ratiosOf(study), color: 2 }],
    format: (ratio) => `${formatNumber(ratio)}×`,
    formatTick: (ratio) => `${formatNumber(ratio)}×`,
    level: 1,
  }
}

function worthPlot(study: Study, labels: readonly string[]): Plot {
  const lines = study.levers.flatMap((lever, index) =>
    overlaid(study, labels, ({ worth }) => worth[index]).map((line, set) => ({
      ...line,
      name: set === 0 ? `+1 ${lever}` : `+1 ${lever}, ${line.name}`,
      color: 2 + index,
    })),
  )
  return {
    title: 'Worth of one more point',
    subtitle: `The change in mean damage for one more ${study.levers.join(' or ')}.`,
    lines,
    format: (share) => `${formatSigned(100 * share, 2)}%`,
    formatTick: percentTick,
    level: 0,
  }
}

function felledPlot(study: Study, labels: readonly string[]): Plot {
  const hasGaps = study.ruleSets.some(({ points }) => points.some((point) => point?.felled === null))
  const gaps = hasGaps ? ' Left out where it is too much work: try fewer attacks.' : ''
  return {
    title: `Felled within ${formatCount(study.attacks, 'attack')}`,
    subtitle: `From ${formatNumber(study.health)} health, by this shot alone.${gaps}`,
    lines: overlaid(study, labels, ({ felled }) => felled),
    ...CHANCE,
  }
}

function extraPlots(study: Study, labels: readonly string[]): Plot[] {
  return [...new Set(study.ruleSets.flatMap(({ extras }) => extras))].map((name) => ({
    title: `Extra: ${name}`,
    subtitle: 'The mean for one shot, a miss counting 0.',
    lines: overlaid(study, labels, (point, { extras }) => point.extras[extras.indexOf(name)] ?? null).filter(
      (_, index) => study.ruleSets[index].extras.includes(name),
    ),
    ...AMOUNT,
  }))
}

/** `labels` names each rule set of the study. */
export function ruleCharts(study: Study, labels: readonly string[]): Chart[] {
  const hasRival = study.ruleSets.length > 1
  const [least, most] = study.damage.map((end) => formatNumber(end))
  const plots: Plot[] = [
    outcomePlot(study, labels, 0),
    {
      title: 'Mean damage',
      subtitle: `Of one shot that rolls ${least === most ? least : `${least}–${most}`}, a miss counting 0.`,
      lines: overlaid(study, labels, ({ mean }) => mean),
      ...AMOUNT,
    },
    ...(hasRival ? [ratioPlot(study, labels)] : []),
    {
      title: 'Spread of damage',
      subtitle: 'The standard deviation. Lower means fewer streaks.',
      lines: overlaid(study, labels, ({ deviation }) => deviation),
      ...AMOUNT,
    },
    felledPlot(study, labels),
    ...(study.levers.length > 0 ? [worthPlot(study, labels)] : []),
    ...extraPlots(study, labels),
    ...(hasRival ? [outcomePlot(study, labels, 1)] : []),
  ]
  return plots.map((plot) => ruleLinesChart({ ...plot, axis: axisLabel(study.axis), values: study.values }))
}
