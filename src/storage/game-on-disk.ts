/** A game's files, read as references ask for them. Nothing outside the game's root is ever opened. */
import {
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  type Dirent,
  type Stats,
} from 'node:fs'
import { basename, dirname, join, relative, resolve, sep } from 'node:path'
import { memoize } from '../core/memo'
import { InputError, unlessFaulty } from '../core/problem'
import { checkFileSize } from '../core/tables/limits'
import type { GameFolder } from '../core/tables/nested/game-folder'
import { FileError, isInside } from './files'
import { PROJECT_FILE } from './project-file'
import { BACKUPS_FOLDER } from './replace-files'
import { SNAPSHOTS_FOLDER } from './snapshots'

const MAX_ENTRIES = 200_000
const MAX_TOTAL_BYTES = 200 * 1024 * 1024
/** Unity's caches, beside `Assets`. */
const GENERATED = ['Library', 'Temp', 'Logs', 'obj']
export const PROJECT_ENTRIES = [PROJECT_FILE, SNAPSHOTS_FOLDER, BACKUPS_FOLDER, 'links', 'reasons']

export interface GameOnDisk extends GameFolder {
  readonly root: string
  /** By real path, the stamp that each file and folder had just before it was read. */
  readonly touched: ReadonlyMap<string, string>
}

export function stampOf({ mtimeMs, size }: Stats): string {
  return `${mtimeMs} ${size}`
}

/** The folder of `project.godot`, or else of the `Assets` that `folder` lies in. */
export function engineRoot(folder: string): string | undefined {
  const around = [folder]
  for (let last = folder; dirname(last) !== last; last = dirname(last)) around.push(dirname(last))
  const unity = around.filter((each) => basename(each) === 'Assets').map(dirname)
  return (
    around.find((each) => existsSync(join(each, 'project.godot'))) ??
    unity.find((each) => existsSync(join(each, 'ProjectSettings'))) ??
    unity.at(0)
  )
}

/** `known` has, by real path, the bytes to take in place of what is on disk. */
export function openGameFolder(path: string, known: ReadonlyMap<string, Uint8Array> = new Map()): GameOnDisk {
  const chosen = reading(path, () => realPathOf(path))
  const isFolder = reading(path, () => statSync(chosen).isDirectory())
  const folder = isFolder ? chosen : dirname(chosen)
  const root = engineRoot(folder) ?? folder
  const fromRoot = (real: string): string => relative(root, real).replaceAll(sep, '/')
  const contents = new Map<string, Uint8Array>()
  const places = new Map<string, string | InputError>()
  const lists = new Map<string, string[]>()
  const touched = new Map<string, string>()
  let totalBytes = 0

  function find(written: string): string | InputError {
    const outside = (): InputError => new InputError('it lies outside the game’s folder')
    // The path as written is checked first, since even looking for a network share contacts its host.
    const named = resolve(root, written)
    if (!isInside(root, named)) return outside()
    if (!existsSync(named)) return new InputError('there is no such file in the game’s folder')
    const real = reading(written, () => realPathOf(named))
    return isInside(root, real) ? fromRoot(real) : outside()
  }

  function locate(written: string): string {
    const place = memoize(places, written, () => find(written))
    if (typeof place === 'string') return place
    throw new InputError(place.message)
  }

  function read(file: string): Uint8Array {
    const real = join(root, file)
    const stats = reading(file, () => statSync(real))
    touched.set(real, stampOf(stats))
    if (!stats.isFile()) throw new InputError('It is not an ordinary file.')
    checkFileSize(stats.size)
    if ((totalBytes += stats.size) > MAX_TOTAL_BYTES)
      throw new InputError('The files are over the limit of 200 MB in all. Import a smaller folder.')
    return reading(file, () => readFileSync(real))
  }

  function list(start: string): string[] {
    const files: string[] = []
    const queue = new Map([[join(root, start), start]])
    for (const [real, shown] of queue) {
      touched.set(real, stampOf(reading(real, () => statSync(real))))
      for (const entry of entriesOf(real)) {
        const file = shown === '' ? entry.name : `${shown}/${entry.name}`
        const target = entry.isSymbolicLink()
          ? unlessFaulty(() => join(root, locate(file)))
          : join(real, entry.name)
        const isSubfolder =
          entry.isDirectory() || (entry.isSymbolicLink() && target && statSync(target).isDirectory())
        if (!target || !isSubfolder) files.push(file)
        else if (!queue.has(target)) queue.set(target, file)
        if (files.length + queue.size > MAX_ENTRIES)
          throw new InputError('The folder is over the limit of 200,000 files.')
      }
    }
    return files.sort()
  }

  return {
    root,
    isFolder,
    locate,
    chosen: fromRoot(chosen),
    read: (file) => memoize(contents, file, () => known.get(join(root, file)) ?? read(file)),
    list: (start) => memoize(lists, start, () => list(start)),
    touched,
  }
}

/** Without hidden files, Unity's caches, and the files of a project that is kept among the game's. */
function entriesOf(folder: string): Dirent[] {
  const entries = reading(folder, () => readdirSync(folder, { withFileTypes: true }))
  const has = (wanted: string): boolean => entries.some(({ name }) => name === wanted)
  const passed = [
    ...(has(PROJECT_FILE) ? PROJECT_ENTRIES : []),
    ...(has('Assets') ? GENERATED : []),
    'node_modules',
  ]
  return entries.filter(({ name }) => !name.startsWith('.') && !passed.includes(name))
}

/** The system's own call fails on some virtual drives of Windows. */
function realPathOf(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    return realpathSync(path)
  }
}

function reading<T>(path: string, read: () => T): T {
  try {
    return read()
  } catch (error) {
    throw new FileError('read', path, error)
  }
}
