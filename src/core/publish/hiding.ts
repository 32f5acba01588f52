/** The two versions of a pass with the hidden items taken out. All that is published is made from these alone. */
import { diffDocuments, itemKey, type Diff } from '../compare/diff'
import { canonical } from '../compare/differences'
import { errorsAmong, faultKey, type Problem } from '../problem'
import type { Json, ProjectDocument } from '../project/document'
import { applyChanges, setOrRemove } from '../project/edits'
import { isListName, LIST_NAMES, type ListName } from '../project/fields'
import { childOf } from '../project/json'
import { isLeafList, isTiered, TAKINGS } from '../project/lists'
import { takesInTier, writtenTier } from '../project/placement'
import { resolveProject } from '../project/resolve'
import { rowFinder, rowId, rowsOf } from '../project/rows'
import { knownNames } from '../project/vocabulary'
import { namedInFormulas, withField, withoutEntries, withoutReferences } from './hidden-references'
import { inPlayIn } from './in-play'
import { knownRows, listsOf, type LeftOut } from './left-out'
import { withOwnMembers } from './own-members'

/** The earlier version in the later one's ids, and the later. */
type Versions = readonly ProjectDocument[]

const keyOf = (list: string, row: Json): string => itemKey({ list, id: rowId(row, list) })

/** Replaces each row, or drops it for `undefined`. A list in which nothing changes stays the same object. */
function mapRows(
  doc: ProjectDocument,
  map: (list: ListName, row: Json) => Json | undefined,
): ProjectDocument {
  const lists = LIST_NAMES.flatMap((list): [string, Json][] => {
    const rows = rowsOf(doc, list)
    const mapped = rows.map((row) => map(list, row))
    return mapped.every((row, at) => row === rows[at])
      ? []
      : [[list, mapped.filter((row) => row !== undefined)]]
  })
  return { ...doc, ...Object.fromEntries(lists) }
}

function eachRow(
  versions: Versions,
  map: (list: ListName, row: Json, other: Json | undefined) => Json | undefined,
): Versions {
  return versions.map((doc, side) => {
    const find = rowFinder(versions[1 - side])
    return mapRows(doc, (list, row) => map(list, row, find(list, rowId(row, list))))
  })
}

/** A game needs a tier, so where all of the earlier version's are hidden they stay, as they were. */
function tiersThatStay(before: ProjectDocument, leftOut: LeftOut): string[] {
  const keys = rowsOf(before, 'tiers').map((row) => keyOf('tiers', row))
  return keys.every((key) => leftOut.has(key)) ? keys : []
}

const tierKeyOf = (list: ListName, row: Json): string =>
  itemKey({ list: 'tiers', id: String(writtenTier(row, list)) })

/** A hidden tier hides its rows. A row that moved into it, or out, stays in its public tier. */
function withTiersHidden(versions: Versions, chosen: LeftOut): [Versions, LeftOut] {
  const staying = tiersThatStay(versions[0], chosen)
  const isHidden = (list: ListName, row: Json): boolean =>
    chosen.has(tierKeyOf(list, row)) && !staying.includes(tierKeyOf(list, row))
  const leftOut = new Set(chosen)
  const placed = eachRow(versions, (list, row, other) => {
    if (!isTiered(list) || !isHidden(list, row)) return row
    if (other !== undefined && !isHidden(list, other))
      return ['tier', 'origin'].reduce((moved, key) => withField(moved, key, childOf(other, key)), row)
    leftOut.add(keyOf(list, row))
    return row
  })
  return [placed, leftOut]
}

/** The hidden rows that the earlier version's public ones need whatever the later has, such as a gun's only ammunition. */
function neededIn(before: ProjectDocument, leftOut: LeftOut): string[] {
  const isHidden = (list: string, row: Json): boolean => leftOut.has(keyOf(list, row))
  const inPlay = inPlayIn(
    mapRows(before, (list, row) => (list !== 'curves' && isHidden(list, row) ? undefined : row)),
  )
  const curves = rowsOf(before, 'curves').filter((row) => inPlay('curves', rowId(row, 'curves')))
  const taken = TAKINGS.flatMap((taking) =>
    rowsOf(before, taking.taker).flatMap((taker) => {
      if (isHidden(taking.taker, taker)) return []
      const firstTier = writtenTier(taker, taking.taker) ?? 1
      const rows = rowsOf(before, taking.list).filter((row) => takesInTier(taking, taker, row, firstTier))
      return rows.every((row) => isHidden(taking.list, row)) ? rows.map((row) => keyOf(taking.list, row)) : []
    }),
  )
  const read = LIST_NAMES.flatMap((list) =>
    rowsOf(before, list).flatMap((row) => (isHidden(list, row) ? [] : namedInFormulas(list, row, leftOut))),
  )
  return [
    ...curves.map((row) => keyOf('curves', row)),
    ...taken,
    ...read,
    ...namedInFormulas('rules', before.rules, leftOut),
  ]
}

