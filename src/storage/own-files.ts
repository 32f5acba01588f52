import { stat } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { InputError, unlessFaultyAsync } from '../core/problem'
import { isInside, kindOf, realPath, refuseReadOnly } from './files'
import { refuseOpenInSpreadsheet } from './in-use'
import { readLinks } from './links'
import { PROJECT_FILE } from './project-file'
import { SNAPSHOTS_FOLDER } from './snapshots'

const RECORD_FOLDERS = [SNAPSHOTS_FOLDER, 'reasons', 'links']

/**
 * An export keeps no backup, so it must not land on anybody's work: a project's data, a table that a project has
 * imported, or a file that is read-only or open. `file` and `folder` are those of the project that is exported.
 */
export async function refuseOwnFiles(out: string, file: string, folder: string): Promise<void> {
  const parent = await realPath(dirname(out)).catch(() => resolve(dirname(out)))
  const target = await realPath(out).catch(() => join(parent, basename(out)))
  const refusal = (what: string): InputError => new InputError(`${out} is ${what}. Export to another file.`)
  const own = [file, join(folder, PROJECT_FILE)]
  const around = await projectsAround(target)

  const recordFolders = [...own, ...around].flatMap((project) =>
    RECORD_FOLDERS.map((name) => join(dirname(project), name)),
  )
  const isRecord = /\.json$/i.test(target) && (await isAmong(dirname(target), recordFolders))
  if (isRecord || (await isAmong(target, own))) throw refusal("the project's own file")
  if (!(await kindOf(target))) return
  if ([out, target].some((path) => basename(path).toLowerCase() === PROJECT_FILE))
    throw refusal("another project's data")
  for (const project of new Set([...own, ...around])) {
    // Outside the project only tables of the same name are checked, since probing a network share contacts its host.
    const names = [out, target].map((path) => basename(path).toLowerCase())
    const tables = (await importedFiles(project)).filter(
      (table) => isInside(dirname(resolve(project)), table) || names.includes(basename(table).toLowerCase()),
    )
    if (await isAmong(target, tables)) throw refusal('an imported table, which only write-back may change')
  }
  await refuseReadOnly(target)
  await refuseOpenInSpreadsheet(target)
}

/** Compares files by device and inode, since links and letter case can give one file several names. */
async function isAmong(path: string, others: readonly string[]): Promise<boolean> {
  const identity = async (name: string): Promise<string> => {
    const stats = await stat(name, { bigint: true }).catch(() => null)
    return stats?.ino ? `${stats.dev}:${stats.ino}` : realPath(name).catch(() => resolve(name))
  }
  return (await Promise.all(others.map(identity))).includes(await identity(path))
}

async function projectsAround(path: string): Promise<string[]> {
  const folder = dirname(path)
  if (folder === path) return []
  const file = join(folder, PROJECT_FILE)
  return [...((await kindOf(file)) === 'file' ? [file] : []), ...(await projectsAround(folder))]
}

async function importedFiles(project: string): Promise<string[]> {
  const links = await unlessFaultyAsync(() => readLinks(project))
  return (links?.mappings ?? []).map(({ file }) => resolve(dirname(project), file))
}
