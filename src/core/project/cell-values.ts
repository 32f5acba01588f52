import { toFloat } from '../formula/num'
import type { Path } from '../problem'
import type { Change, ProjectDocument } from './document'
import { applyChanges } from './edits'
import { resolveProject } from './resolve'

interface Cell {
  readonly path: Path
  /** At the lowest and the highest tier that it is worked out for. */
  readonly first: number | string
  readonly last: number | string
  readonly varies: boolean
}

function formulaCells(doc: ProjectDocument): Map<string, Cell> {
  const cells = new Map<string, Cell>()
  resolveProject(doc, (path, exact) => {
    const key = JSON.stringify(path)
    const last = typeof exact === 'string' ? exact : toFloat(exact)
    const { first = last, varies = false } = cells.get(key) ?? {}
    cells.set(key, { path, first, last, varies: varies || last !== first })
  })
  return cells
}

/**
 * The value of each formula that stands for a number or a damage roll, by `JSON.stringify(path)`.
 * One that differs from tier to tier gives its two ends as text: "12 … 80".
 */
export function formulaValues(doc: ProjectDocument): Map<string, number | string> {
  const short = (value: number | string): number | string =>
    typeof value === 'number' ? Number(value.toFixed(2)) : value
  return new Map(
    Array.from(formulaCells(doc), ([key, { first, last, varies }]) => [
      key,
      varies ? `${short(first)} … ${short(last)}` : first,
    ]),
  )
}

/** The document with those formulas replaced by their values. One with no single value stays a formula. */
export function resolvedDocument(doc: ProjectDocument): ProjectDocument {
  const changes = [...formulaCells(doc).values()]
    .filter(({ varies }) => !varies)
    .map(({ path, first }): Change => ({ op: 'set', path, value: first }))
  return applyChanges(doc, changes)
}
