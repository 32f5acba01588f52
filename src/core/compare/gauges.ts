/** What can be attributed: a cell's value, or the number behind a verdict. Each is read in many mixtures. */
import { boardOf } from '../boards/boards'
import { cellsOf, type Cell, type CellResult } from '../boards/cell'
import { highest, shown } from '../boards/contest'
import { gridOf, judgeSolved, readCell, solveCells, type Question, type Workplace } from '../boards/solving'
import { differenceOf } from '../estimates'
import { canLead } from '../lead-measures'
import { measureInfo, type Estimate, type Measure } from '../measures'
import { LISTS } from '../project/fields'
import type { Project, Threshold } from '../project/resolved'
import { measureName } from '../wording/figures'
import { standingShare, type Count } from './standing-share'
import { isOnColumn, type VerdictSubject } from './verdict-changes'

export type Subject = (Cell & Question) | VerdictSubject

/** Reads the number behind a subject in any version of the game. */
export interface Gauge {
  readonly label: string
  /** Gives the reading its unit. */
  readonly measure: Measure
  /** Null where the project does not have the subject. */
  read(project: Project): Promise<Estimate | null>
}

/** One part of a verdict: a number, and the threshold that it is held against. */
interface Condition {
  readonly label: string
  readonly threshold: Threshold
  readonly read: (project: Project) => Promise<Estimate | null>
}

/** The one row and the one column that the subject depends on. Where either is absent, it depends on all. */
export function focusOf(subject: Subject): Partial<Pick<Cell, 'row' | 'column'>> {
  if ('row' in subject) return subject
  return isOnColumn(subject) ? { column: subject.id } : {}
}

export function cellsBehind(subject: Subject, project: Project): Cell[] {
  const [grid, { row, column }] = [gridOf(project, subject), focusOf(subject)]
  const only = (ids: readonly string[], wanted?: string): string[] =>
    ids.filter((id) => id === (wanted ?? id))
  return cellsOf({ ...grid, rows: only(grid.rows, row), columns: only(grid.columns, column) })
}

function conditionsOf(subject: VerdictSubject, at: Workplace): Condition[] {
  const { verdict, measure } = subject
  const { rows, columns, traits } = boardOf(subject.board)
  const solve = (project: Project): ReturnType<typeof solveCells> =>
    solveCells(project, cellsBehind(subject, project), at)

  const ofStanding = (count: Count, threshold: Threshold): Condition => ({
    label: `${LISTS[columns].label} against which it is ${count === 'amongBest' ? 'among the best' : 'far behind'}`,
    threshold,
    async read(project) {
      // A mixture must not choose a lead measure of its own.
      const lead = canLead(measure) ? measure : 'win'
      const where = { ...subject, thresholds: { ...project.thresholds, measure: lead } }
      return standingShare(await judgeSolved(() => project, where, await solve(project), at), subject, count)
    },
  })
  const ofColumn = (
    label: string,
    threshold: Threshold,
    figure: (column: CellResult[]) => Estimate,
  ): Condition => ({
    label,
    threshold,
    async read(project) {
      const column = (await solve(project)).map(({ result }) => result)
      return column.length > 0 ? figure(column) : null
    },
  })

  if (verdict === 'dominant') return [ofStanding('amongBest', 'dominant')]
  if (verdict === 'almostNever')
    return [ofStanding('amongBest', 'almostNever'), ofStanding('farBehind', 'mostlyBehind')]
  const trait = traits?.find((one) => one.id === verdict)
  if (trait) {
    const lead = (column: CellResult[]): Estimate => {
      const sides = trait.sides(column, measure)
      return sides ? differenceOf(sides[1], sides[0]) : { value: 0, standardError: 0 }
    }
    return [ofColumn(trait.label, 'tolerance', lead)]
  }
  const figures = (column: CellResult[]): Estimate[] => column.map((result) => shown(result, measure))
  const top = (column: CellResult[]): Estimate => highest(figures(column))
  const bottom = (column: CellResult[]): Estimate => figures(column).sort((a, b) => a.value - b.value)[0]
  const best = `The best ${LISTS[rows].singular}'s`
  return [
    ofColumn(`${best} ${measureName(measure)}`, 'beatable', top),
    ofColumn(`${best} lead over the worst`, 'tolerance', (column) =>
      differenceOf(bottom(column), top(column)),
    ),
  ]
}

/** A verdict's gauge is the number that crossed its threshold between the two versions. */
export async function gaugeOf(
  subject: Subject,
  { before, after }: { readonly before: Project; readonly after: Project },
  at: Workplace,
): Promise<Gauge> {
  const { measure } = subject
  if ('row' in subject) {
    const read: Gauge['read'] = async (project) => {
      const [solved] = await solveCells(project, cellsBehind(subject, project), at)
      return solved ? readCell(() => project, solved, subject, at.options) : null
    }
    return { label: measureInfo(measure).label, measure, read }
  }
  const gauges = conditionsOf(subject, at).map(({ label, threshold, read }) => ({
    label,
    measure,
    line: after.thresholds[threshold],
    async read(project: Project): Promise<Estimate | null> {
      const figure = await read(project)
      // A threshold that moved counts as the number moving the other way.
      const moved = after.thresholds[threshold] - project.thresholds[threshold]
      return figure && { ...figure, value: figure.value + moved }
    },
  }))
  for (const gauge of gauges) {
    const [was, now] = [await gauge.read(before), await gauge.read(after)]
    if (Math.sign((was?.value ?? 0) - gauge.line) !== Math.sign((now?.value ?? 0) - gauge.line)) return gauge
  }
  return gauges[0]
}
