import { join } from 'node:path'
import { saveNotesFolder, saveTitled } from '../../ipc/commands/publish'
import { fileNameFor } from '../../storage/file-name'
import { unusedPath } from '../../storage/files'
import { writeNotesFolder } from '../../storage/notes-folder'
import { askForFolder } from '../dialogs'
import { handle } from '../handler'
import { saveFile } from '../save-file'

export default [
  handle(saveTitled, ({ title, format, contents }, { workbench }) =>
    saveFile(workbench, { purpose: 'publish', name: fileNameFor(title, 'untitled'), format }, () => contents),
  ),
  handle(saveNotesFolder, async ({ title, files }, { workbench }) => {
    const parent = await askForFolder(workbench.window, {
      title: 'Choose where to put the folder of patch notes',
      defaultPath: workbench.settings.lastFolder('publish'),
    })
    if (parent === null) return null
    const folder = await unusedPath(join(parent, fileNameFor(title, 'patch-notes')))
    await writeNotesFolder(folder, files)
    workbench.settings.setLastFolder('publish', parent)
    return folder
  }),
]
