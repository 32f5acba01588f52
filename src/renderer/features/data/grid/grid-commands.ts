import { readBlock, writeBlock } from '../../../../core/editing/clipboard'
import type { Column } from '../../../../core/editing/column'
import { clearCells, fillDown, typeInto, type CellRange } from '../../../../core/editing/gestures'
import { pasteBlock } from '../../../../core/editing/paste'
import { addRow, duplicateRows } from '../../../../core/editing/row-edits'
import { boundsOf, singleCell } from '../../../../core/editing/selection'
import type { Sheet } from '../../../../core/editing/sheet'
import { InputError } from '../../../../core/problem'
import type { Edit, ProjectDocument } from '../../../../core/project/document'
import { isTiered } from '../../../../core/project/lists'
import { isWrittenFor, writtenTier } from '../../../../core/project/placement'
import { rowId, rowsOf } from '../../../../core/project/rows'
import { useProject } from '../../../stores/project'
import { useToasts } from '../../../stores/toasts'
import { useView } from '../../../stores/view'
import { useEditors } from '../store'
import type { GridModel } from './grid-model'

export interface GridCommands {
  type(cells: () => CellRange, active: Column, text: string): Promise<void>
  clear(): Promise<void>
  fillDown(): Promise<void>
  copiedText(withHeader?: boolean): string
  paste(text: string): Promise<void>
  add(): Promise<void>
  duplicate(): Promise<void>
  remove(): void
}

/** What can be done to the selection, from the keyboard, the toolbar or the context menu alike. */
export function useGridCommands(grid: GridModel): GridCommands {
  const project = useProject()
  const editors = useEditors()
  const toasts = useToasts()
  const view = useView()
  const { order, oneTier } = grid.rowView
  const { list } = grid.sheet.value
  const tiered = isTiered(list)

  /** New rows join the tier that is on show. */
  function sheet(): Sheet {
    const { starter } = grid.sheet.value
    return {
      ...grid.sheet.value,
      starter: tiered && view.tier !== 1 ? { tier: view.tier, ...starter } : starter,
    }
  }

  function selectedRows(): number[] {
    return order.value.slice(grid.bounds.value.top, grid.bounds.value.bottom + 1)
  }

  /** The heatmap goes to what was edited, so that the effect is in sight. */
  function showEffect(positions: readonly number[]): void {
    const rows = positions.flatMap((position) => rowsOf(project.document, list)[position] ?? [])
    const row = rows.find((candidate) => isWrittenFor(candidate, list, view.tier)) ?? rows.at(0)
    if (!tiered || row === undefined) return
    if (!oneTier.value) view.tier = writtenTier(row, list) ?? view.tier
    if (list === 'weapons' || list === 'enemies') view.spotlight = { list, id: rowId(row, list), quiet: true }
  }

  async function onRange(
    make: (doc: ProjectDocument, sheet: Sheet, range: CellRange) => Edit,
    cells: () => CellRange = grid.hold(),
  ): Promise<void> {
    if (project.readOnly) return
    await editors.apply((doc) => make(doc, sheet(), cells()))
    showEffect(cells().rows)
  }

  async function paste(text: string): Promise<void> {
    const selection = grid.wanted.value
    const corner = grid.hold(singleCell({ row: boundsOf(selection).top, column: 0 }))
    let after = (): void => {}
    const done = await editors.apply((doc) => {
      const columns = grid.columns.value.map(({ field }) => field)
      const [row] = corner().rows
      const top = row === rowsOf(doc, list).length ? order.value.length : order.value.indexOf(row)
      if (top < 0) throw new InputError('The selected row is no longer there, so nothing was pasted.')
      const was = boundsOf(selection)
      const target = {
        rows: order.value,
        columns,
        selected: { ...was, top, bottom: top + was.bottom - was.top },
      }
      const { edit, filled, remark } = pasteBlock(doc, sheet(), target, readBlock(text))
      after = (): void => {
        if (filled) grid.select(filled)
        if (remark) toasts.say(remark)
      }
      return edit
    })
    if (!done) return
    after()
    showEffect(selectedRows())
  }

  async function duplicate(): Promise<void> {
    const held = editors.holdRows(list, selectedRows())
    if (held().length === 0 || !(await editors.apply((doc) => duplicateRows(doc, sheet(), held())))) return
    const rows = held()
    const top = order.value.indexOf(Math.max(...rows) + 1)
    grid.select({ top, bottom: top + rows.length - 1, left: 0, right: 0 })
    grid.focusRequests.value++
  }

  return {
    type: (cells, active, text) =>
      onRange((doc, into, range) => typeInto(doc, into, range, active, text), cells),
    clear: () => onRange(clearCells),
    fillDown() {
      const { top, bottom } = grid.bounds.value
      const above = editors.holdRows(list, top === bottom && top > 0 ? [order.value[top - 1]] : [])
      return onRange((doc, into, range) =>
        fillDown(doc, into, { ...range, rows: [...above(), ...range.rows] }),
      )
    },
    copiedText(withHeader = false) {
      const columns = grid.columns.value.slice(grid.bounds.value.left, grid.bounds.value.right + 1)
      const lines = selectedRows().map((row) => columns.map((column) => column.copied(row)))
      return writeBlock(withHeader ? [columns.map(({ label }) => label), ...lines] : lines)
    },
    paste,
    async add() {
      if (await editors.apply((doc) => addRow(doc, sheet())))
        grid.goTo(rowsOf(project.document, list).length - 1)
    },
    duplicate,
    remove: () => editors.askToDelete(list, selectedRows()),
  }
}
