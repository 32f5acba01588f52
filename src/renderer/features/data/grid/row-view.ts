import { computed, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import { filterRows, sortRows, type Searchable, type Sort } from '../../../../core/editing/row-order'
import type { Json } from '../../../../core/project/document'
import { movesBetween, type Moves } from '../../../../core/project/identity'
import { sameValue } from '../../../../core/project/json'
import { isTiered } from '../../../../core/project/lists'
import { isWrittenFor } from '../../../../core/project/placement'
import { rowsOf } from '../../../../core/project/rows'
import { useProject } from '../../../stores/project'
import { useRemembered } from '../../../stores/ui-state'
import { useView } from '../../../stores/view'
import { useEditors } from '../store'
import type { GridColumn } from './types'

export interface RowView {
  readonly query: Ref<string>
  readonly sort: Ref<Sort | null>
  /** Shows only the rows of the tier that the heatmap is on. */
  readonly oneTier: Ref<boolean>
  /** The positions in the document of the rows on show, from the top. */
  readonly order: Readonly<Ref<readonly number[]>>
  /** Changes whenever the rows are sorted or filtered afresh. */
  readonly arrangement: ComputedRef<string>
  /** After each change of the list: for each line that was on show, the line that its row is on now. */
  readonly lineMoves: Readonly<Ref<Moves>>
}

/**
 * As in a spreadsheet, an edit in the grid neither moves nor hides its row, and rows that it adds are shown.
 * Rows that change in any other way must pass the filter, though none is hidden while a cell is being typed in.
 */
export function useRowView(
  list: string,
  columns: () => readonly GridColumn[],
  isTyping: () => boolean,
): RowView {
  const editors = useEditors()
  const project = useProject()
  const view = useView()
  const rows = computed(() => rowsOf(project.document, list))
  const query = ref('')
  const sort = shallowRef<Sort | null>(null)
  const oneTier = useRemembered('data.oneTier', false)
  const tier = computed(() => (oneTier.value && isTiered(list) ? view.tier : null))
  const arrangement = computed(() => JSON.stringify([query.value.trim(), sort.value, tier.value]))
  const order = shallowRef<readonly number[]>([])

  const lineMoves = shallowRef<Moves>([])
  const searchable = (): Searchable[] => columns().map((column) => ({ ...column, text: column.copied }))

  function filtered(positions: readonly number[]): number[] {
    const inTier = positions.filter(
      (row) => tier.value === null || isWrittenFor(rows.value[row], list, tier.value),
    )
    return filterRows(inTier, query.value, searchable())
  }

  function sorted(positions: readonly number[]): number[] {
    const column = searchable().find(({ key }) => key === sort.value?.key)
    const inFileOrder = positions.toSorted((a, b) => a - b)
    return column ? sortRows(inFileOrder, column, sort.value?.descending ?? false) : inFileOrder
  }

  function carriedOrder(before: readonly Json[], moves: Moves): number[] {
    const earlier = new Map(moves.map((to, from) => [to, before[from]]))
    const kept = order.value.flatMap((row) => moves[row] ?? [])
    const all = [...rows.value.keys()]
    if (editors.isEditing()) {
      const shown = [...kept, ...all.filter((row) => !earlier.has(row))]
      return sort.value ? shown : sorted(shown)
    }
    const changed = new Set(all.filter((row) => !sameValue(earlier.get(row), rows.value[row])))
    const passing = new Set(filtered([...changed]))
    const staying = kept.filter((row) => isTyping() || !changed.has(row) || passing.has(row))
    const shown = [...new Set([...staying, ...passing])]
    return sort.value && shown.length === staying.length ? shown : sorted(shown)
  }

  function carryOver(now: readonly Json[], before: readonly Json[]): void {
    const moves = movesBetween(before, now, list)
    const [old, next] = [order.value, carriedOrder(before, moves)]
    if (next.length !== old.length || next.some((row, line) => row !== old[line])) order.value = next
    const lines = new Map<number | undefined, number>(next.map((row, line) => [row, line]))
    lineMoves.value = old.map((row) => lines.get(moves[row]))
  }

  watch(arrangement, () => (order.value = sorted(filtered([...rows.value.keys()]))), {
    immediate: true,
    flush: 'sync',
  })
  watch(rows, carryOver, { flush: 'sync' })

  return { query, sort, oneTier, order, arrangement, lineMoves }
}
