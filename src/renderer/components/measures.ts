import { boardOf, DEFAULT_BOARD } from '../../core/boards/boards'
import type { BoardId } from '../../core/boards/cell'
import { CELL_MEASURES, measureInfo, type CellMeasure, type Measure } from '../../core/measures'
import type { Choice } from './types'

export function measureChoices(board: BoardId): Choice<Measure>[] {
  return boardOf(board).measures.map((value) => ({ value, label: measureInfo(value).label }))
}

export const CELL_MEASURE_CHOICES: readonly Choice<CellMeasure>[] = CELL_MEASURES.map((value) => ({
  value,
  label: measureInfo(value).label,
}))

export const MEASURE_CHOICES: readonly Choice<Measure>[] = measureChoices(DEFAULT_BOARD)
