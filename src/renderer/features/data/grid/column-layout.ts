import { computed, type ComputedRef, type Ref } from 'vue'
import type { Sheet } from '../../../../core/editing/sheet'
import { valueAt } from '../../../../core/project/edits'
import { rowsOf } from '../../../../core/project/rows'
import { useProject } from '../../../stores/project'
import { useRemembered } from '../../../stores/ui-state'
import { useFieldColumns } from './field-columns'
import { useResultColumns } from './result-columns'
import type { GridColumn, PlacedColumn } from './types'

export interface ColumnLayout {
  readonly all: ComputedRef<GridColumn[]>
  readonly shown: ComputedRef<PlacedColumn[]>
  show(key: string, shown: boolean): void
  resize(key: string, width: number): void
  reset(): void
}

const MIN_WIDTH = 44
/** Results stay pinned to the right only while this much is left for the numbers. */
const MIN_SCROLLING_WIDTH = 300

function place(columns: readonly GridColumn[], viewportWidth: number): PlacedColumn[] {
  const widthOf = (some: readonly GridColumn[]): number => some.reduce((sum, { width }) => sum + width, 0)
  const results = columns.filter(({ field }) => !field)
  const pinned = viewportWidth - columns[0].width - widthOf(results) >= MIN_SCROLLING_WIDTH
  return columns.map((column, index) => {
    const left = widthOf(columns.slice(0, index))
    const frozen = index === 0 ? 'left' : pinned && !column.field ? 'right' : null
    const edge = frozen === 'right' ? widthOf(columns.slice(index + 1)) : 0
    return {
      ...column,
      left,
      frozen,
      style: { width: `${column.width}px`, ...(frozen && { [frozen]: `${edge}px` }) },
    }
  })
}

/** Which columns show, and how wide. Unless chosen, those show that matter most or that some row uses. */
export function useColumnLayout(sheet: () => Sheet, viewportWidth: Readonly<Ref<number>>): ColumnLayout {
  const project = useProject()
  const { list } = sheet()
  const chosen = useRemembered<Record<string, boolean>>(`columns.${list}`, {})
  const widths = useRemembered<Record<string, number>>(`widths.${list}`, {})
  const fields = useFieldColumns(sheet)
  const results = useResultColumns(list)
  const all = computed(() => [...fields.value, ...results])

  // A column stays once it has been used, or clearing its last cell would pull it from under the cursor.
  const used = computed<ReadonlySet<string>>((before = new Set()) => {
    const rows = rowsOf(project.document, list)
    const more = sheet().columns.filter(
      ({ key, path }) => !before.has(key) && rows.some((row) => valueAt(row, path) !== undefined),
    )
    return more.length === 0 ? before : new Set([...before, ...more.map(({ key }) => key)])
  })

  function isShown({ key, isUsual }: GridColumn): boolean {
    const inUse = key === 'id' || (used.value.has(key) && key !== 'formerIds')
    return key === 'name' || (chosen.value[key] ?? isUsual?.() ?? (inUse || sheet().usual.includes(key)))
  }

  return {
    all,
    shown: computed(() => {
      const sized = all.value.filter(isShown).map((c) => ({ ...c, width: widths.value[c.key] ?? c.width }))
      return place(sized, viewportWidth.value)
    }),
    show: (key, shown) => void (chosen.value = { ...chosen.value, [key]: shown }),
    resize: (key, width) => void (widths.value = { ...widths.value, [key]: Math.max(MIN_WIDTH, width) }),
    reset(): void {
      chosen.value = {}
      widths.value = {}
    },
  }
}
