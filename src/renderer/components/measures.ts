import { boardOf, measuresIn } from '../../core/boards/boards'
import type { BoardId, Variant } from '../../core/boards/cell'
import { CELL_MEASURES, measureInfo, type CellMeasure, type Measure } from '../../core/measures'
import { capitalized } from '../../core/wording/capitals'
import { useProject } from '../stores/project'
import type { Choice } from './types'

const choiceOf = <Of extends Measure>(value: Of): Choice<Of> => ({ value, label: measureInfo(value).label })

export function measureChoices(board: BoardId): Choice<Measure>[] {
  return measuresIn(useProject().document, board).map(choiceOf)
}

export const CELL_MEASURE_CHOICES: readonly Choice<CellMeasure>[] = CELL_MEASURES.map(choiceOf)

/** These measures, after the choice of leaving it to the results. */
export function automaticOr<Of extends Measure>(measures: readonly Of[]): Choice<Of | 'auto'>[] {
  return [{ value: 'auto', label: 'Automatic' }, ...measures.map(choiceOf)]
}

export function playChoices(id: BoardId): Choice<Variant>[] {
  const board = boardOf(id)
  return (board.plays ?? []).map((value) => ({
    value,
    label: capitalized(board.describe(value, useProject().nameOf)),
  }))
}
