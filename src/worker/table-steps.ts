/** Work on tables that the main process hands out. It checks the paths and writes the files itself, so these only read. */
import type { Judged } from '../core/boards/verdicts'
import type { DataExport } from '../core/tables/export/data'
import type { ResultsExport } from '../core/tables/export/results'
import type { ImportChoices, ImportPlan, IncomingFile, LinkedProject } from '../core/tables/import/types'
import type { Mapping } from '../core/tables/mapping'
import type { WriteBackOptions } from '../core/tables/write-back/types'
import type { Signature } from '../ipc/define'
import type { LinkedSource, SourcePlan } from '../storage/plan-sources'

/** `path` is that of a file or folder which the project may use, so that the files around it can be read. */
export type TableSource = Omit<IncomingFile, 'game'> & { readonly path?: string }

/** `touched` has the other files and folders that were read. */
export const importStep: Signature<
  Omit<LinkedProject, 'document'> & { file: TableSource; choices: ImportChoices },
  ImportPlan & { touched: readonly (readonly [path: string, stamp: string])[] }
> = {
  name: 'tables.import',
}

export const writeBackStep: Signature<
  { mappings: readonly Mapping[]; sources: readonly LinkedSource[]; options: WriteBackOptions },
  readonly SourcePlan[]
> = {
  name: 'tables.writeBack',
}

export const sheetNamesStep: Signature<
  { path: string; bytes: Uint8Array; encoding?: string },
  readonly string[]
> = {
  name: 'tables.sheetNames',
}

export const exportDataStep: Signature<DataExport, Uint8Array> = { name: 'tables.exportData' }

export const exportResultsStep: Signature<ResultsExport & { tiers: readonly Judged[] }, Uint8Array> = {
  name: 'tables.exportResults',
}
