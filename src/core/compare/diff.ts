/** What changed between two versions of a game's data, field by field. */
import { groupBy } from '../collections'
import type { Json, ProjectDocument } from '../project/document'
import { isListName, LISTS } from '../project/fields'
import { formerIdsOf, namesOf, rowFinder, type NameOf } from '../project/rows'
import { inWords } from '../project/spelling'
import { addressText, isRowStep, type Address } from './address'
import { alignIds, type Alignment, type Rename } from './align'
import { differences, type Difference } from './differences'
import { entriesText, fieldLabel, listLabel, valueText } from './wording'

/** A row, or a section such as the rules, which has no id. */
export interface Item {
  readonly list: string
  readonly id: string | null
  readonly name: string
}

/** The smallest unit of a comparison: one field that differs, or one row that was added or removed. */
export interface DataChange extends Item {
  /** Unique in its comparison. */
  readonly key: string
  readonly address: Address
  readonly kind: Difference['kind'] | 'renamed'
  /** Such as `damage` or `moves.charge.cooldown`. Null for a whole row. */
  readonly field: string | null
  /** As written; a field that is left out has its default, or else null. */
  readonly before: Json
  readonly after: Json
  /** For people: "min range", "12", "14". The label is empty for a whole row. */
  readonly label: string
  readonly beforeText: string
  readonly afterText: string
  /** True for what no fight reads: ids, names, notes, goals and verdict thresholds. */
  readonly cosmetic: boolean
  readonly formerIds: readonly string[]
}

/** Two versions of a game with their ids aligned, and every change between them. */
export interface Diff {
  /** The earlier version in the later one's ids. Sweep this, and results match by id alone. */
  readonly before: ProjectDocument
  readonly after: ProjectDocument
  /** The edits that gave the earlier version those ids. */
  readonly alignment: Alignment['changes']
  /** Rules first, then list by list. */
  readonly changes: readonly DataChange[]
  /** The keys of rows that are left out of what is published, but that fights still need. Nothing may name them. */
  readonly unnamed?: ReadonlySet<string>
}

export interface ChangedItem extends Item {
  readonly key: string
  readonly status: 'added' | 'removed' | 'changed'
  readonly changes: readonly DataChange[]
}

type RowOf = ReturnType<typeof rowFinder>

function isCosmetic({ address, fields, kind }: Difference): boolean {
  const [list] = address
  if (!isListName(list) && list !== 'rules' && list !== 'progression') return true
  if (kind !== 'changed') return false
  // An outcome's name is read by formulas.
  return fields.length === 0 || (list !== 'rules' && ['name', 'note'].includes(fields.at(-1)!.key))
}

function describe(difference: Difference, rowOf: RowOf, nameOf: NameOf, rules: Json | undefined): DataChange {
  const { address, kind, fields } = difference
  const [list, second] = [address[0] as string, address.at(1)]
  const id = isRowStep(second) ? second.id : null
  const steps = address.slice(id === null ? 1 : 2)
  const row = id === null ? rules : rowOf(list, id)
  const field = fields.at(-1)
  const fallback = field && field.key === address.at(-1) ? (field.default ?? null) : null
  const [before, after] = [difference.before ?? fallback, difference.after ?? fallback]
  const label = fieldLabel(steps, fields, row, nameOf)
  const wholeKey = id === null && steps.length === 0 && kind === 'changed'
  const text = (value: Json, other: Json): string =>
    kind === 'changed' ? (entriesText(value, other, field, nameOf) ?? valueText(value, field, nameOf)) : ''
  return {
    key: JSON.stringify(address),
    address,
    kind,
    list,
    id,
    name: id === null ? listLabel(list) : nameOf(list, id),
    field: addressText(steps) || null,
    before,
    after,
    label: wholeKey ? list : label,
    beforeText: text(before, after),
    afterText: text(after, before),
    cosmetic: isCosmetic(difference),
    formerIds: id === null ? [] : formerIdsOf(row),
  }
}

function describeRename({ list, from, to }: Rename, described: (one: Difference) => DataChange): DataChange {
  const { idKey } = LISTS[list]
  const address = [list, { idKey, id: to }, idKey]
  const change = described({ address, kind: 'changed', before: from, after: to, fields: [] })
  return { ...change, kind: 'renamed', label: idKey, beforeText: from, afterText: to }
}

/** Cheap: it resolves nothing. Any two documents will do, sound or not. */
export function diffDocuments(earlier: ProjectDocument, after: ProjectDocument): Diff {
  const { document: before, changes: alignment, renames } = alignIds(earlier, after)
  const [rowOf, nameOf] = [rowFinder(after, before), namesOf(after, before)]
  const described = (one: Difference): DataChange => describe(one, rowOf, nameOf, after.rules)
  const changes = [
    ...Array.from(differences(before, after), described),
    ...renames.map((rename) => describeRename(rename, described)),
  ]
  return { before, after, alignment, changes }
}

export function itemKey({ list, id }: Pick<Item, 'list' | 'id'>): string {
  return JSON.stringify([list, id])
}

export function changedItems(changes: readonly DataChange[]): ChangedItem[] {
  return Array.from(groupBy(changes, itemKey), ([key, own]) => {
    const [{ list, id, name, kind, field }] = own
    const status = field === null && (kind === 'added' || kind === 'removed') ? kind : 'changed'
    return { key, list, id, name, status, changes: own }
  })
}

/** "damage 12 → 14", "added", "move Charge removed". */
export function changeText({ kind, label, beforeText, afterText }: DataChange): string {
  if (kind === 'changed' || kind === 'renamed') return `${label} ${beforeText} → ${afterText}`
  return `${label} ${kind}`.trim()
}

/** "Iron Sword: damage 12 → 14". */
export function changeSentence(change: DataChange): string {
  return `${change.name}: ${changeText(change)}`
}

const MAX_NAMED = 4

/** For a group of changes: "Knife" with "accuracy 1 → 2 and damage 4 → 5", or "7 changes" with "to Knife and Wolf". */
export function changesTitle(changes: readonly DataChange[]): { name: string; detail: string } {
  const items = changedItems(changes)
  if (items.length === 1) return { name: items[0].name, detail: inWords(changes.map(changeText), MAX_NAMED) }
  const names = items.map(({ name }) => name)
  return { name: `${changes.length} changes`, detail: `to ${inWords(names, MAX_NAMED)}` }
}

/** One line for a timeline: "7 changes to Knife, Wolf, Rules and 2 more". */
export function summaryLine(changes: readonly DataChange[]): string {
  if (changes.length === 0) return 'No changes'
  const { name, detail } = changesTitle(changes)
  return `${name}${changedItems(changes).length === 1 ? ':' : ''} ${detail}`
}
