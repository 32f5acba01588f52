import { computed, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import type { CellRange } from '../../../../core/editing/gestures'
import {
  boundsOf,
  carrySelection,
  holdInside,
  singleCell,
  type Bounds,
  type Position,
  type Selection,
} from '../../../../core/editing/selection'
import { sheetOf, type Sheet, type SheetList } from '../../../../core/editing/sheet'
import type { Moves } from '../../../../core/project/identity'
import { rowsOf } from '../../../../core/project/rows'
import { steady } from '../../../composables/steady'
import { useProject } from '../../../stores/project'
import { useEditors } from '../store'
import { useColumnLayout, type ColumnLayout } from './column-layout'
import { useRowView, type RowView } from './row-view'
import type { PlacedColumn } from './types'

/** What one list's grid shows and has selected. The last line on screen is a blank one, for a new row. */
export interface GridModel {
  readonly sheet: ComputedRef<Sheet>
  readonly layout: ColumnLayout
  readonly rowView: RowView
  readonly columns: ComputedRef<PlacedColumn[]>
  readonly viewportWidth: Ref<number>
  readonly lineCount: ComputedRef<number>
  /** May reach past the last line for a moment, while a new row is on its way. */
  readonly wanted: Ref<Selection & { readonly extended?: boolean }>
  readonly selection: ComputedRef<Selection>
  readonly bounds: ComputedRef<Bounds>
  /** The text in the open cell editor, or null. */
  readonly draft: Ref<string | null>
  /** Rises to ask the grid for the keyboard's focus. */
  readonly focusRequests: Ref<number>
  moveTo(position: Position, extend?: boolean): void
  select(bounds: Bounds): void
  /** Goes to a row of the document, showing it and the column if they are hidden. */
  goTo(row: number, columnKey?: string, focus?: boolean): void
  /** Gives a way to ask for the cells that are now selected, wherever their rows go. Those that go are left out. */
  hold(selection?: Selection): () => CellRange
}

export function useGridModel(list: SheetList): GridModel {
  const project = useProject()
  const editors = useEditors()
  // Most edits leave the columns as they are, and then nothing that depends on them is worked out again.
  const sheet = steady(() => sheetOf(project.document, list))
  const viewportWidth = ref(0)
  const layout = useColumnLayout(() => sheet.value, viewportWidth)
  const columns = layout.shown
  const draft = ref<string | null>(null)
  const rowView = useRowView(
    list,
    () => layout.all.value,
    () => draft.value !== null,
  )
  const { order } = rowView
  const lineCount = computed(() => order.value.length + (project.readOnly ? 0 : 1))
  const wanted: GridModel['wanted'] = shallowRef(
    singleCell({ row: Math.max(0, order.value.indexOf(editors.rowIn(list) ?? 0)), column: 0 }),
  )
  const focusRequests = ref(0)

  function inside({ active, far }: Selection): Selection {
    const size = { rows: lineCount.value, columns: columns.value.length }
    return { active: holdInside(active, size), far: holdInside(far, size) }
  }
  const selection = computed(() => inside(wanted.value))

  function goTo(row: number, columnKey: string = 'name', focus: boolean = true): void {
    if (!order.value.includes(row)) rowView.query.value = ''
    if (!order.value.includes(row)) rowView.oneTier.value = false
    const columnAt = (): number => columns.value.findIndex(({ key }) => key === columnKey)
    if (columnAt() < 0) layout.show(columnKey, true)
    wanted.value = singleCell({ row: order.value.indexOf(row), column: columnAt() })
    if (focus) focusRequests.value++
  }

  function rangeOf(range: Selection): CellRange {
    const { top, bottom, left, right } = boundsOf(inside(range))
    const onlyBlankLine = top === order.value.length
    return {
      rows: onlyBlankLine ? [rowsOf(project.document, list).length] : order.value.slice(top, bottom + 1),
      columns: columns.value.slice(left, right + 1).flatMap(({ field }) => field ?? []),
    }
  }

  function hold(range: Selection = wanted.value): () => CellRange {
    const { rows, columns: fields } = rangeOf(range)
    // What is now the blank line may be about to become a row.
    const awaitsRow = editors.isEditing() && boundsOf(range).top >= order.value.length
    const held = awaitsRow ? () => rangeOf(range).rows : editors.holdRows(list, rows)
    return () => ({ rows: held(), columns: fields })
  }

  function followRows(lines: Moves): void {
    const before = wanted.value
    const { top, bottom } = boundsOf(before)
    if (top < lines.length) {
      const carried = carrySelection(before, lines)
      const isStill = lines.slice(top, bottom + 1).every((line, offset) => line === top + offset)
      if (!isStill) wanted.value = { ...before, ...carried }
    } else if (!editors.isEditing()) wanted.value = singleCell({ ...before.active, row: order.value.length })
  }

  function followColumns(now: readonly PlacedColumn[], before: readonly PlacedColumn[]): void {
    const moved = ({ row, column }: Position): Position => {
      const found = now.findIndex(({ key }) => key === before[column]?.key)
      return { row, column: found < 0 ? column : found }
    }
    const { active, far } = wanted.value
    const next = { ...wanted.value, active: moved(active), far: moved(far) }
    if (next.active.column !== active.column || next.far.column !== far.column) wanted.value = next
  }

  watch(rowView.lineMoves, followRows, { flush: 'sync' })
  watch(columns, followColumns, { flush: 'sync' })
  watch(
    rowView.arrangement,
    () => (wanted.value = singleCell({ row: 0, column: selection.value.active.column })),
    { flush: 'sync' },
  )
  // Enter after a new row's name lands on the blank line, and the inspector is where that row is filled in.
  watch(
    [() => order.value.at(selection.value.active.row) ?? order.value.at(-1), rowView.lineMoves],
    ([row]) => editors.selectRow(list, row),
    { immediate: true, flush: 'sync' },
  )

  return {
    sheet,
    layout,
    rowView,
    columns,
    viewportWidth,
    lineCount,
    wanted,
    selection,
    bounds: computed(() => boundsOf(selection.value)),
    draft,
    focusRequests,
    moveTo(position, extend = false): void {
      wanted.value = extend
        ? { active: selection.value.active, far: position, extended: true }
        : singleCell(position)
    },
    select({ top, bottom, left, right }): void {
      wanted.value = { active: { row: top, column: left }, far: { row: bottom, column: right } }
    },
    goTo,
    hold,
  }
}
