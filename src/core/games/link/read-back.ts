/** Tries a write-back in memory first, since one number of a game can bear on others. */
import type { Json, JsonObject } from '../../project/document'
import { applyChanges } from '../../project/edits'
import { valueText } from '../../tables/cells/write-cell'
import type { GameFiles } from '../game'
import { translateGame } from '../rpg-maker/translate'
import { gameRows, nameOf, type Rows } from './game-rows'
import { isAlike } from './parts'
import { tunableKey, tunablesOf, writesFor, type Tunable, type Write } from './tunables'

/** A value of the project that the game does not hold yet. */
export interface Wish {
  readonly tunable: Tunable
  readonly value: Json
  readonly writes: readonly Write[]
}

export interface GameState {
  readonly rows: Rows
  readonly tunables: ReadonlyMap<string, Tunable>
}

export function wishKey({ tunable }: Pick<Wish, 'tunable'>): string {
  return tunableKey(tunable.row, tunable.address)
}

export function stateAfter(files: GameFiles, wishes: readonly Wish[]): GameState {
  const changes = wishes.flatMap(({ writes }) =>
    writes.map(({ file, path, value }) => ({ op: 'set' as const, path: [file, ...path], value })),
  )
  const json = applyChanges(Object.fromEntries(files.json) as JsonObject, changes)
  const game = translateGame({ ...files, json: new Map(Object.entries(json) as [string, Json][]) })
  const rows = gameRows(game)
  return { rows, tunables: tunablesOf(game, rows) }
}

/** The wishes that would not read back as they were written, or would move another value too, each with why. */
export function misfits(
  files: GameFiles,
  wishes: readonly Wish[],
  before: GameState,
  after: GameState,
): Map<Wish, string> {
  const found = new Map<Wish, string>()
  for (const wish of wishes) {
    const now = after.tunables.get(wishKey(wish))
    // A formula comes back in other words, and a condition may come back in another form.
    if (now?.origins[0].form === 'number' && writesFor(now, wish.value).length > 0)
      found.set(wish, `the game would make ${valueText(now.value)} of it`)
  }
  const wished = new Set(wishes.map(wishKey))
  for (const [key, { row, address, value }] of before.tunables) {
    const isMoved = ({ tunables }: GameState): boolean => !isAlike(tunables.get(key)?.value ?? value, value)
    if (wished.has(key) || !isMoved(after)) continue
    const suspects = wishes.filter(
      (wish) =>
        !found.has(wish) && (wish.tunable.row === row || isAlike([...wish.tunable.address], [...address])),
    )
    const reason = `it would also change ${address.join('.')} of ${nameOf(before.rows.get(row)!)}. Tune that to match`
    for (const wish of suspects) if (isMoved(stateAfter(files, [wish]))) found.set(wish, reason)
  }
  return found
}
