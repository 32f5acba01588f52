import { boardOf, measuresIn } from '../../core/boards/boards'
import type { BoardId, Variant } from '../../core/boards/cell'
import { CELL_MEASURES, measureInfo, type CellMeasure, type Measure } from '../../core/measures'
import type { ProjectDocument } from '../../core/project/document'
import type { NameOf } from '../../core/project/rows'
import { capitalized } from '../../core/wording/capitals'
import { useProject } from '../stores/project'
import type { Choice } from './types'

const choiceOf = <Of extends Measure>(value: Of): Choice<Of> => ({ value, label: measureInfo(value).label })

export function measureChoices(
  board: BoardId,
  document: ProjectDocument = useProject().document,
): Choice<Measure>[] {
  return measuresIn(document, board).map(choiceOf)
}

export const CELL_MEASURE_CHOICES: readonly Choice<CellMeasure>[] = CELL_MEASURES.map(choiceOf)

/** These measures, after the choice of leaving it to the results. */
export function automaticOr<Of extends Measure>(measures: readonly Of[]): Choice<Of | 'auto'>[] {
  return [{ value: 'auto', label: 'Automatic' }, ...measures.map(choiceOf)]
}

/** The board's own variants, and then any `others` that are not among them. */
export function variantChoices(
  id: BoardId,
  others: readonly Variant[] = [],
  nameOf: NameOf = useProject().nameOf,
): Choice<Variant>[] {
  const board = boardOf(id)
  const all = [...(board.variants ?? board.plays ?? []), ...others]
  return Array.from(new Map(all.map((each) => [JSON.stringify(each), each])).values(), (value) => ({
    value,
    label: board.label?.(value, nameOf) ?? capitalized(board.describe(value, nameOf)),
  }))
}
