import { dirname, join, resolve } from 'node:path'
import { InputError } from '../../core/problem'
import type { ExportFormat } from '../../core/tables/export/output-table'
import { exportDataFile, exportResultsFile } from '../../ipc/commands/tables'
import { WORKING } from '../../ipc/schemas'
import { fileNameFor } from '../../storage/file-name'
import { writeAtomically } from '../../storage/files'
import { exportDataStep, exportResultsStep } from '../../worker/table-steps'
import { askWhereToSave } from '../dialogs'
import { handle } from '../handler'
import { titleOf, type Workbench } from '../workbench'

const LAST_EXPORT_FOLDER = 'lastExportFolder'

/** Asks first, since making the contents may take a whole sweep. */
async function saveAs(
  workbench: Workbench,
  subject: string,
  format: ExportFormat,
  make: () => Promise<Uint8Array>,
): Promise<string | null> {
  const { project, settings, window } = workbench
  const name = `${fileNameFor(titleOf(project.document, project.folder), 'game')}-${subject}.${format}`
  const folder = settings.readPrivate(LAST_EXPORT_FOLDER)
  const file = await askWhereToSave(window, {
    defaultPath: join(typeof folder === 'string' ? folder : project.folder, name),
    filters: [{ name: format.toUpperCase(), extensions: [format] }],
  })
  if (file === null) return null
  if (resolve(file) === project.file)
    throw new InputError(`${file} is the project's own file. Export to another.`)
  await writeAtomically(file, await make())
  settings.writePrivate(LAST_EXPORT_FOLDER, dirname(file))
  return file
}

export default [
  handle(exportDataFile, (request, { workbench, signal }) =>
    saveAs(workbench, request.list ?? 'data', request.format, async () => {
      const document = await workbench.documentOf(WORKING)
      return workbench.runtime.runJob(exportDataStep, [document], request, {
        options: workbench.solveOptions,
        signal,
      })
    }),
  ),

  handle(exportResultsFile, ({ tier, ...request }, { workbench, signal, progress }) =>
    saveAs(workbench, request.table ? `results-${request.table}` : 'results', request.format, async () => {
      const { runtime, solveOptions: options } = workbench
      const document = await workbench.documentOf(WORKING)
      const { reports, plan, failures } = await runtime.sweep(document, {
        options,
        signal,
        tiers: tier === undefined ? undefined : [tier],
        onUpdate: ({ progress: { done, total } }) => progress(done / (total || 1)),
      })
      const fault = plan.find(({ refusal }) => refusal)?.refusal ?? failures.at(0)?.message
      if (fault) throw new InputError(`The results are not complete, so nothing was exported. ${fault}`)
      return runtime.runJob(exportResultsStep, [document], { ...request, reports }, { options, signal })
    }),
  ),
]
