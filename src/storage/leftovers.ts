import { lstat, readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'

/** How `atomically` names the file that it fills before renaming it. */
const UNFINISHED = /^(.+)\.tmp-\d{10}[a-f0-9]{6}$/

/** A younger one may belong to a write that is still under way. */
const MIN_AGE_MS = 60_000

async function removeIfAbandoned(file: string): Promise<void> {
  if (Date.now() - (await lstat(file)).mtimeMs > MIN_AGE_MS) await rm(file)
}

/** Deletes what killed writes left in a folder: those of the file `name`, or else of any. Never fails. */
export async function clearLeftovers(folder: string, name?: string): Promise<void> {
  const leftovers = (await readdir(folder).catch(() => [])).filter((entry) => {
    const target = UNFINISHED.exec(entry)?.[1]
    return target !== undefined && target === (name ?? target)
  })
  await Promise.allSettled(leftovers.map((entry) => removeIfAbandoned(join(folder, entry))))
}
