/** Where the file of a saved mapping is, and whether this user has let the project reach it. */
import { readdir } from 'node:fs/promises'
import { basename, dirname, join, relative, resolve, sep } from 'node:path'
import { InputError } from '../core/problem'
import { hasAgreed, rememberAgreement } from './agreed-paths'
import { FileError, isInside, realPath } from './files'
import { LINK_SUFFIX } from './links'
import { PROJECT_FILE } from './project-file'
import { SNAPSHOTS_FOLDER } from './snapshots'

export class NotAgreedError extends InputError {
  constructor(
    readonly project: string,
    readonly path: string,
  ) {
    super(`${path} is outside the project's folder, and you have not let this project use it.`)
  }
}

const TABLE_FILE = /\.(csv|tsv|tab|txt|xlsx|xlsm|jsonc?)$/i

async function realPathOf(path: string): Promise<string> {
  return realPath(path).catch((error: unknown) => Promise.reject(new FileError('read', path, error)))
}

/** Even inside its own folder, a mapping has no business with the project's data, a script or git's files. */
function isTableFile(project: string, file: string): boolean {
  const parts = isInside(project, file) ? relative(project, file).toLowerCase().split(sep) : []
  const isOurs =
    parts[0] === PROJECT_FILE || parts[0] === SNAPSHOTS_FOLDER || file.toLowerCase().endsWith(LINK_SUFFIX)
  return TABLE_FILE.test(file) && !isOurs && !parts.some((part) => part.startsWith('.'))
}

/** Windows and macOS find a file however its name is cased, but the link must work on Linux too, and be one link. */
export async function asOnDisk(folder: string, typed: string): Promise<string> {
  const names = await readdir(folder).catch((): string[] => [])
  const fold = (name: string): string => name.normalize().toLowerCase()
  return join(
    folder,
    names.includes(typed) ? typed : (names.find((name) => fold(name) === fold(typed)) ?? typed),
  )
}

/** How a mapping names a file. Null for one that no mapping may point to, which is then imported just once. */
export async function linkTo(folder: string, file: string): Promise<string | null> {
  const [project, real] = await Promise.all([realPathOf(folder), realPathOf(file)])
  if (!isTableFile(project, real)) return null
  // A link that the project itself holds is the name that works on everybody's machine.
  const named = await asOnDisk(await realPathOf(dirname(resolve(file))), basename(file))
  return relative(project, isInside(project, named) ? named : real).replaceAll(sep, '/')
}

/** The file's real path, with every symbolic link followed. */
export async function followLink(folder: string, link: string): Promise<string> {
  const project = await realPathOf(folder)
  const check = async (path: string): Promise<string> => {
    if (!isInside(project, path) && !(await hasAgreed(project, path))) throw new NotAgreedError(project, path)
    return path
  }
  // The path as written is checked first, since even looking for a network share contacts its host.
  const real = await check(await realPathOf(await check(resolve(project, link))))
  if (!isTableFile(project, real)) {
    throw new InputError(`${real} is not a table that a project may change. Delete its link, in links/.`)
  }
  return real
}

/** Lets this project, and no other, use the file from now on. */
export async function agreeTo(folder: string, file: string): Promise<void> {
  const project = await realPathOf(folder)
  for (const path of new Set([resolve(file), await realPathOf(file)])) {
    if (!isInside(project, path)) await rememberAgreement(project, path)
  }
}
