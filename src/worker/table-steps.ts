/** Work on tables that the main process hands out. It reads and writes the files itself, so these see only bytes. */
import type { Judged } from '../core/boards/verdicts'
import type { DataExport } from '../core/tables/export/data'
import type { ResultsExport } from '../core/tables/export/results'
import type { ImportChoices, ImportPlan, IncomingFile } from '../core/tables/import/types'
import type { FilePlan, WriteBackOptions } from '../core/tables/write-back/types'
import type { Signature } from '../ipc/define'

export const importStep: Signature<{ file: IncomingFile; choices: ImportChoices }, ImportPlan> = {
  name: 'tables.import',
}

export const writeBackStep: Signature<
  { link: string; bytes: Uint8Array; options: WriteBackOptions },
  FilePlan
> = {
  name: 'tables.writeBack',
}

export const exportDataStep: Signature<DataExport, Uint8Array> = { name: 'tables.exportData' }

export const exportResultsStep: Signature<ResultsExport & { tiers: readonly Judged[] }, Uint8Array> = {
  name: 'tables.exportResults',
}
