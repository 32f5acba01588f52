import { boardOf } from '../../../core/boards/boards'
import type { Cell } from '../../../core/boards/cell'
import type { Goal } from '../../../core/tune/goals/goal'
import type { Subject } from '../../../core/tune/goals/outcome'
import { useView } from '../../stores/view'
import { nameOf } from './names'

/**
 * Goes to the matchup where there is one, else to the row or column of the heatmap, else to the row's data.
 * A matchup that fails a goal is fought as that goal asks.
 */
export function showEvidence({ board, tier, list, id }: Subject, matchup?: Cell, goal?: Goal): void {
  const [view, { rows, columns, choices = [] }] = [useView(), boardOf(board)]
  const drawn: string[] = [rows, columns, ...choices.map((choice) => choice.list)]
  if (matchup) view.showMatchup(matchup, goal && boardOf(board).goalVariant?.(goal, nameOf).variant)
  else if (drawn.includes(list)) view.showInHeatmap({ list, id }, tier, board)
  else view.revealRow(list, id)
}
