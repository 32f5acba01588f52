import { InputError } from '../../core/problem'
import { saveMappingChanges } from '../../core/tables/mapping'
import type { WriteBackOptions } from '../../core/tables/write-back/types'
import { applyWriteBack, previewWriteBack } from '../../ipc/commands/tables'
import { digest } from '../../storage/digest'
import { prepareWriteBack, writePrepared, type PreparedFile } from '../../storage/write-back'
import { writeBackStep } from '../../worker/table-steps'
import { handle, type HandlerContext } from '../handler'

async function prepare(
  options: WriteBackOptions,
  { workbench, signal }: HandlerContext<never>,
): Promise<{ files: PreparedFile[]; fingerprint: string }> {
  const { folder, document } = workbench.openSession.editable
  const run = { options: workbench.solveOptions, signal }
  const files = await prepareWriteBack(folder, document, (link, bytes) =>
    workbench.runtime.runJob(writeBackStep, [document], { link, bytes, options }, run),
  )
  return { files, fingerprint: digest(JSON.stringify(files.map(({ report }) => report))) }
}

export default [
  handle(previewWriteBack, async (options, context) => {
    const { files, fingerprint } = await prepare(options, context)
    return { preview: files.map(({ report }) => report), fingerprint }
  }),

  handle(applyWriteBack, async ({ fingerprint, ...options }, context) => {
    const { project } = context.workbench
    const prepared = await prepare(options, context)
    if (prepared.fingerprint !== fingerprint) {
      throw new InputError(
        'A file or the project changed after the preview, so nothing was written. Check it again.',
      )
    }
    const { reports, mappings } = await writePrepared(prepared.files)
    project.edit({
      label: 'Note what was written back',
      changes: saveMappingChanges(project.document, mappings),
    })
    await project.flush()
    return reports
  }),
]
