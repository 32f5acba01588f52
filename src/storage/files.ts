import { isUtf8 } from 'node:buffer'
import { realpath as walkRealPath } from 'node:fs'
import { access, constants, lstat, readFile, realpath, rm, stat } from 'node:fs/promises'
import { basename, dirname, isAbsolute, relative, sep } from 'node:path'
import { Readable } from 'node:stream'
import { promisify } from 'node:util'
import { writeFile } from 'atomically'
import { InputError } from '../core/problem'
import { LIMITS } from '../core/project/limits'
import { clearLeftovers } from './leftovers'

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  EEXIST: 'part of its path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the disk takes no file of this size',
  EBUSY: 'another program is holding it',
  ENAMETOOLONG: 'its name is too long',
}

const ANY_WRITE_BIT = 0o222

/** A failure of the file system, in plain words. */
export class FileError extends InputError {
  readonly code: string

  constructor(verb: 'read' | 'write', file: string, cause: unknown) {
    const { code = '', message } = cause as NodeJS.ErrnoException
    super(`Cannot ${verb} ${file}: ${REASONS[code] ?? message}.`)
    this.code = code
  }
}

/** For `catch`: throws the failure again as a `FileError`. */
export function cannot(verb: 'read' | 'write', file: string): (cause: unknown) => Promise<never> {
  return (cause) => Promise.reject(new FileError(verb, file, cause))
}

export function isMissing(error: unknown): boolean {
  return error instanceof FileError && (error.code === 'ENOENT' || error.code === 'ENOTDIR')
}

export async function kindOf(path: string): Promise<'file' | 'folder' | null> {
  const stats = await stat(path).catch(() => null)
  return stats && (stats.isDirectory() ? 'folder' : 'file')
}

export async function isLink(path: string): Promise<boolean> {
  return (await lstat(path).catch(() => null))?.isSymbolicLink() ?? false
}

/** The system's own call gives the letter case on disk, but fails on some virtual drives of Windows. */
export function realPath(path: string): Promise<string> {
  return realpath(path).catch(() => promisify(walkRealPath)(path))
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way)
}

/** `path`, or else the first of `path-2`, `path-3` and so on that is free, each with the `extension` after it. */
export async function unusedPath(path: string, extension: string = ''): Promise<string> {
  let free = path + extension
  for (let copy = 2; await kindOf(free); copy++) free = `${path}-${copy}${extension}`
  return free
}

export async function readBytes(file: string): Promise<Buffer> {
  try {
    const stats = await stat(file)
    if (!stats.isFile()) throw new Error(stats.isDirectory() ? REASONS.EISDIR : 'it is not an ordinary file')
    if (stats.size > LIMITS.fileBytes) {
      throw new Error(
        `it is over the limit of ${LIMITS.fileBytes / 1024 / 1024} MB. Split it into smaller ones`,
      )
    }
    return await readFile(file)
  } catch (error) {
    throw new FileError('read', file, error)
  }
}

/** UTF-8, or UTF-16 with a byte order mark. Anything else is refused, since saving a guess would spoil names. */
export async function readText(file: string): Promise<string> {
  const bytes = await readBytes(file)
  if (isUtf8(bytes)) return new TextDecoder().decode(bytes)
  // Only now, as the tables of other encodings would slow the start of every command.
  const { decodeText, EncodingError } = await import('../core/tables/encoding')
  try {
    return decodeText(bytes).text
  } catch (error) {
    if (!(error instanceof EncodingError)) throw error
    throw new InputError(
      `${file}, line ${error.line}: the text is not UTF-8. Save the file as UTF-8 in your editor.`,
    )
  }
}

/** An atomic write would replace even a read-only file, such as one that is not checked out of Perforce. */
export async function refuseReadOnly(file: string): Promise<void> {
  const stats = await stat(file).catch(() => null)
  if (!stats) return
  // An administrator has access to anything, so the file's own mark counts too.
  if ((stats.mode & ANY_WRITE_BIT) === 0) {
    throw new FileError('write', file, new Error('it is read-only. Check it out, or make it writable'))
  }
  await access(file, constants.W_OK).catch(cannot('write', file))
}

/**
 * Leaves the old file or the new one, whole, whatever happens. Makes missing folders on the way, and refuses a
 * read-only file. Without a `mode`, the file keeps its permissions.
 */
export async function writeAtomically(
  file: string,
  contents: string | Uint8Array,
  mode?: number,
): Promise<void> {
  await refuseReadOnly(file)
  await clearLeftovers(dirname(file), basename(file))
  // Given a string or buffer, the library takes a short write to a full disk for success. A stream does not.
  const stream = Readable.from([Buffer.from(contents)])
  await writeFile(file, stream, { timeout: 1000, mode }).catch(cannot('write', file))
}

/** Like `writeAtomically`, but a symbolic link at `file` is replaced, so that it cannot redirect the write. */
export async function writeInPlaceOf(
  file: string,
  contents: string | Uint8Array,
  mode?: number,
): Promise<void> {
  if (await isLink(file)) await rm(file).catch(cannot('write', file))
  await writeAtomically(file, contents, mode)
}

export async function permissionsOf(file: string): Promise<number> {
  return (await stat(file).catch(cannot('read', file))).mode & 0o777
}
