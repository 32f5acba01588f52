/** One file for each snapshot and no index, so that two designers' snapshots merge in git. */
import { randomBytes } from 'node:crypto'
import { lstat, mkdir, rename } from 'node:fs/promises'
import { basename, join, parse } from 'node:path'
import { applyEdits, modify } from 'jsonc-parser'
import { passStart } from '../core/compare/lineage'
import { InputError, unlessFaultyAsync } from '../core/problem'
import type { ProjectDocument } from '../core/project/document'
import { withoutLinks } from '../core/project/format-version'
import { isJsonObject } from '../core/project/json'
import { formatDocument, parseDocument } from '../core/project/text'
import type { SnapshotEntry, SnapshotList } from '../ipc/commands/snapshots'
import { fileNameFor } from './file-name'
import { cannot, FileError, kindOf, readBytes, readText, unusedPath } from './files'
import { readEach, recordFiles, refuseLink, writeRecord } from './records'

export const SNAPSHOTS_FOLDER = 'snapshots'
const DELETED_FOLDER = join(SNAPSHOTS_FOLDER, 'deleted')

export interface Snapshot extends SnapshotEntry {
  readonly document: ProjectDocument
  readonly file: string
}

/** The snapshot that a file's parsed contents hold, or null where they are something else. */
export function asSnapshot(
  { id, name, note, time, parent, restored, data }: ProjectDocument,
  file: string,
): Snapshot | null {
  if (typeof id !== 'string' || typeof name !== 'string' || typeof time !== 'string') return null
  if (Number.isNaN(Date.parse(time)) || !isJsonObject(data)) return null
  return {
    id,
    name,
    note: typeof note === 'string' ? note : '',
    time,
    parent: typeof parent === 'string' ? parent : null,
    ...(typeof restored === 'string' && { restored }),
    document: withoutLinks(data),
    file,
  }
}

async function readSnapshotFile(file: string): Promise<Snapshot> {
  await refuseLink(file)
  const snapshot = asSnapshot(parseDocument(await readText(file), file), file)
  if (!snapshot)
    throw new InputError(`${file} is not a snapshot: it needs an "id", a "name", a "time" and "data".`)
  return snapshot
}

const surveyed = new Map<string, { readonly stamp: string; readonly info: SnapshotEntry }>()

/** By folder, where each id was at the last survey. */
const lastSeen = new Map<string, ReadonlyMap<string, string>>()

/** A file is parsed again only once it has changed. */
async function infoIn(file: string): Promise<SnapshotEntry> {
  const stats = await lstat(file).catch(() => null)
  const stamp = [stats?.ino, stats?.size, stats?.mtimeMs, stats?.ctimeMs].join()
  const known = surveyed.get(file)
  if (known?.stamp === stamp) return known.info
  const { document: _document, file: _file, ...info } = await readSnapshotFile(file)
  surveyed.set(file, { stamp, info })
  return info
}

/** Reads one file at a time and keeps no data, so that hundreds of snapshots fit in memory. */
async function survey(
  folder: string,
): Promise<SnapshotList & { readonly files: ReadonlyMap<string, string> }> {
  const snapshots: SnapshotEntry[] = []
  const files = new Map<string, string>()
  const damaged = await readEach(await recordFiles(join(folder, SNAPSHOTS_FOLDER)), async (file) => {
    const info = await infoIn(file)
    const twin = files.get(info.id)
    if (twin) throw new InputError(`${file} has the same id as ${twin}. Delete one of them.`)
    files.set(info.id, file)
    snapshots.push(info)
  })
  lastSeen.set(folder, files)
  return { snapshots: snapshots.sort((a, b) => Date.parse(a.time) - Date.parse(b.time)), damaged, files }
}

export async function listSnapshots(folder: string): Promise<SnapshotList> {
  const { snapshots, damaged } = await survey(folder)
  return { snapshots, damaged }
}

