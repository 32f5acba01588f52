import type { EChartsOption } from 'echarts'
import type { Labelled } from '../project/rows'
import type { ChartTheme } from './theme'

export interface ChartSize {
  readonly width: number
  readonly height: number
}

export interface ChartFrame extends ChartSize {
  readonly theme: ChartTheme
}

/** A number keeps its value beside its text, so that the table view can sort on it. */
export type ChartTableCell = string | { readonly value: number; readonly text: string }

export interface ChartTable {
  readonly columns: readonly string[]
  readonly rows: readonly (readonly ChartTableCell[])[]
}

/** The rows and columns that an export may leave out. */
export interface ChartParts {
  readonly rows: readonly Labelled[]
  readonly columns: readonly Labelled[]
  /** What the columns are, such as "enemies". Absent where there are none. */
  readonly columnNoun?: string
  /** The lists that the rows and the columns come from, in a chart of a whole comparison that hides nothing. */
  readonly lists?: { readonly rows: string; readonly columns?: string }
  keep(rows: ReadonlySet<string>, columns: ReadonlySet<string>): Chart
}

/** What exported pictures call two versions by default, since a snapshot's name may be private. */
export const BEFORE_AND_AFTER: readonly string[] = ['Before', 'After']

/** For a chart that names versions of the game. An export draws `named(usual)`, or with the designer's names. */
export interface ChartVersions {
  readonly usual: readonly string[]
  named(names: readonly string[]): Chart
}

/** A picture of some data. It is pure, so the screen, an export and the command line draw the same thing. */
export interface Chart {
  /** Not part of `option`: the screen and the export each set the title above the plot. */
  readonly title: string
  readonly subtitle?: string
  /** The least room in which every label can be read, for charts that grow with their data. */
  readonly leastSize?: ChartSize
  readonly parts?: ChartParts
  readonly versions?: ChartVersions
  option(frame: ChartFrame): EChartsOption
  table(): ChartTable
}
