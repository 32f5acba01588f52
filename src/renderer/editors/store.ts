import { defineStore } from 'pinia'
import { shallowReactive, shallowRef, watch } from 'vue'
import { deleteRows, usesOfRows } from '../../core/editing/row-edits'
import { isSheetList, sheetOf, type SheetList } from '../../core/editing/sheet'
import { rewordingIn, type Rewording } from '../../core/editing/text-links'
import type { Path } from '../../core/problem'
import type { Edit, ProjectDocument } from '../../core/project/document'
import { applyChanges } from '../../core/project/edits'
import { useProject } from '../stores/project'
import { useToasts } from '../stores/toasts'
import { useRemembered } from '../stores/ui-state'

export type DataTab = SheetList | 'game'

export interface Deletion {
  readonly list: SheetList
  readonly rows: readonly number[]
}

/** What the data screen's parts share: the open tab, the selected rows, and one queue of edits. */
export const useEditors = defineStore('editors', () => {
  const project = useProject()
  const toasts = useToasts()
  const tab = useRemembered<DataTab>('data.tab', 'weapons')
  const side = useRemembered<'inspector' | 'problems' | 'closed'>('data.side', 'inspector')
  const selectedRows = shallowReactive(new Map<string, number | undefined>())
  /** A spot that the open grid, or else a form, should go to. Whoever does sets it back to null. */
  const gridTarget = shallowRef<Path | null>(null)
  const formTarget = shallowRef<Path | null>(null)
  const deletion = shallowRef<Deletion | null>(null)
  /** The custom stat whose new name is being asked for. */
  const statToRename = shallowRef<string | null>(null)
  /** Holds until the next change of the document. */
  const rewording = shallowRef<Rewording | null>(null)
  /** The document as it will be once the main process has recorded the edit that is on its way. */
  const expected = shallowRef<ProjectDocument | null>(null)
  let underWay: Promise<boolean> | null = null

  watch(
    () => project.session,
    () => selectedRows.clear(),
  )

  watch(
    () => project.document,
    () => (rewording.value = deletion.value = expected.value = null),
    { flush: 'sync' },
  )

  async function send(make: (doc: ProjectDocument) => Edit): Promise<boolean> {
    const before = project.document
    const { label, changes } = make(before)
    expected.value = applyChanges(before, changes)
    const accepted = await project.edit(label, changes)
    expected.value = null
    if (changes.length > 0) rewording.value = rewordingIn(before, project.document, changes)
    return accepted
  }

  /**
   * Each edit is made from the document that the one before it left, however fast they are typed.
   * With none before it, it leaves at once, and is being solved while the window redraws.
   */
  function apply(make: (doc: ProjectDocument) => Edit): Promise<boolean> {
    const settled = (underWay?.then(() => send(make)) ?? send(make))
      .catch((error: unknown) => {
        toasts.fail(error)
        return false
      })
      .finally(() => {
        if (underWay === settled) underWay = null
      })
    return (underWay = settled)
  }

  function inspect(path: Path): void {
    side.value = 'inspector'
    formTarget.value = path
  }

  function goTo(path: Path): void {
    const [list] = path
    tab.value = isSheetList(list) ? list : 'game'
    if (isSheetList(list)) gridTarget.value = path
    else formTarget.value = path
  }

  function askToDelete(list: SheetList, rows: readonly number[]): void {
    if (rows.length === 0 || project.readOnly) return
    if (usesOfRows(project.document, list, rows).length > 0) deletion.value = { list, rows }
    else void apply((doc) => deleteRows(doc, sheetOf(doc, list), rows))
  }

  return {
    tab,
    side,
    gridTarget,
    formTarget,
    deletion,
    statToRename,
    rewording,
    expected,
    apply,
    inspect,
    goTo,
    askToDelete,
    rowIn: (list: string): number | undefined => selectedRows.get(list),
    selectRow: (list: string, row: number | undefined): void => void selectedRows.set(list, row),
  }
})
