import { readFile, rm, stat, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { digest } from './digest'
import { realPath } from './files'
import { isRunning } from './is-running'

const LONGEST_HOLD_MS = 30_000
const LONGEST_UNSIGNED_MS = 1000

async function isAbandoned(lock: string): Promise<boolean> {
  try {
    const [owner, { mtimeMs }] = await Promise.all([readFile(lock, 'utf8'), stat(lock)])
    const age = Math.abs(Date.now() - mtimeMs)
    return owner === '' ? age > LONGEST_UNSIGNED_MS : age > LONGEST_HOLD_MS || !isRunning(Number(owner))
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ENOENT'
  }
}

async function acquire(lock: string): Promise<void> {
  for (;;) {
    try {
      return await writeFile(lock, String(process.pid), { flag: 'wx' })
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
    }
    if (await isAbandoned(lock)) await rm(lock, { force: true })
    else await delay(10)
  }
}

/**
 * Keeps our other windows and commands from writing `file` between a read and the write that builds on it.
 * The lock lives outside the project, where git never sees it, and a killed owner's is taken over at once.
 */
export async function withLock<T>(file: string, work: () => Promise<T>): Promise<T> {
  const name = digest(await realPath(file).catch(() => resolve(file)))
  const lock = join(tmpdir(), `counterweight-${name}.lock`)
  // A full or read-only temporary folder is no reason to refuse a save.
  await acquire(lock).catch(() => undefined)
  try {
    return await work()
  } finally {
    await rm(lock, { force: true }).catch(() => undefined)
  }
}
