import * as commands from '../../ipc/commands/app'
import { listExamples } from '../../storage/examples'
import { kindOf } from '../../storage/files'
import { askForFile, askForFolder } from '../dialogs'
import { handle } from '../handler'

export default [
  handle(commands.getPreferences, (_, { workbench }) => workbench.settings.preferences),
  handle(commands.setPreferences, (changes, { workbench }) => {
    workbench.setPreferences(changes)
    return workbench.settings.preferences
  }),
  handle(commands.getUiState, ({ scope }, { workbench }) => workbench.settings.uiState(scope)),
  handle(commands.setUiState, ({ scope, key, value }, { workbench }) =>
    workbench.settings.setUiState(scope, key, value),
  ),
  handle(commands.listRecent, (_, { workbench }) =>
    Promise.all(
      workbench.settings.recent.map(async (entry) => ({ ...entry, missing: !(await kindOf(entry.path)) })),
    ),
  ),
  handle(commands.forgetRecent, ({ path }, { workbench }) => {
    workbench.settings.forgetRecent(path)
    workbench.changes.emit('change')
  }),
  handle(commands.listExamples, listExamples),
  handle(commands.setScreens, (screens, { workbench }) => {
    workbench.screens = screens
    workbench.changes.emit('change')
  }),
  handle(commands.chooseFolder, (question, { workbench }) => askForFolder(workbench.window, question)),
  handle(commands.chooseFile, (question, { workbench }) => askForFile(workbench.window, question)),
]
