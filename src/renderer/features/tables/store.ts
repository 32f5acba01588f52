import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { ImportRequest } from '../../../ipc/commands/tables'

/** Which of the three dialogs is open, and the table that is being imported. */
export const useTables = defineStore('tables', () => {
  const dialog = shallowRef<'import' | 'writeBack' | 'export' | null>(null)
  const importing = shallowRef<ImportRequest | null>(null)

  /** With no origin, the dialog asks for one. */
  function startImport(origin?: ImportRequest['origin'], choices: ImportRequest['choices'] = {}): void {
    importing.value = origin ? { origin, choices } : null
    dialog.value = 'import'
  }

  return { dialog, importing, startImport, close: (): void => void (dialog.value = null) }
})

export function fileNameOf(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path
}
