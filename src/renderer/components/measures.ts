import { measuresIn } from '../../core/boards/boards'
import type { BoardId } from '../../core/boards/cell'
import { CELL_MEASURES, measureInfo, type CellMeasure, type Measure } from '../../core/measures'
import { useProject } from '../stores/project'
import type { Choice } from './types'

const choiceOf = (value: Measure): Choice<Measure> => ({ value, label: measureInfo(value).label })

export function measureChoices(board: BoardId): Choice<Measure>[] {
  return measuresIn(useProject().document, board).map(choiceOf)
}

export const CELL_MEASURE_CHOICES: readonly Choice<CellMeasure>[] = CELL_MEASURES.map((value) => ({
  value,
  label: measureInfo(value).label,
}))
