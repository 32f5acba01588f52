/** Which of a pass's changes a player could notice, and how they are worded. */
import { changeText, itemKey, type DataChange, type Diff, type Item } from '../compare/diff'
import { canonical } from '../compare/differences'
import type { ResolvedChange } from '../compare/resolved-changes'
import { valueText, WORKING_FIELDS } from '../compare/wording'
import { memoize } from '../memo'
import type { Json } from '../project/document'
import { entriesOf } from '../project/json'
import { isListName } from '../project/lists'
import { mentionsOf } from '../project/mentions'
import { namesOf } from '../project/rows'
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
  ['statusRates', 'statuses'],
  ['damageRates', 'damageTypes'],
  ['statRules', 'stats'],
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
  readonly isDiscreet: (text: string) => boolean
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
  if (WORKING_FIELDS.includes(String(address.at(-1)))) return []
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

/** A change of the type chart, less the damage types that nothing deals and the tags that nothing has. */
function typeChartNews(change: DataChange, { before, after }: Diff, inPlay: InPlay): DataChange[] {
  const tags = new Set(
    [before, after]
      .flatMap((doc) => mentionsOf(doc, 'tags'))
      .flatMap(({ name, path }) => (path.at(-2) === 'tags' ? name : [])),
  )
  const felt = (chart: Json): Json =>
    Object.fromEntries(
      entriesOf(chart).flatMap(([type, byTag]) => {
        const entries = entriesOf(byTag).filter(([tag]) => tags.has(tag))
        return entries.length > 0 && inPlay('damageTypes', type) ? [[type, Object.fromEntries(entries)]] : []
      }),
    )
  const charts = [change.before, change.after].map(felt)
  const [beforeText, afterText] = charts.map((chart) => valueText(chart, undefined, (_, id) => String(id)))
  return canonical(charts[0]) === canonical(charts[1]) ? [] : [{ ...change, beforeText, afterText }]
}

/** A change to a list of perks or of gear, less the hidden ones that had to stay in it. */
function withoutUnnamedEntries(change: DataChange, { before, after, unnamed }: Diff): DataChange[] {
  const list = String(change.address.at(-1))
  const ids = [change.before, change.after]
  if (!unnamed || !isListName(list) || !ids.every((each) => Array.isArray(each))) return [change]
  const isShown = (id: Json): boolean => !unnamed.has(itemKey({ list, id: String(id) }))
  if (ids.flat().every(isShown)) return [change]
  const nameOf = namesOf(after, before)
  const [beforeText, afterText] = ids.map(
    (each) =>
      each
        .filter(isShown)
        .map((id) => nameOf(list, String(id)))
        .join(', ') || 'none',
  )
  return beforeText === afterText ? [] : [{ ...change, beforeText, afterText }]
}

/** A hidden enemy may stay in a public encounter, and a change to that encounter's members would then name it. */
function discretionIn(diff: Diff): News['isDiscreet'] {
  const { unnamed } = diff
  if (!unnamed) return () => true
  const rows = knownRows(diff)
  // A tier's id is a number like any other, and no public change names a hidden tier.
  const hidden = new Set(rows.filter((row) => row.list !== 'tiers' && unnamed.has(itemKey(row))))
  const secretIn = secretFinder(
    [...hidden].flatMap((row) => [row, { ...row, name: row.id }]),
    rows.filter((row) => !hidden.has(row)),
  )
  return (text) => secretIn(text) === undefined
}

function newsOf(diff: Diff): News {
  return memoize(known, diff, () => {
    const [was, now, isDiscreet] = [inPlayIn(diff.before), inPlayIn(diff.after), discretionIn(diff)]
    const changes = diff.changes
      .flatMap((change) => withoutUnnamedEntries(change, diff))
      .filter((change) => isDiscreet(changeText(change)))
      .flatMap((change) =>
        change.list === 'rules' && change.field === 'typeChart'
          ? typeChartNews(change, diff, now)
          : asNews(change, was, now),
      )
    return { changes, inPlay: now, isDiscreet }
  })
}

/** The changes that go into patch notes: those that a fight reads, and an item's new name. */
export function publicChanges(diff: Diff): readonly DataChange[] {
  return newsOf(diff).changes
}

/** Those of the values moved through formulas that a fight reads. */
export function publicValues(diff: Diff, values: readonly ResolvedChange[]): ResolvedChange[] {
  const { inPlay, isDiscreet } = newsOf(diff)
  return values.filter(
    (value) =>
      !diff.unnamed?.has(itemKey(value)) &&
      isInPlay(value, value.field.split('.'), inPlay) &&
      isDiscreet(value.label),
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
