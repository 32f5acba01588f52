import { computed, type ComputedRef } from 'vue'
import { baselineFinder } from '../../../../core/editing/baseline'
import { cellText, clipboardText } from '../../../../core/editing/cell-text'
import { type CellKind, type Column, holdsNumber } from '../../../../core/editing/column'
import { meanDamage } from '../../../../core/editing/adjust'
import { readNumber } from '../../../../core/editing/number-text'
import type { SortValue } from '../../../../core/editing/row-order'
import type { Sheet } from '../../../../core/editing/sheet'
import type { Json } from '../../../../core/project/document'
import { valueAt } from '../../../../core/project/edits'
import { sameValue } from '../../../../core/project/json'
import { rowName, rowsOf } from '../../../../core/project/rows'
import { useDocumentParts } from '../../../stores/document-parts'
import { useProject } from '../../../stores/project'
import { useFieldFacts } from '../fields/field-facts'
import { useEditors } from '../store'
import type { CellView, GridColumn } from './types'

const KIND_WIDTHS: Record<CellKind, number> = {
  id: 128,
  text: 104,
  number: 60,
  whole: 60,
  share: 60,
  damage: 84,
  tier: 52,
  flag: 60,
  aim: 84,
  names: 150,
  numbers: 104,
  amounts: 190,
  rows: 130,
}
const KEY_WIDTHS = new Map([
  ['name', 168],
  ['text', 420],
  ['note', 220],
  ['members', 320],
  ['steps', 420],
  ['cost', 110],
  ['power', 280],
  ['cooldown', 82],
  ['tier', 52],
])
const ROWS_MEASURED = 40
const WIDEST_FIT = 220

/** A grid column for each field of a list. */
export function useFieldColumns(sheet: () => Sheet): ComputedRef<GridColumn[]> {
  const project = useProject()
  const editors = useEditors()
  const facts = useFieldFacts()
  const { list } = sheet()
  const rows = computed(() => rowsOf(project.document, list))
  /** Only where rows keep their places: one that is added or removed waits for the main process. */
  const expectedAt = useDocumentParts(
    computed(() => {
      const { expected } = editors
      return expected && rowsOf(expected, list).length === rows.value.length ? expected : project.document
    }),
  ).valueAt
  const rowAt = (row: number): Json | undefined => project.valueAt([list, row])
  const inBaseline = computed(() => baselineFinder(project.baseline, list))

  function shown(row: number, field: Column): string {
    if (field.key === 'name') return rowName(rowAt(row), list)
    return facts.shownText([list, row, ...field.path]) || facts.defaultText([list, row, ...field.path])
  }

  function view(row: number, field: Column): CellView {
    const path = [list, row, ...field.path]
    const value = valueAt(rowAt(row), field.path)
    const expected = valueAt(expectedAt([list, row]), field.path)
    if (field.kind !== 'rows' && !sameValue(expected, value))
      return { text: cellText(expected, field.kind), marks: [], notes: [] }
    // The frozen name also carries the faults of the whole row, so that none hides in a column out of sight.
    const problems = facts.problemsAt(field.key === 'name' ? [list, row] : path)
    const marks: string[] = problems.slice(0, 1).map(({ severity }) => severity)
    const notes = problems.map(({ message, field: at }) =>
      field.key === 'name' && at ? `${at}: ${message}` : message,
    )
    if (value === undefined && field.key !== 'name') marks.push('default')
    if (facts.workedOut(path) !== undefined) {
      marks.push('formula')
      notes.push(`= ${cellText(value, field.kind)}`)
    }
    const oldRow = inBaseline.value(rowAt(row))
    const old = valueAt(oldRow, field.path)
    if (oldRow === undefined ? field.key === 'name' : !sameValue(old, value)) {
      marks.push('edited')
      const was = field.kind === 'rows' ? 'different' : cellText(old ?? field.fallback, field.kind) || 'empty'
      notes.push(oldRow === undefined ? 'New since the baseline' : `Was ${was}`)
    }
    return { text: shown(row, field), marks, notes }
  }

  function sortValue(row: number, field: Column): SortValue {
    const text = shown(row, field)
    if (text === '') return null
    if (field.kind === 'damage') return meanDamage(text)
    if (!holdsNumber(field.kind) && field.kind !== 'tier' && field.key !== 'tier') return text
    return readNumber(text) ?? text
  }

  /** The length of each column's text, for each of the first rows. An edit has only its own row measured again. */
  const lengths = Array.from({ length: ROWS_MEASURED }, (_, row) =>
    computed(() => sheet().columns.map((field) => (rowAt(row) === undefined ? 0 : shown(row, field).length))),
  )

  function fittingWidth(field: Column, index: number): number {
    const longest = Math.max(...lengths.map(({ value }) => value[index]))
    const least =
      KEY_WIDTHS.get(field.key) ?? Math.max(KIND_WIDTHS[field.kind], field.label.length * 6.3 + 24)
    const content = holdsNumber(field.kind) ? longest * 7.5 + 28 : longest * 6.6 + 18
    return Math.round(Math.max(least, Math.min(WIDEST_FIT, content)))
  }

  // Columns only ever widen, so that editing does not make them jitter.
  const widths = computed<ReadonlyMap<string, number>>((before = new Map()) => {
    const fitted = sheet().columns.map((field, index) => [field.key, fittingWidth(field, index)] as const)
    const wider = fitted.filter(([key, width]) => width > (before.get(key) ?? 0))
    return wider.length === 0 ? before : new Map([...before, ...wider])
  })

  return computed(() =>
    sheet().columns.map((field) => ({
      key: field.key,
      label: field.label,
      help: field.help,
      numeric: holdsNumber(field.kind) || field.key === 'tier',
      width: widths.value.get(field.key) ?? 0,
      field,
      unit: field.kind === 'share' ? 'share' : undefined,
      view: (row) => view(row, field),
      copied: (row) =>
        field.key === 'name'
          ? shown(row, field)
          : clipboardText(valueAt(rows.value[row], field.path), field.kind),
      sortValue: (row) => sortValue(row, field),
    })),
  )
}
