/** A custom stat keeps no former names, so a renamed one is recognised by the values that its rows hold. */
import type { ProjectDocument } from '../project/document'
import { valueAt } from '../project/edits'
import { mentionsOf } from '../project/mentions'
import { rowId } from '../project/rows'
import { knownNames } from '../project/vocabulary'
import { canonical } from './differences'

/** Each row that has the stat, with its value. */
function holdingsOf(doc: ProjectDocument, stat: string): Set<string> {
  const held = mentionsOf(doc, 'stats').filter(({ name, form }) => form === 'key' && name === stat)
  return new Set(
    held.map(({ path }) =>
      canonical([
        path[0],
        rowId(valueAt(doc, path.slice(0, 2)), String(path[0])),
        valueAt(doc, path) ?? null,
      ]),
    ),
  )
}

/** The stats that are gone, each with a new one that most of its rows have with the same value. The ids must be aligned. */
export function renamedStats(before: ProjectDocument, after: ProjectDocument): [from: string, to: string][] {
  const [was, now] = [knownNames(before, 'stats'), knownNames(after, 'stats')]
  const gone = was.filter((stat) => !now.includes(stat))
  if (gone.length === 0) return []
  const newcomers = new Map(
    now.filter((stat) => !was.includes(stat)).map((stat) => [stat, holdingsOf(after, stat)]),
  )
  return gone.flatMap((from): [string, string][] => {
    const held = [...holdingsOf(before, from)]
    const [to] =
      [...newcomers].find(([, own]) => held.filter((one) => own.has(one)).length > held.length / 2) ?? []
    return to !== undefined && newcomers.delete(to) ? [[from, to]] : []
  })
}
