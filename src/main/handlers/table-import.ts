import { basename } from 'node:path'
import { dialog } from 'electron'
import { InputError } from '../../core/problem'
import type { ImportPlan } from '../../core/tables/import/types'
import type { Mapping } from '../../core/tables/mapping'
import {
  allowFile,
  applyImport,
  forgetLinkedFile,
  previewImport,
  relinkFile,
  watchImportedFiles,
  type ImportRequest,
  type TableOrigin,
} from '../../ipc/commands/tables'
import { rememberAgreement } from '../../storage/agreed-paths'
import { digest } from '../../storage/digest'
import { agreeTo, followLink, linkTo, NotAgreedError, readSource } from '../../storage/linked-files'
import { forgetFile, relink } from '../../storage/relink'
import { importStep, sheetNamesStep, type TableSource } from '../../worker/table-steps'
import { handle, type HandlerContext } from '../handler'
import { followImportedFiles } from '../imported-files'

async function readOrigin(folder: string, origin: TableOrigin): Promise<TableSource> {
  if (origin.kind === 'pasted')
    return { name: 'The pasted text', link: null, bytes: Buffer.from(origin.text) }
  const path = origin.kind === 'file' ? origin.path : await followLink(folder, origin.link)
  const bytes = await readSource(path)
  return {
    name: basename(path),
    path,
    bytes,
    link: origin.kind === 'file' ? await linkTo(folder, path) : origin.link,
  }
}

async function plan(
  { origin, choices }: ImportRequest,
  { workbench, run }: HandlerContext<never>,
): Promise<ImportPlan & { file: TableSource; linked: readonly Mapping[]; fingerprint: string }> {
  const { folder, document, links } = workbench.openSession.editable
  const { mappings, damaged } = await links.read()
  const file = await readOrigin(folder, origin)
  const planned = await workbench.runtime.runJob(
    importStep,
    [document],
    { file, choices, mappings, hasDamagedLinks: damaged.length > 0 },
    run,
  )
  return {
    ...planned,
    file,
    linked: mappings,
    fingerprint: digest(JSON.stringify([planned.changes, planned.mappings])),
  }
}

export default [
  handle(previewImport, async (request, context) => {
    const { preview, fingerprint } = await plan(request, context)
    return { preview, fingerprint }
  }),

  handle(applyImport, async ({ fingerprint, ...request }, context) => {
    const { workbench } = context
    const { folder, document } = workbench.project
    const planned = await plan(request, context)
    const { preview, file, linked } = planned
    if (preview.refusal) throw new InputError(preview.refusal)
    if (request.origin.kind === 'file' && file.link !== null) await agreeTo(folder, request.origin.path)
    if (planned.fingerprint !== fingerprint || workbench.project.document !== document) {
      throw new InputError(
        'The file or the project changed after the preview, so nothing was imported. Check it again.',
      )
    }
    const label = `Import ${request.origin.kind === 'pasted' ? 'pasted text' : file.name}`
    await workbench.openSession.editable.importTables(label, planned, linked)
    followImportedFiles(workbench)
  }),

  handle(relinkFile, async ({ link, path }, { workbench, run }) => {
    const project = workbench.openSession.editable
    await project.flush()
    await relink(project.file, link, path, async (encoding) => {
      const request = { path, bytes: await readSource(path), encoding }
      return workbench.runtime.runJob(sheetNamesStep, [project.document], request, run)
    })
    followImportedFiles(workbench)
  }),

  handle(forgetLinkedFile, async ({ link }, { workbench }) => {
    const project = workbench.openSession.editable
    await project.flush()
    await forgetFile(project.file, link)
    followImportedFiles(workbench)
  }),

  handle(allowFile, async ({ link }, { workbench: { project, window } }) => {
    // A path outside the project may itself be a symbolic link, whose target then needs its own answer.
    for (;;) {
      try {
        await followLink(project.folder, link)
        return true
      } catch (error) {
        if (!(error instanceof NotAgreedError)) throw error
        const { response } = await dialog.showMessageBox(window, {
          type: 'warning',
          message: 'Let this project read and write a file outside its folder?',
          detail: `${error.path}\n\nAllow it only if this is your file, and you expect the project to change it.`,
          buttons: ['Allow', 'Cancel'],
          defaultId: 1,
          cancelId: 1,
        })
        if (response !== 0) return false
        await rememberAgreement(error.project, error.path)
      }
    }
  }),

  handle(watchImportedFiles, (_, { workbench }) => followImportedFiles(workbench)),
]
