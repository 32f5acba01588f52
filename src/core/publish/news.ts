/** Which of a pass's changes a player could notice, and how they are worded. */
import { changeText, itemKey, type DataChange, type Diff, type Item } from '../compare/diff'
import { canonical } from '../compare/differences'
import type { ResolvedChange } from '../compare/resolved-changes'
import { memoize } from '../memo'
import { inPlayIn, type InPlay } from './in-play'
import { knownRows } from './left-out'
import { secretFinder } from './secrets'

/** For each field that is a map, the kind of thing that its keys name. */
const KEYED_BY = new Map([
  ['stats', 'stats'],
  ['constants', 'constants'],
  ['counters', 'counters'],
  ['supplies', 'counters'],
  ['resist', 'damageTypes'],
  ['damageBonus', 'weaponClasses'],
  ['statusResist', 'statuses'],
])

/** For each field whose value is names, what kind of thing they name. */
const NAMING = new Map<string | null, string>([
  ['tags', 'tags'],
  ['slots', 'slots'],
  ['primeType', 'damageTypes'],
  ['weakType', 'damageTypes'],
])

interface News {
  readonly changes: readonly DataChange[]
  readonly inPlay: InPlay
}

const known = new WeakMap<Diff, News>()

function isInPlay({ list, id }: Item, [key, name]: readonly unknown[], inPlay: InPlay): boolean {
  if (id !== null && !inPlay(list, id)) return false
  const kind = KEYED_BY.get(String(key))
  return kind === undefined || (typeof name === 'string' && inPlay(kind, name))
}

function asNews(change: DataChange, was: InPlay, now: InPlay): DataChange[] {
  const { list, id, kind, field, address, cosmetic } = change
  if (cosmetic && (id === null || field !== 'name')) return []
  const isGone = (kind === 'removed' && field === null) || (kind === 'changed' && change.after === null)
  const inEither: InPlay = (...thing) => was(...thing) || now(...thing)
  if (!isInPlay(change, address.slice(id === null ? 1 : 2), isGone ? inEither : now)) return []

  const kindNamed = NAMING.get(field)
  const isListOrder = kind === 'reordered' && id === null
  if (!isListOrder && kindNamed === undefined) return [change]
  const counts = (name: string): boolean =>
    isListOrder ? was(list, name) && now(list, name) : inEither(kindNamed!, name)
  const [before, after] = [change.before, change.after].map((names) =>
    [names ?? []].flat().map(String).filter(counts),
  )
  const meaning = (names: string[]): string => canonical(isListOrder ? names : names.toSorted())
  if (meaning(before) === meaning(after)) return []
  return [{ ...change, beforeText: before.join(', ') || 'none', afterText: after.join(', ') || 'none' }]
}

/** A hidden enemy may stay in a public encounter, and a change to that encounter's members would then name it. */
function discreet(diff: Diff): readonly DataChange[] {
  const { changes, unnamed } = diff
  if (!unnamed) return changes
  const rows = knownRows(diff)
  const hidden = rows.filter((row) => unnamed.has(itemKey(row)))
  const secretIn = secretFinder(
    hidden.flatMap((row) => [row, { ...row, name: row.id }]),
    rows.filter((row) => !hidden.includes(row)),
  )
  return changes.filter((change) => secretIn(changeText(change)) === undefined)
}

function newsOf(diff: Diff): News {
  return memoize(known, diff, () => {
    const [was, now] = [inPlayIn(diff.before), inPlayIn(diff.after)]
    return { changes: discreet(diff).flatMap((change) => asNews(change, was, now)), inPlay: now }
  })
}

/** The changes that go into patch notes: those that a fight reads, and an item's new name. */
export function publicChanges(diff: Diff): readonly DataChange[] {
  return newsOf(diff).changes
}

/** Those of the values moved through formulas that a fight reads. */
export function publicValues(diff: Diff, values: readonly ResolvedChange[]): ResolvedChange[] {
  const { inPlay } = newsOf(diff)
  return values.filter(
    (value) => !diff.unnamed?.has(itemKey(value)) && isInPlay(value, value.field.split('.'), inPlay),
  )
}

export function isValueOf(value: ResolvedChange, change: DataChange): boolean {
  return value.field === change.field && itemKey(value) === itemKey(change)
}

/** A formula that reads a fighter has no one value, so it is put as a game's manual would: "mag × 3 − target’s res". */
function plainFormula(text: string): string {
  const plain = text
    .replace(/\b(?:attacker|self)\.(?=\p{L})/gu, '')
    .replace(/\b(target|foe)\.(?=\p{L})/gu, '$1’s ')
  return plain === text ? text : plain.replace(/\s*\*\s*/g, ' × ').replaceAll(' - ', ' − ')
}

/** "damage 12 → 14". Players know a number, not the formula that gives it. */
export function changeLine(change: DataChange, values: readonly ResolvedChange[]): string {
  if (change.field === 'text' && change.before && change.after)
    return `${change.afterText} (Was: ${change.beforeText})`
  const { beforeText, afterText } = values.find((value) => isValueOf(value, change)) ?? change
  const shown = change.field === 'name' || change.field?.endsWith('text') ? String : plainFormula
  return changeText({ ...change, beforeText: shown(beforeText), afterText: shown(afterText) })
}
