/** Folders of a project that hold one JSON file for each record and no index, so that they merge in git. */
import { readdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { InputError, unlessFaultyAsync } from '../core/problem'
import type { DamagedFile } from '../ipc/commands/snapshots'
import { FileError, isLink, writeInPlaceOf } from './files'
import { clearLeftovers } from './leftovers'

export async function refuseLink(path: string): Promise<void> {
  if (await isLink(path)) {
    throw new InputError(
      `${path} is a link, and a project's files must lie inside it. Put a copy in its place.`,
    )
  }
}

/** In the order of their names. A folder that is missing has none. */
export async function recordFiles(directory: string): Promise<string[]> {
  await refuseLink(directory)
  const names = await readdir(directory).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return []
    throw new FileError('read', directory, error)
  })
  const visible = names.filter((name) => /^[^.].*\.json$/i.test(name))
  return visible.sort().map((name) => join(directory, name))
}

/** Reads each file in turn. One that is damaged is listed, and hides no other. */
export async function readEach(
  files: Iterable<string>,
  read: (file: string) => Promise<unknown>,
): Promise<DamagedFile[]> {
  const damaged: DamagedFile[] = []
  for (const file of files)
    await unlessFaultyAsync(
      () => read(file),
      (message) => damaged.push({ file, message }),
    )
  return damaged
}

export async function writeRecord(file: string, contents: string | Uint8Array): Promise<void> {
  await refuseLink(dirname(file))
  await clearLeftovers(dirname(file))
  await writeInPlaceOf(file, contents)
}
