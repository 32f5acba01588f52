import { dirname, join } from 'node:path'
import { saveNotesFolder, saveTitled } from '../../ipc/commands/publish'
import { fileNameFor } from '../../storage/file-name'
import { kindOf, writeAtomically } from '../../storage/files'
import { askForFolder, askWhereToSave } from '../dialogs'
import { handle } from '../handler'
import type { Workbench } from '../workbench'

const LAST_FOLDER = 'lastPublishFolder'

function lastFolder({ settings }: Workbench): string | undefined {
  const folder = settings.readPrivate(LAST_FOLDER)
  return typeof folder === 'string' ? folder : undefined
}

async function unusedPath(path: string): Promise<string> {
  let free = path
  for (let copy = 2; await kindOf(free); copy++) free = `${path}-${copy}`
  return free
}

export default [
  handle(saveTitled, async ({ title, format, contents }, { workbench }) => {
    const file = await askWhereToSave(workbench.window, {
      defaultPath: join(lastFolder(workbench) ?? '', `${fileNameFor(title, 'untitled')}.${format}`),
      filters: [{ name: format.toUpperCase(), extensions: [format] }],
    })
    if (file === null) return null
    await writeAtomically(file, contents)
    workbench.settings.writePrivate(LAST_FOLDER, dirname(file))
    return file
  }),
  handle(saveNotesFolder, async ({ title, files }, { workbench }) => {
    const parent = await askForFolder(workbench.window, {
      title: 'Choose where to put the folder of patch notes',
      defaultPath: lastFolder(workbench),
    })
    if (parent === null) return null
    const folder = await unusedPath(join(parent, fileNameFor(title, 'patch-notes')))
    for (const { name, contents } of files) await writeAtomically(join(folder, name), contents)
    workbench.settings.writePrivate(LAST_FOLDER, parent)
    return folder
  }),
]
