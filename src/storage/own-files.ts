import { realpath } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { InputError } from '../core/problem'
import { PROJECT_FILE } from './project-file'
import { SNAPSHOTS_FOLDER } from './snapshots'

/** Exporting a snapshot must not replace the working data, nor the working data a snapshot. */
export async function refuseOwnFiles(out: string, file: string, folder: string): Promise<void> {
  const real = (path: string): Promise<string> => realpath(path).catch(() => resolve(path))
  const [target, ...own] = await Promise.all([out, file, join(folder, PROJECT_FILE)].map(real))
  if (own.includes(target) || dirname(target) === (await real(join(folder, SNAPSHOTS_FOLDER))))
    throw new InputError(`${out} is the project's own file. Export to another.`)
}
