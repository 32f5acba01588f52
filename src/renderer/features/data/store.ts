import { defineStore } from 'pinia'
import { shallowReactive, shallowRef, watch } from 'vue'
import { deletionWarning, type DeletionWarning } from '../../../core/editing/deletion-warning'
import { deleteRows } from '../../../core/editing/row-edits'
import { isSheetList, sheetOf, type SheetList } from '../../../core/editing/sheet'
import { rewordingIn, type Rewording } from '../../../core/editing/text-links'
import { InputError, type Path } from '../../../core/problem'
import type { Edit, ProjectDocument } from '../../../core/project/document'
import { applyChanges } from '../../../core/project/edits'
import { followPath } from '../../../core/project/identity'
import { inForceAt, ruleChanges } from '../../../core/rules-editing/rule-edits'
import { chosenOr } from '../../composables/choice'
import { awaitedBySave } from '../../stores/drafts'
import { projectRef, useProject } from '../../stores/project'
import { useToasts } from '../../stores/toasts'
import { useRemembered } from '../../stores/ui-state'
import { firstTab, type DataTab } from './tabs'

export interface Deletion {
  readonly list: SheetList
  readonly rows: readonly number[]
  readonly warning: DeletionWarning
}

function refuseAsGone(): never {
  throw new InputError('What you were editing is no longer in the project, so nothing was changed.')
}

/** What the data screen's parts share: the open tab, the selected rows, and one queue of edits. */
export const useEditors = defineStore('editors', () => {
  const project = useProject()
  const toasts = useToasts()
  const tab = chosenOr(() => firstTab(project.document), useRemembered<DataTab | null>('data.tab', null))
  const side = useRemembered<'inspector' | 'problems' | 'closed'>('data.side', 'inspector')
  const selectedRows = shallowReactive(new Map<string, (() => Path | null) | undefined>())
  /** A spot that the open grid, or else a form, should go to. Whoever does sets it back to null. */
  const gridTarget = projectRef<Path | null>(null)
  const formTarget = projectRef<Path | null>(null)
  const deletion = shallowRef<Deletion | null>(null)
  /** The custom stat whose new name is being asked for. */
  const statToRename = projectRef<string | null>(null)
  /** Holds until the next change of the document. */
  const rewording = shallowRef<Rewording | null>(null)
  /** The document as it will be once the main process has recorded the edit that is on its way. */
  const expected = shallowRef<ProjectDocument | null>(null)
  let underWay: Promise<boolean> | null = null

  project.onSwitch(() => selectedRows.clear())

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

  /** Gives a way to ask where the spot that is now at `path` has gone. */
  function hold(path: Path): () => Path | null {
    const { document, session } = project
    return () =>
      project.session === session
        ? followPath(inForceAt(document, path), inForceAt(project.document, path), path)
        : null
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
    return awaitedBySave((underWay = settled))
  }

  /** As `apply`, for an edit of one spot, which may have moved by the time that its turn comes. In the rules, `make` sees the preset's too. */
  function applyAt(path: Path, make: (doc: ProjectDocument, path: Path) => Edit): Promise<boolean> {
    const held = hold(path)
    return apply((doc) => {
      const { label, changes } = make(inForceAt(doc, path), held() ?? refuseAsGone())
      return { label, changes: path[0] === 'rules' ? ruleChanges(doc, changes) : changes }
    })
  }

  function inspect(path: Path): void {
    side.value = 'inspector'
    formTarget.value = path
  }

  function goTo(path: Path): void {
    const [list] = path
    tab.value = isSheetList(list) ? list : list === 'rules' ? 'types' : 'game'
    if (isSheetList(list)) gridTarget.value = path
    else formTarget.value = path
  }

  function askToDelete(list: SheetList, rows: readonly number[]): void {
    if (rows.length === 0 || project.readOnly) return
    const warning = deletionWarning(project.document, list, rows)
    if (warning.uses.length > 0) deletion.value = { list, rows, warning }
    else remove(list, rows)
  }

  function remove(list: SheetList, rows: readonly number[]): void {
    const held = holdRows(list, rows)
    void apply((doc) => deleteRows(doc, sheetOf(doc, list), held()))
  }

  /** As `hold`, for rows of one list. Those that are gone are left out. */
  function holdRows(list: string, rows: readonly number[]): () => number[] {
    const held = rows.map((row) => hold([list, row]))
    return () => held.map((path) => path()?.[1]).filter((row) => typeof row === 'number')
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
    applyAt,
    holdRows,
    remove,
    /** True from an edit's leaving until its result is in, and so while the document changes by it. */
    isEditing: (): boolean => underWay !== null,
    inspect,
    goTo,
    askToDelete,
    rowIn: (list: string): number | undefined => selectedRows.get(list)?.()?.[1] as number | undefined,
    selectRow: (list: string, row: number | undefined): void =>
      void selectedRows.set(list, row === undefined ? undefined : hold([list, row])),
  }
})
