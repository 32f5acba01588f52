import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Conflict } from '../../../core/tables/import/types'
import { targetLabel } from '../../../core/tables/targets'
import { call } from '../../../ipc/client'
import { chooseFile } from '../../../ipc/commands/app'
import {
  allowFile,
  forgetLinkedFile,
  relinkFile,
  type ImportRequest,
  type LinkedFile,
} from '../../../ipc/commands/tables'

export const TABLE_FILTERS = [
  { name: 'Tables', extensions: ['csv', 'tsv', 'txt', 'xlsx', 'xlsm', 'json'] },
  { name: 'All files', extensions: ['*'] },
]

/** Which of the three dialogs is open, the table that is being imported, and the project's linked files. */
export const useTables = defineStore('tables', () => {
  const dialog = shallowRef<'import' | 'writeBack' | 'export' | null>(null)
  const importing = shallowRef<ImportRequest | null>(null)
  const linkedFiles = shallowRef<readonly LinkedFile[]>([])

  /** With no origin, the dialog asks for one. */
  function startImport(origin?: ImportRequest['origin'], choices: ImportRequest['choices'] = {}): void {
    importing.value = origin ? { origin, choices } : null
    dialog.value = 'import'
  }

  async function importAgain(link: string): Promise<void> {
    if (await call(allowFile, { link })) startImport({ kind: 'saved', link })
  }

  /** Asks where a linked file is now. */
  async function locate(link: string): Promise<void> {
    const path = await call(chooseFile, {
      title: `Where is ${fileNameOf(link)} now?`,
      filters: TABLE_FILTERS,
    })
    if (path !== null) await call(relinkFile, { link, path })
  }

  const forget = (link: string): Promise<void> => call(forgetLinkedFile, { link })

  return {
    dialog,
    importing,
    linkedFiles,
    startImport,
    importAgain,
    locate,
    forget,
    close: (): void => void (dialog.value = null),
  }
})

export function fieldLabel({ list, field }: Pick<Conflict, 'list' | 'field'>): string {
  return list && field ? targetLabel(list, field) : (field ?? 'Whole row')
}

export function fileNameOf(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path
}
