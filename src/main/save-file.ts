/** Saving what the app makes where the user chooses. Each dialog starts in the folder that its purpose last used. */
import { dirname, join } from 'node:path'
import { writeInPlaceOf } from '../storage/files'
import { refuseOwnFiles } from '../storage/own-files'
import { askWhereToSave } from './dialogs'
import type { Purpose } from './settings'
import type { Workbench } from './workbench'

interface Suggestion {
  readonly purpose: Purpose
  /** Without its extension, which is `format`. */
  readonly name: string
  readonly format: string
}

/** Asks first, since making the contents may take a whole sweep. Null where the user backs out. */
export async function saveFile(
  { project, settings, window }: Workbench,
  { purpose, name, format }: Suggestion,
  make: () => string | Uint8Array | Promise<Uint8Array>,
): Promise<string | null> {
  const file = await askWhereToSave(window, {
    defaultPath: join(settings.lastFolder(purpose) ?? project.folder, `${name}.${format}`),
    filters: [{ name: format.toUpperCase(), extensions: [format] }],
  })
  if (file === null) return null
  await refuseOwnFiles(file, project.file, project.folder)
  await writeInPlaceOf(file, await make())
  settings.setLastFolder(purpose, dirname(file))
  return file
}
