import { InputError } from '../../core/problem'
import type { WriteBackOptions } from '../../core/tables/write-back/types'
import { applyWriteBack, previewWriteBack } from '../../ipc/commands/tables'
import { digest } from '../../storage/digest'
import { prepareWriteBack, writePrepared, type PreparedFile } from '../../storage/write-back'
import { gameWriteBackStep } from '../../worker/game-steps'
import { writeBackStep } from '../../worker/table-steps'
import { handle, type HandlerContext } from '../handler'
import { followImportedFiles } from '../imported-files'

async function prepare(
  options: WriteBackOptions,
  { workbench, run }: HandlerContext<never>,
): Promise<{ files: PreparedFile[]; fingerprint: string }> {
  const { folder, document, links } = workbench.openSession.editable
  const saved = await links.read()
  const files = await prepareWriteBack(folder, saved, {
    tables: (sources) =>
      workbench.runtime.runJob(
        writeBackStep,
        [document],
        { mappings: saved.mappings, sources, options },
        run,
      ),
    game: (link, path) =>
      workbench.runtime.runJob(gameWriteBackStep, [document], { link, path, options }, run),
  })
  return { files, fingerprint: digest(JSON.stringify(files.map(({ report }) => report))) }
}

export default [
  handle(previewWriteBack, async (options, context) => {
    const { files, fingerprint } = await prepare(options, context)
    return { preview: files.map(({ report }) => report), fingerprint }
  }),

  handle(applyWriteBack, async ({ fingerprint, ...options }, context) => {
    const { project } = context.workbench
    await project.flush()
    const prepared = await prepare(options, context)
    if (prepared.fingerprint !== fingerprint) {
      throw new InputError(
        'A file or the project changed after the preview, so nothing was written. Check it again.',
      )
    }
    const { reports, mappings } = await writePrepared(project.folder, prepared.files)
    project.links.writtenBack(mappings)
    await project.links.save()
    followImportedFiles(context.workbench)
    return reports
  }),
]
