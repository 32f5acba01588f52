/** One small file for each reason and no index, so that two designers' reasons merge in git. */
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { canonical } from '../core/compare/differences'
import type { Reason } from '../core/compare/reasons'
import { InputError } from '../core/problem'
import { isJsonObject } from '../core/project/json'
import { parseJson } from '../core/project/text'
import type { ReasonList } from '../ipc/commands/snapshots'
import { digest } from './digest'
import { fileNameFor } from './file-name'
import { readText } from './files'
import { readEach, recordFiles, refuseLink, writeRecord } from './records'

const REASONS_FOLDER = 'reasons'

async function readReason(file: string): Promise<Reason> {
  await refuseLink(file)
  const written = parseJson(await readText(file), file)
  const fields = isJsonObject(written) ? written : {}
  const { list, id, field, before = null, after = null, since, text, time } = fields
  if (typeof list !== 'string' || typeof text !== 'string')
    throw new InputError(`${file} is not a reason: it needs a "list" and a "text".`)
  const optional = (value: unknown): string | null => (typeof value === 'string' ? value : null)
  const about = { list, id: optional(id), field: optional(field), before, after }
  return { ...about, since: optional(since), text, time: optional(time) ?? '' }
}

export async function readReasons(folder: string): Promise<ReasonList> {
  const reasons: Reason[] = []
  const files: string[] = []
  const unlisted = await readEach([join(folder, REASONS_FOLDER)], async (path) =>
    files.push(...(await recordFiles(path))),
  )
  const damaged = await readEach(files, async (file) => reasons.push(await readReason(file)))
  return { reasons, damaged: [...unlisted, ...damaged] }
}

async function fileFor(folder: string, { list, id, field, before, after, since }: Reason): Promise<string> {
  const directory = join(folder, REASONS_FOLDER)
  await refuseLink(directory)
  const hash = digest(canonical([list, id, field, before, after, since]))
  return join(
    directory,
    `${fileNameFor([id ?? list, field ?? ''].join(' '), 'reason')}-${hash.slice(0, 10)}.json`,
  )
}

/** Replaces the reason for the same change in the same pass. */
export async function writeReason(folder: string, reason: Reason): Promise<void> {
  await writeRecord(await fileFor(folder, reason), `${JSON.stringify(reason, null, 2)}\n`)
}

export async function removeReason(folder: string, reason: Reason): Promise<void> {
  await rm(await fileFor(folder, reason), { force: true })
}

export async function copyReasons(from: string, to: string): Promise<void> {
  for (const reason of (await readReasons(from)).reasons) await writeReason(to, reason)
}
