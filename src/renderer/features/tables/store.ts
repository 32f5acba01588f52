import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { LIST_NAMES, LISTS, type ListName } from '../../../core/project/fields'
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
import { undo } from '../../../ipc/commands/project'
import {
  allowFile,
  forgetLinkedFile,
  relinkFile,
  type ImportRequest,
  type LinkedFile,
} from '../../../ipc/commands/tables'
import type { Choice } from '../../components/types'
import { useProject } from '../../stores/project'
import { useToasts } from '../../stores/toasts'

export const LIST_CHOICES = LIST_NAMES.map((list) => ({ value: list, label: LISTS[list].label }))
export const TABLE_FILTERS = [
  { name: 'Tables', extensions: [...SPREADSHEET_EXTENSIONS, ...NESTED_EXTENSIONS] },
  { name: 'All files', extensions: ['*'] },
]

/** Which of the dialogs is open, the table that is being imported, and the project's linked files. */
export const useTables = defineStore('tables', () => {
  const [project, toasts] = [useProject(), useToasts()]
  const dialog = shallowRef<'import' | 'importGame' | 'writeBack' | 'export' | null>(null)
  const importing = shallowRef<ImportRequest | null>(null)
  const linkedFiles = shallowRef<readonly LinkedFile[]>([])
  const isGame = (link: string): boolean =>
    linkedFiles.value.some((file) => file.link === link && file.isGame)

  /** With no origin, the dialog asks for one. */
  function startImport(origin?: ImportRequest['origin'], choices: ImportRequest['choices'] = {}): void {
    importing.value = origin ? { origin, choices } : null
    dialog.value = 'import'
  }

  async function importAgain(link: string): Promise<void> {
    if (!(await call(allowFile, { link }))) return
    if (isGame(link)) dialog.value = 'importGame'
    else startImport({ kind: 'saved', link })
  }

  /** Carries an import out, closes its dialog, and offers to take it back. */
  async function finishImport(summary: string, apply: () => Promise<void>): Promise<void> {
    const { revision } = project
    await apply()
    const applied = project.revision
    const takeBack = (): unknown => project.revision === applied && call(undo)
    dialog.value = null
    toasts.say(`${summary}.`, applied === revision ? undefined : { label: 'Undo', run: takeBack })
  }

  /** Asks where a linked file is now. */
  async function locate(link: string): Promise<void> {
    const title = `Where is ${fileNameOf(link)} now?`
    const isFile = !isGame(link) && (isSpreadsheetName(link) || nestedExtension(link) !== undefined)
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
    finishImport,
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
