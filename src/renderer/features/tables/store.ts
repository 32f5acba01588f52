import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { ListName } from '../../../core/project/fields'
import {
  NESTED_EXTENSIONS,
  nestedExtension,
  isSpreadsheetName,
  SPREADSHEET_EXTENSIONS,
} from '../../../core/tables/formats/names'
import type { Conflict } from '../../../core/tables/import/types'
import { plainTargets, targetLabel } from '../../../core/tables/targets'
import { call } from '../../../ipc/client'
import { chooseFile, chooseFolder } from '../../../ipc/commands/app'
import {
  allowFile,
  forgetLinkedFile,
  relinkFile,
  type ImportRequest,
  type LinkedFile,
} from '../../../ipc/commands/tables'
import type { Choice } from '../../components/types'

export const TABLE_FILTERS = [
  { name: 'Tables', extensions: [...SPREADSHEET_EXTENSIONS, ...NESTED_EXTENSIONS] },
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
    const title = `Where is ${fileNameOf(link)} now?`
    const isFile = isSpreadsheetName(link) || nestedExtension(link) !== undefined
    const path = await (isFile
      ? call(chooseFile, { title, filters: TABLE_FILTERS })
      : call(chooseFolder, { title }))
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

/** What a column may be read as. `stat` is its target as a custom stat. */
export function targetChoices(list: ListName, stat: string, target: string | null): Choice<string | null>[] {
  const targets = new Set([stat, ...plainTargets(list), target ?? stat])
  return [
    { value: null, label: 'Ignore' },
    ...[...targets].map((value) => ({ value, label: targetLabel(list, value) })),
  ]
}

export function fileNameOf(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path
}
