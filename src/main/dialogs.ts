/** The native dialogs. Each gives a path, or null where the user backs out. */
import { dirname } from 'node:path'
import { app, dialog, type BrowserWindow, type FileFilter, type OpenDialogOptions } from 'electron'
import type { Settings } from './settings'

interface Question {
  readonly title?: string
  readonly defaultPath?: string
  readonly buttonLabel?: string
  readonly filters?: FileFilter[]
}

let settings: Settings | undefined

/** Electron starts a dialog with no `defaultPath` in Downloads, so the last folder is kept in these settings. */
export function keepDialogFolderIn(store: Settings): void {
  settings = store
}

function placed<Options extends Question>(options: Options): Options {
  return {
    ...options,
    defaultPath: options.defaultPath ?? settings?.lastFolder('open') ?? app.getPath('documents'),
  }
}

async function askToOpen(window: BrowserWindow, options: OpenDialogOptions): Promise<string | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, placed(options))
  if (canceled || filePaths.length === 0) return null
  settings?.setLastFolder('open', dirname(filePaths[0]))
  return filePaths[0]
}

export function askForFile(window: BrowserWindow, question: Question): Promise<string | null> {
  return askToOpen(window, { ...question, properties: ['openFile'] })
}

export function askForFolder(window: BrowserWindow, question: Question): Promise<string | null> {
  return askToOpen(window, { ...question, properties: ['openDirectory', 'createDirectory'] })
}

export async function askWhereToSave(window: BrowserWindow, question: Question): Promise<string | null> {
  const properties = ['createDirectory' as const, 'showOverwriteConfirmation' as const]
  const { canceled, filePath } = await dialog.showSaveDialog(window, placed({ ...question, properties }))
  return canceled ? null : filePath || null
}
