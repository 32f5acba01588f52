/** Roughly how large a formula or a roll comes out, which its knob's value does not tell. */
import { memoize } from '../../memo'
import type { Path } from '../../problem'
import { formulaValues } from '../../project/cell-values'
import type { ProjectDocument } from '../../project/document'
import { valueAt } from '../../project/edits'

const workedOut = new WeakMap<ProjectDocument, ReadonlyMap<string, number | string>>()

/** "20d6" is about 60, and "12 … 80" goes by its low end, so that a range round it suits every tier. */
export function magnitudeOfText(text: string): number {
  const [, count = '0', sides] = /(\d+(?:\.\d+)?)(?:d(\d+))?/i.exec(text) ?? []
  return (sides as string | undefined) ? (Number(count) * Number(sides)) / 2 : Number(count)
}

function valuesOf(doc: ProjectDocument): ReadonlyMap<string, number | string> {
  return memoize(workedOut, doc, () => formulaValues(doc))
}

/** What a formula comes to, where that is the same number in every tier and goes by the tier's level. */
export function singleValueOf(doc: ProjectDocument, path: Path): number | undefined {
  const hasOwnLevel = path[0] === 'heroes' && valueAt(doc, ['heroes', path[1], 'level']) !== undefined
  const value = hasOwnLevel ? undefined : valuesOf(doc).get(JSON.stringify(path))
  return typeof value === 'number' ? value : undefined
}

/** 0 where the formula is in error, or has no value outside a fight. Resolves the whole document, once. */
export function magnitudeOfFormula(doc: ProjectDocument, path: Path): number {
  const values = valuesOf(doc)
  const value = values.get(JSON.stringify(path)) ?? values.get(JSON.stringify([...path, 'min'])) ?? 0
  return typeof value === 'number' ? Math.abs(value) : magnitudeOfText(value)
}
