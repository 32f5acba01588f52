/** Work on tables that the main process hands out. It reads and writes the files itself, so these see only bytes. */
import type { Judged } from '../core/boards/verdicts'
import type { DataExport } from '../core/tables/export/data'
import type { ResultsExport } from '../core/tables/export/results'
import type { ImportChoices, ImportPlan, IncomingFile, LinkedProject } from '../core/tables/import/types'
import type { Mapping } from '../core/tables/mapping'
import type { FilePlan, WriteBackOptions } from '../core/tables/write-back/types'
import type { Signature } from '../ipc/define'

export const importStep: Signature<
  Omit<LinkedProject, 'document'> & { file: IncomingFile; choices: ImportChoices },
  ImportPlan
> = {
  name: 'tables.import',
}

export const writeBackStep: Signature<
  { mappings: readonly Mapping[]; link: string; bytes: Uint8Array; options: WriteBackOptions },
  FilePlan
> = {
  name: 'tables.writeBack',
}

export const sheetNamesStep: Signature<
  { name: string; bytes: Uint8Array; encoding?: string },
  readonly string[]
> = {
  name: 'tables.sheetNames',
}

export const exportDataStep: Signature<DataExport, Uint8Array> = { name: 'tables.exportData' }

export const exportResultsStep: Signature<ResultsExport & { tiers: readonly Judged[] }, Uint8Array> = {
  name: 'tables.exportResults',
}
