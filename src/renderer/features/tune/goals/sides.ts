import { boardOf } from '../../../../core/boards/boards'
import type { BoardId } from '../../../../core/boards/cell'
import type { ProjectDocument } from '../../../../core/project/document'
import { LISTS } from '../../../../core/project/fields'
import type { BattleSides } from '../../../../core/project/goal-sides'
import { rowsOf } from '../../../../core/project/rows'
import { GOAL_COLUMNS, GOAL_ROWS } from '../../../../core/project/schema/goals'
import type { Choice } from '../../../components/types'

const ALL: readonly BattleSides[] = GOAL_ROWS.flatMap((rows) =>
  GOAL_COLUMNS.map((columns) => ({ rows, columns })),
)

/** What a new goal is about while this board is on screen. Null is weapons against enemies. */
export function sidesFor(board: BoardId): BattleSides | null {
  const { rows, columns } = boardOf(board)
  return rows === 'weapons'
    ? null
    : (ALL.find((sides) => sides.rows === rows && sides.columns === columns) ?? ALL[0])
}

/** Those that the game has rows for, and the one chosen. */
export function sidesChoices(doc: ProjectDocument, chosen: BattleSides | null): Choice<BattleSides | null>[] {
  return [...ALL, null].flatMap((value) => {
    const { rows, columns } = value ?? ({ rows: 'weapons', columns: 'enemies' } as const)
    const isChosen = value?.rows === chosen?.rows && value?.columns === chosen?.columns
    const isFought = [rows, columns].every((list) => rowsOf(doc, list).length > 0)
    return isChosen || isFought
      ? { value, label: `${LISTS[rows].label} against ${LISTS[columns].plural}` }
      : []
  })
}
