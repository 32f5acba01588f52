import type { BoardId } from '../../../core/boards/cell'
import { outcomesOf } from '../../../core/compare/shifts'
import { measureInfo, type Measure } from '../../../core/measures'
import type { Choice } from '../../components/types'

/** What a sweep of any version can show with no more solving, after the choice of leaving it to the results. */
export function outcomeChoices(board: BoardId): Choice<Measure | 'auto'>[] {
  return [
    { value: 'auto', label: 'Automatic' },
    ...outcomesOf(board).map((value) => ({ value, label: measureInfo(value).label })),
  ]
}
