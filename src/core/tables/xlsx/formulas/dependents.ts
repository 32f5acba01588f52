/** Which formulas of a workbook read which cells. */
import { memoize } from '../../../memo'
import { areaText, overlaps, type Area } from '../area'
import type { StoredCell, StoredFormula } from '../stored-cells'
import { referencesOf, rewriteFormula } from './references'

/** `sheet` is in lower case, since formulas match a sheet's name in any case. */
export interface SheetArea {
  readonly sheet: string
  readonly area: Area
}

export interface Formula extends SheetArea {
  readonly cell: StoredCell
  readonly kind: string
  /** With no defined name or table column left in it. */
  readonly text: string
  readonly functions: readonly string[]
  readonly reads: readonly SheetArea[]
  /** Its text does not show all the cells that it reads. */
  readonly readsAnything: boolean
}

const FINDS_ITS_OWN_CELLS = /^(?:INDIRECT|OFFSET|_xlfn\.ANCHORARRAY)$/i

/** Google Sheets stores a function that Excel lacks as text inside this one. */
const GOOGLE_FUNCTION = /__xludf\.DUMMYFUNCTION\("(.*)"\)/is

/** An area up to this high is listed under each of its rows, and a higher one under its sheet. */
const SHORT_AREA_ROWS = 16

export function describeFormula(
  sheet: string,
  cell: StoredCell,
  { text, area, kind }: StoredFormula,
): Formula {
  const functions: string[] = []
  const rest = rewriteFormula(text, {
    reference: () => '',
    name: (name, _, isCall) => void (isCall && functions.push(name)),
  })
  const source = GOOGLE_FUNCTION.exec(text)?.[1].replaceAll('""', '"') ?? text
  const reads = referencesOf(source).map(({ sheet: other = sheet, area }) => ({
    sheet: other.toLowerCase(),
    area,
  }))
  const hasComputedRange = rest.replace(/"[^"]*"/g, '').includes(':')
  const spansSheets = reads.some((read) => read.sheet.includes(':') && !read.sheet.includes('['))
  const readsAnything =
    kind === 'dataTable' ||
    hasComputedRange ||
    spansSheets ||
    functions.some((name) => FINDS_ITS_OWN_CELLS.test(name))
  return { sheet: sheet.toLowerCase(), area, cell, kind, text, functions, reads, readsAnything }
}

/** The formulas that read any of these cells, directly or through other formulas. */
export function dependentsOf(changed: readonly SheetArea[], formulas: readonly Formula[]): Set<Formula> {
  const found = new Set<Formula>()
  if (changed.length === 0) return found
  const readers = new Map<string, { area: Area; formulas: Formula[] }>()
  const buckets = new Map<string, Set<{ area: Area; formulas: Formula[] }>>()
  const rowBuckets = ({ sheet, area }: SheetArea): string[] =>
    Array.from({ length: area.bottom - area.top + 1 }, (_, index) => `${sheet}!${area.top + index}`)

  for (const formula of formulas) {
    for (const read of formula.reads) {
      memoize(readers, `${read.sheet}!${areaText(read.area)}`, () => {
        const reader: { area: Area; formulas: Formula[] } = { area: read.area, formulas: [] }
        const isShort = read.area.bottom - read.area.top < SHORT_AREA_ROWS
        for (const key of isShort ? rowBuckets(read) : [read.sheet])
          memoize(buckets, key, () => new Set()).add(reader)
        return reader
      }).formulas.push(formula)
    }
  }

  const queue = [...changed]
  const reach = (formula: Formula): void => {
    if (!found.has(formula)) queue.push(formula)
    found.add(formula)
  }
  formulas.filter(({ readsAnything }) => readsAnything).forEach(reach)
  for (const next of queue) {
    for (const key of [next.sheet, ...rowBuckets(next)]) {
      const bucket = buckets.get(key)
      for (const reader of bucket ?? []) {
        if (!overlaps(reader.area, next.area)) continue
        bucket?.delete(reader)
        reader.formulas.splice(0).forEach(reach)
      }
    }
  }
  return found
}
