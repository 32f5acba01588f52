/** A table without ids knows its rows by name, and so may the game. A new name is therefore written only when asked for. */
import { foldName, heldText } from '../identity/file-rows'
import type { TableRecord } from '../import/records'
import type { Decision } from './decide'

export interface Renaming {
  readonly isAsked: boolean
  /** Why no row of this table can be renamed. */
  readonly obstacle?: string
}

/** Gives what becomes of each row's name. `usual` is the decision for any other cell. */
export function renamer(
  records: readonly TableRecord[],
  { isAsked, obstacle }: Renaming,
): (record: TableRecord, name: string, usual: Decision) => Decision {
  const owners = new Map(records.map((record) => [foldName(record.name), record]))
  return (record, name, usual) => {
    const earlier = record.earlier.get('name')
    if (!earlier || heldText(earlier) === name) return { action: 'leave' }
    if (usual.action !== 'write') return usual
    const skip = (reason: string, canRename: boolean = false): Decision => ({
      action: 'skip',
      value: name,
      reason,
      canForce: false,
      isConflict: false,
      ...(canRename && { canRename }),
    })
    if (obstacle) return skip(obstacle)
    if ((owners.get(foldName(name)) ?? record) !== record)
      return skip('another row of the file has that name')
    if (!isAsked) return skip('the file has no ids, so your game may look the row up by this name', true)
    owners.set(foldName(name), record)
    return { action: 'write', value: name }
  }
}
