import { basename, dirname, join } from 'node:path'
import { InputError } from '../core/problem'
import { isSpreadsheetName } from '../core/tables/formats/names'
import { digest } from './digest'
import { fileNameFor } from './file-name'
import { permissionsOf, readBytes, refuseReadOnly, writeAtomically, writeInPlaceOf } from './files'
import { refuseOpenInSpreadsheet } from './in-use'
import { refuseLink } from './records'

export const BACKUPS_FOLDER = 'backups'

/** A file of the user's, by its real path, with what it held when `bytes` was made from it. */
export interface FileChange {
  readonly path: string
  readonly original: Uint8Array
  readonly bytes: Uint8Array
}

/** In the project's folder, and under a name that no engine loads. Files of one name are kept apart by their folders. */
export function backupPath(project: string, file: string): string {
  const folder = `${fileNameFor(basename(dirname(file)), 'files')}-${digest(dirname(file)).slice(0, 8)}`
  return join(project, BACKUPS_FOLDER, folder, `${basename(file)}.bak`)
}

/**
 * Replaces all of a game's files or none, and keeps each as it was among the project's backups, unless it is one
 * of `backedUp`. Where a failure cannot be taken back, the error says exactly which files hold the new values.
 */
export async function replaceFiles(
  project: string,
  changes: readonly FileChange[],
  backedUp: ReadonlySet<string> = new Set(),
): Promise<void> {
  for (const change of changes) {
    await refuseReadOnly(change.path)
    if (isSpreadsheetName(change.path)) await refuseOpenInSpreadsheet(change.path)
    await refuseChanged(change)
  }
  for (const { path, original } of changes.filter(({ path }) => !backedUp.has(path))) {
    const backup = backupPath(project, path)
    await refuseLink(join(project, BACKUPS_FOLDER))
    await refuseLink(dirname(backup))
    await writeInPlaceOf(backup, original, await permissionsOf(path))
  }
  const written: FileChange[] = []
  try {
    for (const change of changes) {
      await refuseChanged(change)
      await writeAtomically(change.path, change.bytes)
      written.push(change)
    }
  } catch (error) {
    const stuck: string[] = []
    for (const { path, original } of written)
      await writeAtomically(path, original).catch(() => stuck.push(path))
    if (!(error instanceof InputError)) throw error
    const outcome =
      stuck.length > 0 ? `Only these files were written: ${stuck.join(', ')}.` : 'No file was changed.'
    throw new InputError(`${error.message} ${outcome}`)
  }
}

async function refuseChanged({ path, original }: FileChange): Promise<void> {
  if (!(await readBytes(path)).equals(original))
    throw new InputError(`${path} was saved by another program meanwhile. Try again.`)
}
