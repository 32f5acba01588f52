/** Changes in the project that the game's files have no place for. Each is named. */
import { LISTS } from '../../project/fields'
import { rowId } from '../../project/rows'
import type { SkippedCell } from '../../tables/write-back/types'
import { firstFew } from '../../wording/lists'
import { nameOf, type Rows } from './game-rows'
import { differences, isAlike, partAt, type Address } from './parts'
import type { GameState } from './read-back'
import { tunableKey } from './tunables'

/** These describe a row, and do nothing in a battle. */
const REMARKS = ['note', 'formerIds', 'unmodelled']
const TACTICS = ['when', 'only', 'aim', 'between']

function reasonFor(list: string, [field, , part]: Address, held: unknown): string {
  if (list === 'heroes' && (field === 'aim' || (field === 'moves' && (!part || TACTICS.includes(part)))))
    return 'tactics are the player’s choice, and no part of the game’s files'
  if (field === 'supplies') return 'the game hands out items through its events'
  if (typeof held === 'string' && /\bclass_\w+\(level\)/.test(held))
    return 'the game takes it from the class. Tune the class’s curve, under Curves'
  return 'only numbers and formulas that the game has already are written. Make this change in RPG Maker'
}

export function unwritable(
  base: Rows,
  ours: Rows,
  game: GameState,
): { skipped: SkippedCell[]; warnings: string[] } {
  const skipped: SkippedCell[] = []
  const warnings: string[] = []
  for (const [key, held] of base) {
    const [own, theirs] = [ours.get(key), game.rows.get(key)?.row]
    if (!own) continue
    const changed = differences(held.row, own.row).filter(
      (address) =>
        !REMARKS.includes(address[0]) &&
        !game.tunables.has(tunableKey(key, address)) &&
        !isAlike(partAt(own.row, address), partAt(theirs, address)),
    )
    const { list } = held
    if (list === 'rules') {
      const fields = firstFew(changed.map((address) => address.join('.')))
      if (fields) warnings.push(`The rules are the engine’s own, so these are not written: ${fields}.`)
      continue
    }
    for (const address of changed) {
      const before = partAt(held.row, address)
      const isGone = !theirs || (before !== undefined && partAt(theirs, address) === undefined)
      skipped.push({
        list,
        id: rowId(own.row, list),
        name: nameOf(own),
        field: address.join('.'),
        cell: LISTS[list].label,
        before: partAt(theirs, address) ?? null,
        after: partAt(own.row, address) ?? null,
        reason: isGone ? 'the game no longer has it' : reasonFor(list, address, before),
        canForce: false,
        isConflict: isGone,
      })
    }
  }
  const only = (side: Rows, lacks: (key: string) => boolean): string =>
    firstFew([...side].flatMap(([key, row]) => (lacks(key) ? nameOf(row) : [])))
  const added = only(ours, (key) => !base.has(key) && !game.rows.has(key))
  const deleted = only(base, (key) => !ours.has(key) && game.rows.has(key))
  if (added) warnings.push(`Rows are added in RPG Maker, so these stay in the project alone: ${added}.`)
  if (deleted) warnings.push(`Rows are deleted in RPG Maker, so these stay in the game: ${deleted}.`)
  return { skipped, warnings }
}
