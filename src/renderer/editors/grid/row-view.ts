import { computed, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import { filterRows, sortRows, type Sort } from '../../../core/editing/row-order'
import { tierOf } from '../../../core/editing/sheet'
import type { Json } from '../../../core/project/document'
import { rowId, rowsOf } from '../../../core/project/rows'
import { useProject } from '../../stores/project'
import { useRemembered } from '../../stores/ui-state'
import { useView } from '../../stores/view'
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
}

export const TIERED_LISTS: readonly string[] = ['weapons', 'ammo', 'armor', 'enemies']

/** As in a spreadsheet, an edit neither moves nor hides its row; rows that are added go to the end. */
export function useRowView(list: string, columns: () => readonly GridColumn[]): RowView {
  const project = useProject()
  const view = useView()
  const rows = computed(() => rowsOf(project.document, list))
  const query = ref('')
  const sort = shallowRef<Sort | null>(null)
  const oneTier = useRemembered('data.oneTier', false)
  const tier = computed(() => (oneTier.value && TIERED_LISTS.includes(list) ? view.tier : null))
  const arrangement = computed(() => JSON.stringify([query.value.trim(), sort.value, tier.value]))
  const order = shallowRef<readonly number[]>([])

  function arrange(): void {
    const searchable = columns().map((column) => ({ ...column, text: column.copied }))
    const inTier = [...rows.value.keys()].filter(
      (row) => tier.value === null || (tierOf(rows.value[row]) ?? tier.value) === tier.value,
    )
    const found = filterRows(inTier, query.value, searchable)
    const sorted = searchable.find(({ key }) => key === sort.value?.key)
    order.value = sorted ? sortRows(found, sorted, sort.value?.descending ?? false) : found
  }

  function carryOver(before: readonly Json[]): void {
    const positions = new Map(rows.value.map((row, position) => [rowId(row, list), position]))
    const plain = sort.value === null && order.value.length === before.length
    if (plain && tier.value === null && query.value.trim() === '') return arrange()
    if (positions.size < rows.value.length) return arrange()
    const known = new Set(before.map((row) => rowId(row, list)))
    const kept = order.value.flatMap((row) => positions.get(rowId(before[row], list)) ?? [])
    const added = [...positions].filter(([id]) => !known.has(id)).map(([, position]) => position)
    order.value = [...new Set(kept), ...added]
  }

  watch(arrangement, arrange, { immediate: true, flush: 'sync' })
  watch(rows, (now, before) => now.length !== before.length && carryOver(before), { flush: 'sync' })

  return { query, sort, oneTier, order, arrangement }
}
