import { dirname, join } from 'node:path'
import { InputError } from '../core/problem'
import type { ProjectDocument } from '../core/project/document'
import { formatDocument, parseDocument, rewriteText } from '../core/project/text'
import { FileError, isInside, isLink, kindOf, readText, realPath, writeAtomically } from './files'
import { moveEmbeddedLinks } from './links'
import { withLock } from './lock'

export const PROJECT_FILE = 'balance.json'

/** `path` is a project's folder, or its file. */
export async function projectFileAt(path: string): Promise<string> {
  const kind = await kindOf(path)
  const isFile = kind === 'file' || (kind === null && /\.json$/i.test(path))
  return isFile ? path : join(path, PROJECT_FILE)
}

/** Gives the new file's path. `contents` is a document, or the text of one. */
export async function createProjectFolder(
  folder: string,
  contents: ProjectDocument | string,
): Promise<string> {
  const file = join(folder, PROJECT_FILE)
  if (await kindOf(file)) throw new InputError(`${folder} already holds a project. Choose another folder.`)
  await writeAtomically(file, typeof contents === 'string' ? contents : formatDocument(contents))
  return file
}

/** A symbolic link in someone else's project must not redirect a save onto another of the user's files. */
export async function writeProjectFile(file: string, text: string): Promise<void> {
  const target = (await isLink(file)) ? await realPath(file).catch(() => null) : null
  if (target !== null && !isInside(await realPath(dirname(file)), target)) {
    const reason = `it is a link to ${target}, outside the project. To edit that file, open it by its own path`
    throw new FileError('write', file, new Error(reason))
  }
  await moveEmbeddedLinks(file)
  await writeAtomically(file, text)
}

/** Reads, changes and saves a project as one step, keeping its comments and layout. `afterSave` is part of that step. */
export async function updateProject(
  path: string,
  update: (document: ProjectDocument) => ProjectDocument | Promise<ProjectDocument>,
  afterSave?: () => Promise<void>,
): Promise<void> {
  const file = await projectFileAt(path)
  await withLock(file, async () => {
    const text = await readText(file)
    const rewritten = rewriteText(text, await update(parseDocument(text, file)))
    if (rewritten === text) return afterSave?.()
    if ((await readText(file)) !== text) {
      throw new InputError(
        `${file} was changed by another program meanwhile, so nothing was saved. Try again.`,
      )
    }
    await writeProjectFile(file, rewritten)
    await afterSave?.()
  })
}
