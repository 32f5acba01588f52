import { computed, type ComputedRef, type Ref } from 'vue'
import type { Board } from '../../../core/boards/board'
import { variantIn } from '../../../core/boards/boards'
import { tierId, type Variant } from '../../../core/boards/cell'
import type { DataSource } from '../../../ipc/schemas'
import type { SweepView } from '../../../ipc/sweep'
import type { LiveReading } from './measured-tier'
import { averageReading } from './readings'
import type { HeatmapSettings } from './settings'
import { useTierWithEndings } from './tier-endings'

/** The working data, or the baseline. */
export interface Side {
  readonly source: DataSource
  readonly sweep: SweepView
  readonly tier: number
  /** The board's rows, and the items of the choice on show. Both go by the working data's ids. */
  readonly boardRows: readonly string[]
  readonly choiceRows: readonly string[]
  /** The id that this side knows a working row by. */
  readonly idOf: (list: string, id: string) => string
}

/** Here `row` is one of the heatmap's, which may be an item of a choice. */
export interface SideCells {
  read(row: string, column: string): LiveReading
  /** The board's row whose matchup stands for the cell. */
  boardRowAt(row: string, column: string): string
}

export function variantFor(board: Board, { rows, variant }: HeatmapSettings, row: string): Variant {
  return board.choices?.find(({ list }) => list === rows)?.variantWith(row) ?? variant
}

export function useSideCells(
  board: Board,
  settings: Readonly<Ref<HeatmapSettings>>,
  side: () => Side | null,
): ComputedRef<SideCells | null> {
  const current = computed(side)
  const question = computed(() => {
    if (!current.value) return null
    const { source, sweep, tier, choiceRows, idOf } = current.value
    const { rows, measure, variant } = settings.value
    const wanted =
      rows === board.rows ? [variant] : choiceRows.map((row) => variantFor(board, settings.value, row))
    const variants = wanted.map((each) => variantIn(board.id, each, idOf))
    return { source, sweep, board: board.id, tier, measure, variants }
  })
  const measured = useTierWithEndings(() => question.value)

  return computed(() => {
    if (!current.value) return null
    const { boardRows, choiceRows, idOf, sweep } = current.value
    const lead = sweep.verdicts.get(tierId(question.value!))?.measure ?? 'win'
    const { rows, across, measure } = settings.value
    const [{ cell }, { variants }] = [measured.value, question.value!]
    const readingAt = (row: string, column: string, variant?: number): LiveReading =>
      cell(idOf(board.rows, row), idOf(board.columns, column), variant)
    if (rows === board.rows) return { read: readingAt, boardRowAt: (row) => row }

    function boardRowAt(row: string, column: string): string {
      if (typeof across === 'object') return across.id
      const index = choiceRows.indexOf(row)
      const marks = boardRows.map((each) => {
        const { result } = readingAt(each, column, index)
        return (result && board.read(result, lead, variants[index])?.value) ?? -1
      })
      return boardRows[marks.indexOf(Math.max(...marks))]
    }
    function read(row: string, column: string): LiveReading {
      const index = choiceRows.indexOf(row)
      if (typeof across === 'object') return readingAt(across.id, column, index)
      const all = boardRows.map((each) => readingAt(each, column, index))
      if (across === 'average') return averageReading(measure, all)
      return { ...readingAt(boardRowAt(row, column), column, index), stale: all.some(({ stale }) => stale) }
    }
    return { read, boardRowAt }
  })
}
