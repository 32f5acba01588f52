/** Which of a project's values go back into a game's files, and what its link then holds. */
import { groupBy } from '../../collections'
import { resolvedDocument } from '../../project/cell-values'
import type { Json, JsonObject, ProjectDocument } from '../../project/document'
import { valueAt } from '../../project/edits'
import { resolveProject } from '../../project/resolve'
import { heldKey, type HeldRow } from '../../tables/link'
import { findClashes } from '../../tables/write-back/shared-values'
import {
  NO_FILE_CHANGES,
  type CellChange,
  type FileChanges,
  type SkippedCell,
} from '../../tables/write-back/types'
import type { GameFiles } from '../game'
import { translateGame } from '../rpg-maker/translate'
import { byKey, gameRows, isKnown, nameOf, projectRows, underGameIds, type Rows } from './game-rows'
import { isAlike, partAt, withPartOf } from './parts'
import { misfits, stateAfter, wishKey, type GameState, type Wish } from './read-back'
import { spotKey, tunablesOf, writesFor, type Tunable, type Write } from './tunables'
import { unwritable } from './unwritable'

export interface GameWriteBack {
  readonly report: FileChanges
  readonly writes: readonly Write[]
  /** For the link to hold, once the files are written. */
  readonly held: HeldRow[]
}

/** With `force`, the project's value is written even where the game's has changed. */
export function planGameWriteBack(
  original: ProjectDocument,
  files: GameFiles,
  linked: readonly HeldRow[],
  force: boolean = false,
): GameWriteBack {
  const game = translateGame(files)
  const { document } = underGameIds(original, game)
  const [base, ours, rows] = [byKey(linked), projectRows(document, game), gameRows(game)]
  const before: GameState = { rows, tunables: tunablesOf(game, rows) }
  let resolved: Rows | undefined
  let faults: ReadonlySet<string> | undefined

  function valueIn(side: Rows, { row, address }: Tunable): Json | undefined {
    // A row leaves out a cost of 0.
    return partAt(side.get(row)?.row, address) ?? (address[0] === 'cost' ? 0 : undefined)
  }
  function tunedValue(tunable: Tunable): Json | undefined {
    const typed = valueIn(ours, tunable)
    if (typeof typed !== 'string' || tunable.origins[0].form !== 'number') return typed
    return valueIn((resolved ??= projectRows(resolvedDocument(document), game)), tunable)
  }

  // A formula may come back from the game in other words than those that were written.
  const isInFile = ({ file, path, value }: Write): boolean => valueAt(files.json.get(file), path) === value

  const { skipped, warnings } = unwritable(base, ours, before)
  const skip = (tunable: Tunable, reason: string, more: Partial<SkippedCell> = {}): void =>
    void skipped.push({
      ...changeOf(tunable, tunedValue(tunable), ours),
      reason,
      canForce: false,
      isConflict: false,
      ...more,
    })
  const inPlay = [...before.tunables.values()].filter(({ row }) => ours.has(row))
  const agreed: Tunable[] = []
  let wishes: Wish[] = []
  for (const tunable of inPlay) {
    const [value, held] = [tunedValue(tunable), valueIn(base, tunable)]
    const [isTuned, hasMoved] = [!isAlike(value, held), !isAlike(tunable.value, held)]
    // Where a move or an effect is gone as a whole, that is what is named.
    const isEntryGone =
      tunable.address.length > 2 && !partAt(ours.get(tunable.row)?.row, tunable.address.slice(0, 2))
    if ((!isTuned && (!hasMoved || value === undefined)) || isEntryGone) continue
    const writes = writesFor(tunable, value)
    if (typeof writes === 'string')
      skip(tunable, isTuned ? writes : 'only the game has changed: import it to take its value')
    else if (writes.every(isInFile)) agreed.push(tunable)
    else if ((faults ??= faultyFields(document)).has(`${tunable.row}\n${tunable.address[0]}`))
      skip(tunable, 'the value is in error in the project')
    else if (!hasMoved || force) wishes.push({ tunable, value: value ?? null, writes })
    else if (isTuned) skip(tunable, 'it has changed in the game too', { canForce: true, isConflict: true })
    else skip(tunable, 'only the game has changed: import it to take its value', { canForce: true })
  }

  let after = before
  while (wishes.length > 0) {
    let refused = clashesAmong(wishes, inPlay, ours)
    if (refused.size === 0) refused = misfits(files, wishes, before, (after = stateAfter(files, wishes)))
    if (refused.size === 0) break
    for (const [{ tunable }, reason] of refused) skip(tunable, reason, { isConflict: true })
    wishes = wishes.filter((wish) => !refused.has(wish))
    after = before
  }

  const changes = wishes.map(({ tunable, value }) => changeOf(tunable, value, ours))
  const settled = groupBy([...agreed, ...wishes.map(({ tunable }) => tunable)], ({ row }) => row)
  return {
    report: { ...NO_FILE_CHANGES, changes, skipped, warnings },
    writes: wishes.flatMap(({ writes }) => writes),
    held: linked.map((held) => heldAfter(held, settled.get(heldKey(held)) ?? [], before, after)),
  }
}

function changeOf(
  { row, address, value, origins }: Tunable,
  after: Json | undefined,
  ours: Rows,
): CellChange {
  const [{ list, id, file, path }] = origins
  const cell = file + path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('')
  return {
    list,
    id,
    name: nameOf(ours.get(row)!),
    field: address.join('.'),
    cell,
    before: value,
    after: after ?? null,
  }
}

function faultyFields(document: ProjectDocument): Set<string> {
  return new Set(
    resolveProject(document).problems.flatMap(({ severity, list, id, path }) =>
      severity === 'error' ? `${list} ${id}\n${path[2]}` : [],
    ),
  )
}

/** A class's traits are on each of its heroes, and are written only where all of those agree. */
function clashesAmong(wishes: readonly Wish[], all: readonly Tunable[], ours: Rows): Map<Wish, string> {
  const wished = new Map(wishes.map((wish) => [wish.tunable, wish]))
  const stakes = all.map((tunable) => ({
    link: '',
    cell: wishKey({ tunable }),
    who: nameOf(ours.get(tunable.row)!),
    reads: tunable.origins.map(spotKey),
    writes: new Map(wished.get(tunable)?.writes.map((write) => [spotKey(write), String(write.value)])),
  }))
  const clashes = findClashes(stakes).get('')
  return new Map(
    wishes.flatMap((wish) => {
      const reason = clashes?.get(wishKey(wish))
      return reason === undefined ? [] : [[wish, reason] as const]
    }),
  )
}

function heldAfter(held: HeldRow, settled: readonly Tunable[], before: GameState, after: GameState): HeldRow {
  const [old, now] = [before, after].map(({ rows }) => rows.get(heldKey(held))?.row)
  if (!old || !now) return held
  const row = settled.reduce((next, { address }) => withPartOf(now, next, address) as JsonObject, held.row)
  return { list: held.list, row, ...(isKnown(held, old) && !isAlike(row, now) && { seen: now }) }
}
