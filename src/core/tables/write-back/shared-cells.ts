/** Where one table feeds several lists, what is written for one of them must not wrong another. */
import { groupBy } from '../../collections'
import type { Mapping } from '../mapping'
import { isSame } from '../row-values'
import type { TableFile } from '../table'
import { planSheet, type ProjectList } from './plan-sheet'
import type { SharedCells, WriteBackOptions } from './types'

/** By sheet, for those that have several links. */
export function sharedCells(
  open: (mapping: Mapping) => TableFile,
  tables: readonly { readonly mapping: Mapping; readonly project: ProjectList }[],
  { force }: WriteBackOptions,
): Map<string | undefined, SharedCells> {
  const sheets = [...groupBy(tables, ({ mapping }) => `/${mapping.sheet ?? ''}`).values()]
  return new Map(
    sheets
      .filter((links) => links.length > 1)
      .map((links) => {
        const { sheet } = links[0].mapping
        const file = open(links[0].mapping)
        const reports = links.map(
          ({ mapping, project }) => planSheet(file, mapping, project, { force }).report,
        )
        const cells = groupBy(
          reports.flatMap(({ changes }) => changes),
          ({ cell }) => cell,
        )
        const clashes = [...cells].flatMap(([cell, [first, ...rest]]) =>
          rest.every(({ after }) => isSame(after, first.after)) ? [] : cell,
        )
        const deleted = reports.map(({ onlyInFile }) => new Set(onlyInFile.map((row) => row.name)))
        const removable = [...deleted[0]].filter((row) => deleted.every((names) => names.has(row)))
        return [sheet, { clashes: new Set(clashes), removable: new Set(removable) }]
      }),
  )
}