/** Hidden rows go from both versions. One that public rows already rested on stays, as it was. */
function withoutRows(versions: Versions, leftOut: LeftOut): Versions {
  const needed = new Set([...neededIn(versions[0], leftOut), ...tiersThatStay(versions[0], leftOut)])
  const ownRules = versions.map((doc, side) => ({
    ...doc,
    rules:
      doc.rules &&
      withoutReferences('rules', doc.rules, versions[1 - side].rules, leftOut, (key) => needed.add(key)),
  }))
  const [earlier, later] = eachRow(ownRules, (list, row, other) =>
    leftOut.has(keyOf(list, row))
      ? row
      : withoutReferences(list, row, other, leftOut, (key) => needed.add(key)),
  )
  // What stays may itself name a hidden row, or lie in a hidden tier, which then stays too.
  const rowOf = rowFinder(earlier)
  for (const key of needed) {
    const [list, id] = JSON.parse(key) as [ListName, string]
    const row = rowOf(list, id)
    if (!row || !leftOut.has(key)) continue
    withoutReferences(list, row, row, leftOut, (inner) => needed.add(inner))
    if (isTiered(list)) needed.add(tierKeyOf(list, row))
  }
  const asItWas = (list: ListName, row: Json): Json | undefined => {
    const key = keyOf(list, row)
    return !leftOut.has(key) ? row : needed.has(key) ? rowOf(list, rowId(row, list)) : undefined
  }
  const [before, after] = [mapRows(earlier, asItWas), mapRows(later, asItWas)]
  const stillThere = rowFinder(after)
  const deleted = LIST_NAMES.flatMap((list) =>
    rowsOf(before, list)
      .filter((row) => leftOut.has(keyOf(list, row)) && !stillThere(list, rowId(row, list)))
      .map((value) => ({ op: 'insert' as const, path: [list, rowsOf(after, list).length], value })),
  )
  return [before, applyChanges(after, deleted)]
}

/** A formula may read a stat that only hidden rows had. */
function withStatsOf(whole: ProjectDocument, doc: ProjectDocument): ProjectDocument {
  const [stats, inPlay] = [knownNames(doc, 'stats'), inPlayIn(doc)]
  const lost = knownNames(whole, 'stats').filter((stat) => !stats.includes(stat) && inPlay('stats', stat))
  return lost.length === 0 ? doc : { ...doc, rules: withField(doc.rules, 'stats', [...stats, ...lost]) }
}

const errorsIn = (doc: ProjectDocument): Problem[] => errorsAmong(resolveProject(doc).problems)

/** Takes back the public changes that cannot stand without hidden ones, such as a new gun whose ammunition is hidden. */
function withoutDependents([before, after]: Versions, whole: ProjectDocument): ProjectDocument {
  const ownFaults = new Set(errorsIn(whole).map(faultKey))
  const rowOf = rowFinder(before)

  function takenBack(now: Json | undefined, was: Json | undefined, { field }: Problem): Json | undefined {
    const [key] = (field ?? '').split(/[.[]/)
    const isChanged = canonical(childOf(now, key)) !== canonical(childOf(was, key))
    return was !== undefined && isChanged ? withField(now, key, childOf(was, key)) : was
  }

  for (let doc = after; ;) {
    const errors = errorsIn(withStatsOf(whole, doc)).filter((error) => !ownFaults.has(faultKey(error)))
    const byItem = new Map(
      errors.map((error) => [itemKey({ list: error.list ?? '', id: error.id ?? null }), error]),
    )
    let next = mapRows(doc, (list, row) => {
      const error = byItem.get(keyOf(list, row))
      return error ? takenBack(row, rowOf(list, rowId(row, list)), error) : row
    })
    const inRules = errors.find(({ list }) => list === 'rules')
    if (inRules) next = withField(doc, 'rules', takenBack(doc.rules, before.rules, inRules))
    if (canonical(next) === canonical(doc)) return doc
    doc = next
  }
}

/** The comparison of the same pass without the items that are left out. */
export function withoutItems(whole: Diff, chosen: LeftOut): Diff {
  if (chosen.size === 0) return whole
  const unchanged = listsOf(chosen)
    .filter((key) => !isListName(key))
    .map((key) => setOrRemove([key], whole.before[key]))
  // Goals may name the hidden rows, and no fight reads them.
  const versions = [whole.before, applyChanges(whole.after, unchanged)].map((doc) => ({
    ...doc,
    goals: [],
    dismissed: [],
  }))
  const [placed, withTierRows] = withTiersHidden(versions, chosen)
  const leftOut = withOwnMembers(whole, withTierRows)
  const [before, after] = withoutRows(placed, leftOut)
  const isSound = listsOf(leftOut).every(isLeafList)
  const diff = diffDocuments(
    withStatsOf(whole.before, before),
    withStatsOf(whole.after, isSound ? after : withoutDependents([before, after], whole.after)),
  )
  const shownTiers = tiersThatStay(whole.before, chosen)
  // Notes give the number that a curve comes to, and that is public news.
  const unnamed = knownRows(diff)
    .filter(({ list }) => list !== 'curves')
    .map(itemKey)
    .filter((key) => leftOut.has(key) && !shownTiers.includes(key))
  return unnamed.length > 0 ? { ...diff, unnamed: new Set(unnamed) } : diff
}

/**
 * One version by itself, in the ids that `leftOut` goes by, as a pass that changes nothing. With no earlier version
 * to say what was public, a hidden hero leaves every party, and a row that cannot stand without it is hidden too.
 */
export function versionWithout(document: ProjectDocument, leftOut: LeftOut): Diff {
  const alone = (doc: ProjectDocument): Diff => ({ before: doc, after: doc, alignment: [], changes: [] })
  if (leftOut.size === 0) return alone(document)
  const doc = mapRows(document, (list, row) =>
    leftOut.has(keyOf(list, row)) ? row : withoutEntries(list, row, leftOut),
  )
  const ownFaults = new Set(errorsIn(document).map(faultKey))
  const broken = errorsIn(doc)
    .filter((error) => isListName(error.list) && !ownFaults.has(faultKey(error)))
    .map(({ list = '', id = null }) => itemKey({ list, id }))
  const all = new Set([...leftOut, ...broken])
  return all.size > leftOut.size ? versionWithout(document, all) : withoutItems(alone(doc), leftOut)
}
