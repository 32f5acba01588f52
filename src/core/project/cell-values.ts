import { toFloat } from '../formula/num'
import type { Path } from '../problem'
import type { Change, ProjectDocument } from './document'
import { applyChanges } from './edits'
import { resolveProject, type Resolution } from './resolve'

interface FormulaField {
  readonly path: Path
  /** At the lowest and the highest tier that it is worked out for. */
  readonly first: number | string
  readonly last: number | string
  readonly varies: boolean
}

/**
 * The value of each formula that stands for a number or a damage roll, by `JSON.stringify(path)`.
 * One that differs from tier to tier gives its two ends as text: "12 … 80".
 */
export type FormulaValues = Map<string, number | string>

function resolveCells(doc: ProjectDocument): [Resolution, Map<string, FormulaField>] {
  const cells = new Map<string, FormulaField>()
  const resolution = resolveProject(doc, (path, exact) => {
    const key = JSON.stringify(path)
    const last = typeof exact === 'string' ? exact : toFloat(exact)
    const { first = last, varies = false } = cells.get(key) ?? {}
    cells.set(key, { path, first, last, varies: varies || last !== first })
  })
  return [resolution, cells]
}

function valueOf({ first, last, varies }: FormulaField): number | string {
  const short = (value: number | string): number | string =>
    typeof value === 'number' ? Number(value.toFixed(2)) : value
  return varies ? `${short(first)} … ${short(last)}` : first
}

/** `resolveProject` and `formulaValues` in one pass. */
export function resolveWithValues(doc: ProjectDocument): Resolution & { readonly values: FormulaValues } {
  const [resolution, cells] = resolveCells(doc)
  return { ...resolution, values: new Map(Array.from(cells, ([key, cell]) => [key, valueOf(cell)])) }
}

export function formulaValues(doc: ProjectDocument): FormulaValues {
  return resolveWithValues(doc).values
}

/** The document with those formulas replaced by their values. One with no single value stays a formula. */
export function resolvedDocument(doc: ProjectDocument): ProjectDocument {
  const [, cells] = resolveCells(doc)
  const changes = [...cells.values()]
    .filter(({ varies }) => !varies)
    .map(({ path, first }): Change => ({ op: 'set', path, value: first }))
  return applyChanges(doc, changes)
}
