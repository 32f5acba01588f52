/** The version that a project opens with: its file, or the best that is left where the file is damaged. */
import { basename, dirname } from 'node:path'
import { newerFormatMessage } from '../core/project/format-version'
import { isJsonObject } from '../core/project/json'
import { formatDocument, parseDocument, parseJson } from '../core/project/text'
import type { TextVersion } from '../core/project/text/version'
import { FileError, readText } from '../storage/files'
import { PROJECT_FILE } from '../storage/project-file'
import type { Recovery } from '../storage/recovery'
import { listSnapshots, readSnapshot, type Snapshot } from '../storage/snapshots'

export function versionOf(text: string, file: string): TextVersion {
  return { text, document: parseDocument(text, file) }
}

async function isFromNewerRelease(file: string): Promise<boolean> {
  const contents = await readText(file)
    .then((text) => parseJson(text, file))
    .catch(() => null)
  return isJsonObject(contents) && newerFormatMessage(contents) !== undefined
}

async function newestSnapshot(file: string): Promise<Snapshot | undefined> {
  if (basename(file) !== PROJECT_FILE) return undefined
  const newest = (await listSnapshots(dirname(file))).snapshots.at(-1)
  return newest && readSnapshot(dirname(file), newest.id)
}

export async function startingVersion(
  file: string,
  recovery: Recovery,
  warn: (message: string) => void,
): Promise<TextVersion> {
  try {
    const version = versionOf(await readText(file), file)
    await recovery.keepLastGood(version.text)
    return version
  } catch (error) {
    if (error instanceof FileError || (await isFromNewerRelease(file))) throw error
    const lastGood = await recovery.lastGood()
    if (lastGood !== null) return versionOf(lastGood, file)
    const snapshot = await newestSnapshot(file).catch(() => undefined)
    if (!snapshot) throw error
    const version = versionOf(formatDocument(snapshot.document), snapshot.file)
    warn(
      `The last good version on this computer is the snapshot "${snapshot.name}". Later edits are not in it.`,
    )
    return version
  }
}
