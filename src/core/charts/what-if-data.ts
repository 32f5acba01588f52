/** What the plot of one number and the map of two have in common. */
import type { NameOf } from '../project/rows'
import type { Goal } from '../tune/goals/goal'
import { goalTitle } from '../tune/goals/sentences'
import type { Knob } from '../tune/numbers/knob'
import { headlineName, type ScopeReading } from '../tune/what-if/scope'
import type { WhatIf, WhatIfPoint } from '../tune/what-if/what-if'
import type { ChartTable, ChartTableCell } from './chart'
import type { Measure } from '../measures'
import { formatChange, formatFigure } from '../wording/figures'

const CHANGE = 'Change from now'

export interface WhatIfData {
  readonly result: WhatIf
  /** One for each of the result's spans. */
  readonly numbers: readonly { readonly name: string; readonly knob: Knob }[]
  readonly nameOf: NameOf
}

/** The goals that pass in one part of the range and fail in another. */
export function goalsAtStake({ goals, points }: WhatIf): Goal[] {
  const judged = points.flatMap(({ failing }) => (failing ? [failing] : []))
  return goals.filter(({ id }) => new Set(judged.map((failing) => failing.includes(id))).size > 1)
}

export function whatIfTitle({ numbers }: WhatIfData): string {
  return `What if ${numbers.map(({ name }) => name).join(' and ')} changed`
}

export function headlineText(
  measure: Measure,
  { headline, isLost, atLeast, isSampled }: ScopeReading,
): string {
  if (headline === null) return 'No win'
  return formatFigure(measure, { value: headline, atLeast, isSampled }) + (isLost ? ', mostly not won' : '')
}

export function pointFacts(
  { result, nameOf }: WhatIfData,
  { reading, change, failing }: WhatIfPoint,
): [string, string][] {
  if (!reading) return [['Not valid', 'This puts a row in error']]
  const states = goalsAtStake(result).map((goal): [string, string] => [
    goalTitle(goal, nameOf),
    failing?.includes(goal.id) ? 'fails' : 'passes',
  ])
  return [
    [headlineName(result.scope, nameOf), headlineText(result.scope.measure, reading)],
    ...(change ? [[CHANGE, formatChange(result.scope.measure, change)] as [string, string]] : []),
    ...(failing ? states : []),
  ]
}

export function whatIfTable({ result, numbers, nameOf }: WhatIfData): ChartTable {
  const { scope, lines, goals, points } = result
  const hasChanges = points.some(({ change }) => change)
  const changeCell = ({ change }: WhatIfPoint): ChartTableCell =>
    change ? { value: change.value, text: formatChange(scope.measure, change) } : ''
  const cell = (value: number | null | undefined, isSampled?: boolean): ChartTableCell =>
    value === undefined
      ? 'Not valid'
      : value === null
        ? 'Mostly not won'
        : { value, text: formatFigure(scope.measure, { value, isSampled }) }
  const headlineCell = (reading: ScopeReading): ChartTableCell => {
    const text = headlineText(scope.measure, reading)
    return reading.headline === null || reading.isLost ? text : { value: reading.headline, text }
  }
  return {
    columns: [
      ...numbers.map(({ name }) => name),
      headlineName(scope, nameOf),
      ...(hasChanges ? [CHANGE] : []),
      ...goals.map((goal) => goalTitle(goal, nameOf)),
      ...lines.ids.map((id) => nameOf(lines.list, id)),
    ],
    rows: points.map(({ values, reading, failing }, row) => [
      ...values.map((value, at) => ({ value, text: numbers[at].knob.text(value) })),
      reading ? headlineCell(reading) : cell(undefined),
      ...(hasChanges ? [changeCell(points[row])] : []),
      ...goals.map(({ id }) => (failing ? (failing.includes(id) ? 'Fails' : 'Passes') : '')),
      ...lines.ids.map((_, at) => cell(reading?.lines[at], reading?.isSampled)),
    ]),
  }
}
