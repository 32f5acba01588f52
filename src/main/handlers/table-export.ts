import { InputError } from '../../core/problem'
import type { ExportFormat } from '../../core/tables/export/output-table'
import { exportDataFile, exportResultsFile } from '../../ipc/commands/tables'
import { WORKING } from '../../ipc/schemas'
import { fileNameFor } from '../../storage/file-name'
import { exportDataStep, exportResultsStep } from '../../worker/table-steps'
import { handle } from '../handler'
import { saveFile } from '../save-file'
import { titleOf, type Workbench } from '../workbench'

function exportAs(
  workbench: Workbench,
  subject: string,
  format: ExportFormat,
  make: () => Promise<Uint8Array>,
): Promise<string | null> {
  const { document, folder } = workbench.project
  const name = `${fileNameFor(titleOf(document, folder), 'game')}-${subject}`
  return saveFile(workbench, { purpose: 'export', name, format }, make)
}

export default [
  handle(exportDataFile, (request, { workbench, run }) =>
    exportAs(workbench, request.list ?? 'data', request.format, async () => {
      const document = await workbench.documentOf(WORKING)
      return workbench.runtime.runJob(exportDataStep, [document], request, run)
    }),
  ),

  handle(exportResultsFile, ({ tier, board, ...request }, { workbench, run, progress }) =>
    exportAs(workbench, request.table ? `results-${request.table}` : 'results', request.format, async () => {
      const document = await workbench.documentOf(WORKING)
      const { tiers, plan, failures } = await workbench.runtime.sweep(document, {
        ...run,
        ...(board && request.table ? { boards: [board] } : { alsoBoard: board }),
        tiers: tier === undefined ? undefined : [tier],
        onUpdate: ({ progress: { done, total } }) => progress(done / (total || 1)),
      })
      const fault = plan.find(({ refusal }) => refusal)?.refusal ?? failures.at(0)?.message
      if (fault) throw new InputError(`The results are not complete, so nothing was exported. ${fault}`)
      return workbench.runtime.runJob(exportResultsStep, [document], { ...request, tiers }, run)
    }),
  ),
]
