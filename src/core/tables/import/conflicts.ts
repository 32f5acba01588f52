/** Where the file and the project have both changed. The project's side stays until the user says otherwise. */
import type { ImportChoices, Conflict } from './types'

export type Sides = Pick<ImportChoices, 'force' | 'sides'>

/** Gives the conflict its key, and the side that the user has chosen for it, if any. */
export function settled(conflict: Omit<Conflict, 'key' | 'side'>, { force, sides }: Sides): Conflict {
  // A range's two ends make one value, so they go the same way.
  const field = conflict.field?.replace(/^damage\..*/, 'damage')
  const key = JSON.stringify([conflict.list, conflict.id, field])
  return { ...conflict, key, side: sides?.[key] ?? (force ? 'file' : undefined) }
}
