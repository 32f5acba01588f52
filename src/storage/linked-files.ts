/** Where the file of a saved mapping is, and whether this user has let the project reach it. */
import { readdir } from 'node:fs/promises'
import { basename, dirname, join, relative, resolve, sep } from 'node:path'
import { InputError } from '../core/problem'
import { isSpreadsheetName, nestedExtension } from '../core/tables/formats/names'
import { hasAgreed, rememberAgreement } from './agreed-paths'
import { cannot, isInside, kindOf, readBytes, realPath } from './files'
import { PROJECT_ENTRIES } from './game-on-disk'
import { LINK_SUFFIX } from './links'

export class NotAgreedError extends InputError {
  constructor(
    readonly project: string,
    readonly path: string,
  ) {
    super(`${path} is outside the project's folder, and you have not let this project use it.`)
  }
}

async function realPathOf(path: string): Promise<string> {
  return realPath(path).catch(cannot('read', path))
}

/** Even inside its own folder, a mapping has no business with the project's data, a script or git's files. */
async function isTableFile(project: string, file: string): Promise<boolean> {
  const parts = isInside(project, file) ? relative(project, file).toLowerCase().split(sep) : []
  const isOurs =
    file === project || PROJECT_ENTRIES.includes(parts[0]) || file.toLowerCase().endsWith(LINK_SUFFIX)
  const isTable =
    isSpreadsheetName(file) || nestedExtension(file) !== undefined || (await kindOf(file)) === 'folder'
  return isTable && !isOurs && !parts.some((part) => part.startsWith('.'))
}

/** The bytes of a table's file. A folder has none of its own. */
export async function readSource(path: string): Promise<Buffer> {
  return (await kindOf(path)) === 'folder' ? Buffer.alloc(0) : readBytes(path)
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
  if (!(await isTableFile(project, real))) return null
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
  if (!(await isTableFile(project, real))) {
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
