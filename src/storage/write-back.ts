/** Write-back in two steps, so that the app can show the first before it takes the second. */
import { dirname } from 'node:path'
import { InputError } from '../core/problem'
import { isSpreadsheetName } from '../core/tables/formats/names'
import type { GameLink, Link } from '../core/tables/link'
import { NO_FILE_CHANGES, type FileReport } from '../core/tables/write-back/types'
import { isMissing } from './files'
import { engineRoot } from './game-on-disk'
import { followLink, NotAgreedError, readSource } from './linked-files'
import type { SavedLinks } from './links'
import type { LinkedSource, SourcePlan } from './plan-sources'
import { replaceFile } from './replace-file'
import { backupPath, replaceFiles, type FileChange } from './replace-files'

export interface PreparedFile {
  readonly report: FileReport
  readonly work?: { readonly changes: readonly FileChange[]; readonly mappings: readonly Link[] }
}

export interface WrittenFiles {
  readonly reports: readonly FileReport[]
  /** To be saved in the project, so that what was written counts as known to both sides. */
  readonly mappings: readonly Link[]
}

interface Planners {
  readonly tables: (
    sources: readonly LinkedSource[],
  ) => readonly SourcePlan[] | Promise<readonly SourcePlan[]>
  readonly game: (link: GameLink, path: string) => Promise<SourcePlan>
}

/** Writes nothing. A file that cannot be written is reported, and does not hold up the others. */
export async function prepareWriteBack(
  folder: string,
  { mappings, game, damaged }: SavedLinks,
  planners: Planners,
): Promise<PreparedFile[]> {
  const prepared = damaged.map(({ file, message }): PreparedFile => ({
    report: { file, ...NO_FILE_CHANGES, error: message },
  }))
  if (game) {
    try {
      prepared.push(preparedFrom(game.file, await planners.game(game, await followLink(folder, game.file))))
    } catch (error) {
      prepared.push({ report: failure(game.file, error) })
    }
  }
  const links = [...new Set(mappings.map(({ file }) => file))]
  const sources: LinkedSource[] = []
  for (const link of links) {
    try {
      const path = await followLink(folder, link)
      sources.push({ link, path, bytes: await readSource(path) })
    } catch (error) {
      prepared.push({ report: failure(link, error) })
    }
  }
  for (const [index, plan] of (await planners.tables(sources)).entries())
    prepared.push(preparedFrom(sources[index].link, plan))
  return prepared.sort((a, b) => links.indexOf(a.report.file) - links.indexOf(b.report.file))
}

function preparedFrom(file: string, plan: SourcePlan): PreparedFile {
  if ('error' in plan) return { report: { file, ...NO_FILE_CHANGES, error: plan.error } }
  return { report: { file, ...plan.report, written: plan.changes.map(({ path }) => path) }, work: plan }
}

/** The files of one link are all written, or none is. */
export async function writePrepared(
  folder: string,
  prepared: readonly PreparedFile[],
): Promise<WrittenFiles> {
  const reports: FileReport[] = []
  const mappings: Link[] = []
  const backedUp = new Set<string>()

  async function write(changes: readonly FileChange[]): Promise<string> {
    const [{ path, original, bytes }] = changes
    // A spreadsheet is backed up beside itself, unless it lies in a game's folder, where an engine might load the copy.
    if (isSpreadsheetName(path) && !engineRoot(dirname(path)))
      return replaceFile(path, Buffer.from(original), bytes)
    await replaceFiles(folder, changes, backedUp)
    for (const change of changes) backedUp.add(change.path)
    return backupPath(folder, path)
  }

  for (const { report, work } of prepared) {
    try {
      reports.push({ ...report, backup: work?.changes.length ? await write(work.changes) : undefined })
      mappings.push(...(work?.mappings ?? []))
    } catch (error) {
      reports.push(failure(report.file, error))
    }
  }
  return { reports, mappings }
}

function failure(file: string, error: unknown): FileReport {
  if (!(error instanceof InputError)) throw error
  const needsAgreement = error instanceof NotAgreedError ? error.path : undefined
  return {
    file,
    ...NO_FILE_CHANGES,
    error: error.message,
    needsAgreement,
    isMissing: isMissing(error) || undefined,
  }
}
