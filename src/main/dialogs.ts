/** The native dialogs. Each gives a path, or null where the user backs out. */
import { dialog, type BrowserWindow, type FileFilter, type OpenDialogOptions } from 'electron'

interface Question {
  readonly title?: string
  readonly defaultPath?: string
  readonly buttonLabel?: string
  readonly filters?: FileFilter[]
}

async function askToOpen(window: BrowserWindow, options: OpenDialogOptions): Promise<string | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, options)
  return canceled ? null : (filePaths[0] ?? null)
}

export function askForFile(window: BrowserWindow, question: Question): Promise<string | null> {
  return askToOpen(window, { ...question, properties: ['openFile'] })
}

export function askForFolder(window: BrowserWindow, question: Question): Promise<string | null> {
  return askToOpen(window, { ...question, properties: ['openDirectory', 'createDirectory'] })
}

export async function askWhereToSave(window: BrowserWindow, question: Question): Promise<string | null> {
  const properties = ['createDirectory' as const, 'showOverwriteConfirmation' as const]
  const { canceled, filePath } = await dialog.showSaveDialog(window, { ...question, properties })
  return canceled ? null : filePath || null
}
