import { rm } from 'node:fs/promises'
import { InputError } from '../core/problem'
import { isLink, permissionsOf, readBytes, refuseReadOnly, writeAtomically, writeInPlaceOf } from './files'
import { refuseOpenInSpreadsheet } from './in-use'

/**
 * Replaces a file of the user's that still holds `original`, and gives the path of its backup, which is as
 * private as the file. Where the file is not replaced, the earlier backup stays.
 */
export async function replaceFile(path: string, original: Buffer, bytes: Uint8Array): Promise<string> {
  await refuseReadOnly(path)
  await refuseOpenInSpreadsheet(path)
  const backup = `${path}.bak`
  const mode = await permissionsOf(path)
  const earlier = (await isLink(backup)) ? null : await readBytes(backup).catch(() => null)
  await writeInPlaceOf(backup, original, mode)
  try {
    if (!original.equals(await readBytes(path))) {
      throw new InputError(
        `${path} was saved by another program meanwhile, so nothing was written. Try again.`,
      )
    }
    await writeAtomically(path, bytes)
  } catch (error) {
    await (earlier ? writeAtomically(backup, earlier) : rm(backup)).catch(() => undefined)
    throw error
  }
  return backup
}
