import type { Json } from '../../project/document'
import { childOf, isJsonObject, itemsOf } from '../../project/json'
import { canonical } from '../row-values'
import type { ProjectRow } from './decide'

/**
 * The row with only as much of its moves as the game's files have: `held`, with the project's numbers. Tactics,
 * order and further moves are the project's own.
 */
export function withGameMoves(row: ProjectRow, held: Json): ProjectRow {
  const ours = new Map(itemsOf(row.resolved.moves).map((move) => [childOf(move, 'id'), move]))
  const tunedMoves = itemsOf(held).map((move) => {
    if (!isJsonObject(move)) return move
    const tuned = Object.entries(move).map(([key, value = null]): [string, Json] => {
      const own = key === 'name' ? value : (childOf(ours.get(move.id), key) ?? value)
      return [key, key === 'damage' && own !== value ? canonical(own, 'damage') : own]
    })
    return Object.fromEntries(tuned)
  })
  const moves = held === null ? null : tunedMoves
  return { ...row, typed: { ...row.typed, moves }, resolved: { ...row.resolved, moves } }
}

export function haveSameMoves({ typed }: ProjectRow, held: Json): boolean {
  const ids = (moves: Json | undefined): string =>
    JSON.stringify(
      itemsOf(moves)
        .map((move) => childOf(move, 'id'))
        .sort(),
    )
  return ids(typed.moves) === ids(held)
}
