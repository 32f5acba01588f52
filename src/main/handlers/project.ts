import { shell } from 'electron'
import * as commands from '../../ipc/commands/project'
import { draftsArrived, saveWithDrafts } from '../drafts'
import { handle } from '../handler'
import { closeProject, createProject, openExample, openProject, saveAs } from '../projects'

export default [
  handle(commands.resendProject, (_, { workbench }) => workbench.connect()),
  handle(commands.openProject, ({ path }, { workbench }) => openProject(workbench, path)),
  handle(commands.openExample, ({ name, fresh }, { workbench }) => openExample(workbench, name, fresh)),
  handle(commands.createProject, ({ name, preset, folder }, { workbench }) =>
    createProject(workbench, name, preset, folder),
  ),
  handle(commands.closeProject, (_, { workbench }) => closeProject(workbench)),
  handle(commands.editProject, ({ base, gesture, ...edit }, { workbench: { openSession } }) => {
    openSession.edit(edit, base, gesture)
    return openSession.status.revision
  }),
  handle(commands.undo, (_, { workbench }) => workbench.session?.editable.undo()),
  handle(commands.redo, (_, { workbench }) => workbench.session?.editable.redo()),
  handle(commands.saveProject, (_, { workbench }) => saveWithDrafts(workbench)),
  handle(commands.draftsCommitted, draftsArrived),
  handle(commands.saveProjectAs, (_, { workbench }) => saveAs(workbench)),
  handle(commands.resolveConflict, ({ keep }, { workbench }) => workbench.project.resolveConflict(keep)),
  handle(commands.pinBaseline, async ({ source }, { workbench }) => {
    await workbench.openSession.pin(source && (await workbench.read(source)))
  }),
  handle(commands.viewSource, async ({ source }, { workbench }) => {
    const session = workbench.openSession
    session.viewed = source && (await workbench.read(source))
    workbench.publish()
  }),
  handle(commands.readSource, async ({ source }, { workbench }) =>
    JSON.stringify(await workbench.documentOf(source)),
  ),
  handle(commands.revealProject, (_, { workbench }) => shell.showItemInFolder(workbench.project.file)),
]
