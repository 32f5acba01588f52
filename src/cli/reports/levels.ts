/** The lowest level at which each row wins each of its battles. */
import { boardOf } from '../../core/boards/boards'
import { cellOf, type Cell } from '../../core/boards/cell'
import { nounsOf } from '../../core/boards/nouns'
import { EVEN, SAFE, TOP_LEVEL, type LevelNeeded } from '../../core/explain/battle/level'
import type { ProjectDocument } from '../../core/project/document'
import { namesOf } from '../../core/project/rows'
import { formatPercent } from '../../core/wording/numbers'
import { levelsNeededJob } from '../../ipc/jobs/battle'
import type { Runtime } from '../../runtime/runtime'
import { solveOptionsOf, type SweepOptions } from '../options'
import { withProgress } from '../output/progress'
import { table } from '../output/table'

export interface CellLevels extends Cell, LevelNeeded {}

export function levelsOf(
  runtime: Runtime,
  document: ProjectDocument,
  cells: readonly Cell[],
  options: SweepOptions,
): Promise<CellLevels[]> {
  let done = 0
  return withProgress('matchups', (report) =>
    Promise.all(
      cells.map(cellOf).map(async (cell) => {
        const question = { cell, play: 'written' as const, columns: [cell.column] }
        const found = await runtime.runJob(levelsNeededJob, [document], question, {
          options: solveOptionsOf(options),
        })
        report(++done, cells.length)
        return { ...cell, ...found.get(cell.column)! }
      }),
    ),
  )
}

export function levelsJson(levels: readonly CellLevels[]): object[] {
  return levels.map(({ tier, row, column, even, safe }) => ({ tier, row, column, even, safe }))
}

export function levelsLines(levels: readonly CellLevels[], document: ProjectDocument): string[] {
  if (levels.length === 0) return []
  const [nameOf, { rows, columns }] = [namesOf(document), boardOf(levels[0].board)]
  if (!levels.some(({ matters }) => matters)) return ['', 'Level makes no difference to these battles.']
  return [
    '',
    'The lowest level that wins',
    ...table<CellLevels>(levels, [
      { title: 'Tier', align: 'right', cell: ({ tier }) => tier },
      { title: nounsOf(rows).One, cell: ({ row }) => nameOf(rows, row) },
      { title: nounsOf(columns).One, cell: ({ column }) => nameOf(columns, column) },
      { title: 'Now', align: 'right', cell: ({ now }) => now },
      ...(
        [
          ['even', EVEN],
          ['safe', SAFE],
        ] as const
      ).map(([key, chance]) => ({
        title: formatPercent(chance, 0),
        align: 'right' as const,
        cell: (one: CellLevels) => one[key] ?? `none up to ${TOP_LEVEL}`,
      })),
    ]),
  ]
}
