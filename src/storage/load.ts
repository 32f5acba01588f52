import { basename, dirname } from 'node:path'
import { InputError } from '../core/problem'
import type { ProjectDocument } from '../core/project/document'
import { parseDocument } from '../core/project/text'
import type { SnapshotEntry } from '../ipc/commands/snapshots'
import { kindOf, readText } from './files'
import { PROJECT_FILE, projectFileAt } from './project-file'
import { asSnapshot, readSnapshot, SNAPSHOTS_FOLDER, type Snapshot } from './snapshots'

export interface LoadedData {
  readonly document: ProjectDocument
  readonly file: string
  readonly folder: string
  readonly snapshot: SnapshotEntry | null
}

function fromSnapshot({ document, file, ...snapshot }: Snapshot, folder: string): LoadedData {
  return { document, file, folder, snapshot }
}

/** Either half of `FOLDER@SNAPSHOT` may itself hold an `@`, so the disk decides where it splits. */
async function splitAtSnapshot(data: string): Promise<{ folder: string; snapshot: string } | null> {
  if (await kindOf(data)) return null
  for (let at = data.lastIndexOf('@'); at > 0; at = data.lastIndexOf('@', at - 1)) {
    const path = data.slice(0, at)
    const kind = await kindOf(path)
    if (kind) return { folder: kind === 'file' ? dirname(path) : path, snapshot: data.slice(at + 1) }
  }
  return null
}

/** `data` is a project folder, a JSON file (a snapshot's too) or `FOLDER@SNAPSHOT`. */
export async function loadData(data: string): Promise<LoadedData> {
  const split = await splitAtSnapshot(data)
  if (split) return fromSnapshot(await readSnapshot(split.folder, split.snapshot), split.folder)
  if (!(await kindOf(data))) throw new InputError(`There is no project at ${data}: no such file or folder.`)
  const file = await projectFileAt(data)
  if (!(await kindOf(file))) throw new InputError(`${data} is not a project: it holds no ${PROJECT_FILE}.`)
  const document = parseDocument(await readText(file), file)
  const folder = dirname(file)
  const snapshot = asSnapshot(document, file)
  if (!snapshot) return { document, file, folder, snapshot: null }
  return fromSnapshot(snapshot, basename(folder) === SNAPSHOTS_FOLDER ? dirname(folder) : folder)
}
