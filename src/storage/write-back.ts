/** Write-back in two steps, so that the app can show the first before it takes the second. */
import { InputError } from '../core/problem'
import type { Mapping } from '../core/tables/mapping'
import { NO_FILE_CHANGES, type FilePlan, type FileReport } from '../core/tables/write-back/types'
import { isMissing, readBytes } from './files'
import { followLink, NotAgreedError } from './linked-files'
import type { SavedLinks } from './links'
import { replaceFile } from './replace-file'

export interface PreparedFile {
  readonly report: FileReport
  readonly work?: { readonly path: string; readonly original: Buffer; readonly plan: FilePlan }
}

export interface WrittenFiles {
  readonly reports: readonly FileReport[]
  /** To be saved in the project, so that what was written counts as known to both sides. */
  readonly mappings: readonly Mapping[]
}

type Planner = (link: string, bytes: Uint8Array) => FilePlan | Promise<FilePlan>

/** Writes nothing. A file that cannot be written is reported, and does not hold up the others. */
export async function prepareWriteBack(
  folder: string,
  { mappings, damaged }: SavedLinks,
  planner: Planner,
): Promise<PreparedFile[]> {
  const prepared = damaged.map(({ file, message }): PreparedFile => ({
    report: { file, ...NO_FILE_CHANGES, error: message },
  }))
  for (const file of new Set(mappings.map(({ file }) => file))) {
    try {
      const path = await followLink(folder, file)
      const original = await readBytes(path)
      const plan = await planner(file, original)
      prepared.push({ report: { file, ...plan.report }, work: { path, original, plan } })
    } catch (error) {
      prepared.push({ report: failure(file, error) })
    }
  }
  return prepared
}

export async function writePrepared(prepared: readonly PreparedFile[]): Promise<WrittenFiles> {
  const reports: FileReport[] = []
  const mappings: Mapping[] = []
  for (const { report, work } of prepared) {
    try {
      const backup = work?.plan.bytes
        ? await replaceFile(work.path, work.original, work.plan.bytes)
        : undefined
      reports.push({ ...report, backup })
      mappings.push(...(work?.plan.mappings ?? []))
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