/** `idOrName` is only ever compared with what the files hold. It never becomes part of a path. */
export async function readSnapshot(folder: string, idOrName: string): Promise<Snapshot> {
  const seenAt = lastSeen.get(folder)?.get(idOrName)
  const seen = seenAt === undefined ? null : await unlessFaultyAsync(() => readSnapshotFile(seenAt))
  if (seen?.id === idOrName) return seen
  const { snapshots, damaged, files } = await survey(folder)
  const named = snapshots.filter(({ name }) => name === idOrName)
  const file = files.get(idOrName) ?? (named.length === 1 ? files.get(named[0].id) : undefined)
  if (file) return readSnapshotFile(file)
  if (named.length > 1) {
    const ids = named.map(({ id }) => id).join(', ')
    throw new InputError(
      `${named.length} snapshots of ${folder} are named "${idOrName}". Use one of their ids: ${ids}.`,
    )
  }
  const newest = snapshots.slice(-10).map(({ name }) => `"${name}"`)
  const hint = newest.length > 0 ? `Its newest are ${newest.reverse().join(', ')}.` : 'It has none yet.'
  const faults = damaged.map(({ message }) => `One is damaged: ${message}`)
  throw new InputError([`${folder} has no snapshot "${idOrName}".`, hint, ...faults].join(' '))
}

export async function takeSnapshot(
  folder: string,
  document: ProjectDocument,
  { name, note = '', restored }: Pick<SnapshotEntry, 'name' | 'restored'> & { readonly note?: string },
): Promise<SnapshotEntry> {
  if (name.trim() === '') throw new InputError('A snapshot needs a name.')
  if ((await kindOf(folder)) !== 'folder') throw new FileError('write', folder, { code: 'ENOENT' })
  const parent = passStart((await listSnapshots(folder)).snapshots)
  const time = new Date().toISOString()
  const id = [time.slice(0, 10), fileNameFor(name, 'snapshot'), randomBytes(4).toString('hex')].join('-')
  const info: SnapshotEntry = {
    id,
    name: name.trim(),
    note,
    time,
    parent: parent?.id ?? null,
    ...(restored !== undefined && { restored }),
  }
  const head = JSON.stringify({ format: 1, ...info }, null, 2).slice(0, -'\n}'.length)
  const data = formatDocument(document).trimEnd().replaceAll('\n', '\n  ')
  await writeRecord(join(folder, SNAPSHOTS_FOLDER, `${id}.json`), `${head},\n  "data": ${data}\n}\n`)
  return info
}

/** Its id, its data and its file's name stay, so whatever refers to it by id still does. */
export async function renameSnapshot(
  folder: string,
  id: string,
  { name, note }: Pick<SnapshotEntry, 'name' | 'note'>,
): Promise<void> {
  if (name.trim() === '') throw new InputError('A snapshot needs a name.')
  const { file } = await readSnapshot(folder, id)
  let text = await readText(file)
  for (const [key, value] of Object.entries({ name: name.trim(), note }))
    text = applyEdits(text, modify(text, [key], value, {}))
  await writeRecord(file, text)
}

async function moveInto(directory: string, file: string): Promise<void> {
  await refuseLink(directory)
  await mkdir(directory, { recursive: true }).catch(cannot('write', file))
  const { name, ext } = parse(file)
  await rename(file, await unusedPath(join(directory, name), ext)).catch(cannot('write', file))
}

/** Moves its file into `snapshots/deleted`, as it may be the only copy of some work. */
export async function deleteSnapshot(folder: string, id: string): Promise<void> {
  await moveInto(join(folder, DELETED_FOLDER), (await readSnapshot(folder, id)).file)
}

export async function undeleteSnapshot(folder: string, id: string): Promise<void> {
  if ((await survey(folder)).files.has(id)) return
  for (const file of await recordFiles(join(folder, DELETED_FOLDER))) {
    const info = await unlessFaultyAsync(() => infoIn(file))
    if (info?.id === id) return moveInto(join(folder, SNAPSHOTS_FOLDER), file)
  }
  throw new InputError(`That snapshot is no longer in ${join(folder, DELETED_FOLDER)}.`)
}

/** Copies the sound ones, where `to` has no file of the same name. */
export async function copySnapshots(from: string, to: string): Promise<void> {
  for (const file of (await survey(from)).files.values()) {
    const copy = join(to, SNAPSHOTS_FOLDER, basename(file))
    if (!(await kindOf(copy))) await writeRecord(copy, await readBytes(file))
  }
}
