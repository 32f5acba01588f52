/** Opening, making and closing projects, for the menus and the window alike. */
import { basename, dirname, join, resolve } from 'node:path'
import { app, dialog } from 'electron'
import { InputError } from '../core/problem'
import { isStartName, startProject } from '../core/project/starts'
import { OpenProject } from '../runtime/open-project'
import { copyExample, exampleNamed, MAIN_EXAMPLE } from '../storage/examples'
import { fileNameFor } from '../storage/file-name'
import { kindOf, unusedPath } from '../storage/files'
import { loadData } from '../storage/load'
import { createProjectFolder, PROJECT_FILE, projectFileAt } from '../storage/project-file'
import { Recovery } from '../storage/recovery'
import { askForFolder } from './dialogs'
import { collectDrafts } from './drafts'
import { Session } from './session'
import { titleOf, type Workbench } from './workbench'

export function projectsFolder(): string {
  const { COUNTERWEIGHT_USER_DATA: userData } = process.env
  return userData ? join(userData, 'projects') : join(app.getPath('documents'), 'Counterweight')
}

function recoveryFolder(): string {
  return join(app.getPath('userData'), 'recovery')
}

export function addToRecent({ settings, project: { file, folder, document } }: Workbench): void {
  settings.addRecent(basename(file) === PROJECT_FILE ? folder : file, titleOf(document, folder))
}

export async function saveAs(workbench: Workbench): Promise<boolean> {
  await collectDrafts(workbench)
  const { project, window } = workbench
  const title = 'Choose a folder for the project'
  const folder = await askForFolder(window, {
    title,
    buttonLabel: 'Save Here',
    defaultPath: dirname(project.folder),
  })
  if (folder === null) return false
  await project.saveAs(folder)
  addToRecent(workbench)
  workbench.publish()
  return true
}

/** Saves the project. If edits would still be lost by leaving, it asks the user. */
export async function mayLeave(workbench: Workbench): Promise<boolean> {
  await collectDrafts(workbench)
  const project = workbench.session?.project
  await project?.flush()
  if (!project || project.unsavedEdits === 'none') return true
  if (project.unsavedEdits === 'kept for next time' && (await kindOf(project.file))) return true
  const { saveState } = project
  const { response } = await dialog.showMessageBox(workbench.window, {
    type: 'warning',
    message: 'Your latest edits are not saved.',
    detail: 'message' in saveState ? saveState.message : undefined,
    buttons: ['Save As…', 'Discard the Edits', 'Cancel'],
    cancelId: 2,
  })
  if (response === 1) await project.recovery.unsaved.forget()
  return response === 0 ? saveAs(workbench) : response === 1
}

async function switchTo(workbench: Workbench, project: OpenProject | null): Promise<void> {
  const pinned = project && (await project.recovery.baseline())
  const earlier = workbench.session
  if (earlier) addToRecent(workbench)
  const closing = earlier?.close()
  workbench.session = project && new Session(project, workbench, pinned)
  if (project) addToRecent(workbench)
  workbench.publish()
  await closing
}

export async function closeProject(workbench: Workbench): Promise<boolean> {
  if (!(await mayLeave(workbench))) return false
  await switchTo(workbench, null)
  return true
}

/** `path` is a project's folder or file. A snapshot opens its project, and is put on show. */
export async function openProject(workbench: Workbench, path?: string): Promise<boolean> {
  const chosen = path ?? (await askForFolder(workbench.window, { title: 'Open a project’s folder' }))
  if (chosen === null || !(await mayLeave(workbench))) return false
  const loading = loadData(chosen)
  // A file that does not load may still have a last good version, or edits that were kept.
  const loaded = await loading.catch(() => null)
  const project = await OpenProject.open(
    await projectFileAt(loaded?.snapshot ? loaded.folder : chosen),
    recoveryFolder(),
    {
      onChange: () => workbench.publish(),
      onNotice: ({ severity, message }) => workbench.notify(severity, message),
    },
  ).catch(async (error: unknown) => {
    // For a bad path, the error that this throws is the clearer one.
    await loading
    throw error
  })
  await switchTo(workbench, project)
  if (loaded?.snapshot) {
    workbench.openSession.viewed = { label: loaded.snapshot.name, document: loaded.document }
    workbench.publish()
  }
  return true
}

/** For a project that has just been made. One that was deleted from the same place may have left its baseline. */
export async function openNewProject(workbench: Workbench, file: string): Promise<boolean> {
  await new Recovery(recoveryFolder(), resolve(file)).keepBaseline(null)
  return openProject(workbench, file)
}

export async function openExample(
  workbench: Workbench,
  name: string = MAIN_EXAMPLE,
  fresh: boolean = false,
): Promise<boolean> {
  const usual = join(projectsFolder(), exampleNamed(name).name)
  const folder = fresh ? await unusedPath(usual) : usual
  const file = join(folder, PROJECT_FILE)
  if (await kindOf(file)) return openProject(workbench, folder)
  await copyExample(name, folder)
  return openNewProject(workbench, file)
}

export async function createProject(
  workbench: Workbench,
  name: string,
  preset: string,
  folder?: string,
): Promise<boolean> {
  if (!isStartName(preset)) throw new InputError(`There is no rule set "${preset}".`)
  const home = folder ?? (await unusedPath(join(projectsFolder(), fileNameFor(name, 'game'))))
  return openNewProject(workbench, await createProjectFolder(home, startProject(preset, name)))
}
