/** The rules' type chart as a grid: damage types down, the targets' tags across. */
import type { Path } from '../problem'
import type { Change, Json, JsonObject, ProjectDocument } from '../project/document'
import { applyChanges, setOrRemove, valueAt } from '../project/edits'
import { childOf, entriesOf, holdsNothing, itemsOf, sameValue } from '../project/json'
import { rowsOf } from '../project/rows'
import { knownNames } from '../project/vocabulary'

export const TYPE_CHART: Path = ['rules', 'typeChart']

export interface ChartAxes {
  readonly types: readonly string[]
  readonly tags: readonly string[]
}

export interface ChartEntry {
  readonly type: string
  readonly tag: string
  /** Undefined takes the entry out. */
  readonly multiplier: Json | undefined
}

/** All that the chart names, with every damage type of the game and every tag of its fighters. */
export function chartAxes(doc: ProjectDocument): ChartAxes {
  const chart = entriesOf(valueAt(doc, TYPE_CHART))
  const fighters = [...rowsOf(doc, 'enemies'), ...rowsOf(doc, 'heroes')]
  const worn = fighters
    .flatMap((row) => itemsOf(childOf(row, 'tags')))
    .filter((tag) => typeof tag === 'string')
  const charted = chart.flatMap(([, row]) => entriesOf(row).map(([tag]) => tag))
  return {
    types: [...new Set([...chart.map(([type]) => type), ...knownNames(doc, 'damageTypes')])],
    tags: [...new Set([...charted, ...worn])],
  }
}

/** Leaves no empty row, and no empty chart, behind. */
export function chartChanges(doc: ProjectDocument, entries: readonly ChartEntry[]): Change[] {
  const cells = entries.map(({ type, tag, multiplier }) =>
    setOrRemove([...TYPE_CHART, type, tag], multiplier),
  )
  const rows = entriesOf(valueAt(applyChanges(doc, cells), TYPE_CHART)).filter(
    ([, row]) => !holdsNothing(row),
  )
  const chart: JsonObject | undefined = rows.length > 0 ? Object.fromEntries(rows) : undefined
  return sameValue(chart, valueAt(doc, TYPE_CHART)) ? [] : [setOrRemove(TYPE_CHART, chart)]
}

/**
 * Where a pasted block of texts goes. One with tags along its top and types down its side goes by those names;
 * a bare one starts at the given cell, and loses what lies past the edge.
 */
export function placeBlock(
  block: readonly (readonly string[])[],
  { types, tags }: ChartAxes,
  [top, left]: readonly [number, number],
): { type: string; tag: string; text: string }[] {
  const isName = (text: string | undefined): boolean => /^\p{L}/u.test(text?.trim() ?? '')
  const spelled = (known: readonly string[], text: string): string =>
    known.find((name) => name.toLowerCase() === text.trim().toLowerCase()) ?? text.trim()
  const hasHeaders = isName(block[0]?.[1]) && isName(block[1]?.[0])
  const rows = hasHeaders ? block.slice(1).map(([type]) => spelled(types, type)) : types.slice(top)
  const columns = hasHeaders ? block[0].slice(1).map((tag) => spelled(tags, tag)) : tags.slice(left)
  const body = hasHeaders ? block.slice(1).map((line) => line.slice(1)) : block
  return body.flatMap((line, down) =>
    line.flatMap((text, across) => {
      const [type, tag] = [rows.at(down), columns.at(across)]
      return type && tag ? [{ type, tag, text }] : []
    }),
  )
}
