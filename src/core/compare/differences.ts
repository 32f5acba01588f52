/** Walks two documents with the same ids, and finds the smallest parts in which they differ. */
import { readRoll, writeRoll } from '../formula/roll'
import { FormulaError } from '../formula/tokens'
import { unlessThrown } from '../problem'
import type { Json, ProjectDocument } from '../project/document'
import { valueAt } from '../project/edits'
import { fieldsOf, isListName, LIST_NAMES, LISTS, type FieldDescriptor } from '../project/fields'
import { childOf, entriesOf, isJsonObject, itemsOf } from '../project/json'
import { effectiveRules, presetOf } from '../project/presets'
import { keyedRows } from '../project/rows'
import type { Address } from './address'
import { entryKindOf, identityOf } from './entries'

export interface Difference {
  readonly address: Address
  /** `added` and `removed` are rows; `reordered` has a list's ids as its two values. */
  readonly kind: 'changed' | 'added' | 'removed' | 'reordered'
  /** As written. Undefined where it is left out. */
  readonly before?: Json
  readonly after?: Json
  /** The fields that the address passes through, outermost first. */
  readonly fields: readonly FieldDescriptor[]
}

type Value = Json | undefined
type Spot = Pick<Difference, 'address' | 'fields'>

const UNORDERED_NAMES: readonly string[] = ['perks', 'tags', 'stats', 'copy']
const BOOKKEEPING = ['format', '$schema', 'dismissed']
const SECTIONS = ['verdicts', 'progression'] as const

function plainRoll(text: string): Json {
  const roll = unlessThrown(FormulaError, () => readRoll(text))
  return roll ? writeRoll(roll) : text
}

/** Text that is equal for equal values, whatever the order of their keys. */
export function canonical(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`
  if (!isJsonObject(value)) return JSON.stringify(value ?? null)
  const entries = entriesOf(value).map(([key, entry]) => `${JSON.stringify(key)}:${canonical(entry)}`)
  return `{${entries.sort().join()}}`
}

/** Equal for two ways to write one thing: a default or nothing, "4-9" or "4–9", 5 or "5". */
function meaning(written: Value, field: FieldDescriptor | undefined): string {
  let value = written ?? field?.default
  if (typeof value === 'string' && field?.kind.startsWith('damage')) value = plainRoll(value)
  if (typeof value === 'string' && field?.scope && /^\s*-?\d+(\.\d+)?\s*$/.test(value)) value = Number(value)
  if (field?.kind === 'names' && UNORDERED_NAMES.includes(field.key) && Array.isArray(value))
    value = value.map(canonical).sort()
  if (field?.kind === 'formulaMap' && isJsonObject(value)) value = entriesOf(value)
  if (field?.countsEmpty && (field.kind === 'names' || field.key === 'moves')) return canonical(value)
  return canonical(value).replace(/^(\[\]|\{\}|"")$/, 'null')
}

function keysOf(before: Value, after: Value): string[] {
  return [...new Set([...entriesOf(after), ...entriesOf(before)].map(([key]) => key))]
}

/** Whether what both lists have comes in the same order in each. */
export function sameOrder(before: readonly unknown[], after: readonly unknown[]): boolean {
  const [inBefore, inAfter] = [new Set(before), new Set(after)]
  const kept = before.filter((id) => inAfter.has(id))
  return after.filter((id) => inBefore.has(id)).every((id, index) => id === kept[index])
}

function* whole(before: Value, after: Value, spot: Spot, field?: FieldDescriptor): Generator<Difference> {
  if (meaning(before, field) !== meaning(after, field)) yield { ...spot, kind: 'changed', before, after }
}

function* inObject(
  before: Value,
  after: Value,
  spot: Spot,
  fields: readonly FieldDescriptor[] = [],
): Generator<Difference> {
  if (before === after) return
  const written = keysOf(before, after)
  const known = fields.map(({ key }) => key).filter((key) => written.includes(key))
  for (const key of new Set([...known, ...written])) {
    const field = fields.find((one) => one.key === key)
    if (key === 'formerIds' || field?.kind === 'id') continue
    const inner = { address: [...spot.address, key], fields: field ? [...spot.fields, field] : spot.fields }
    yield* inField(childOf(before, key), childOf(after, key), inner, field)
  }
}

function* inRows(
  before: Value,
  after: Value,
  spot: Spot,
  { idKey, fields, ordered }: { idKey: string; fields?: readonly FieldDescriptor[]; ordered: boolean },
): Generator<Difference> {
  if (before === after) return
  const [was, now] = [keyedRows(before, idKey), keyedRows(after, idKey)]
  const at = (id: string): Spot => ({ ...spot, address: [...spot.address, { idKey, id }] })
  if (ordered && !sameOrder([...was.keys()], [...now.keys()]))
    yield { ...spot, kind: 'reordered', before: [...was.keys()], after: [...now.keys()] }
  for (const [id, row] of now) {
    if (was.has(id)) yield* inObject(was.get(id), row, at(id), fields)
    else yield { ...at(id), kind: 'added', after: row }
  }
  for (const [id, row] of was) if (!now.has(id)) yield { ...at(id), kind: 'removed', before: row }
}

function hasIds(list: Value): boolean {
  return list === undefined || (Array.isArray(list) && keyedRows(list, 'id').size === list.length)
}

/** Entries without ids are paired by position only while each is the same thing: it names the same row, or has the same keys. */
function linesUp(before: Value, after: Value, field?: FieldDescriptor): boolean {
  const kind = entryKindOf(field?.key)
  const shapeOf = (entry: Json): Json =>
    isJsonObject(entry) && (kind ? identityOf(kind, entry) : Object.keys(entry).sort())
  const shape = (list: Value): string => canonical(itemsOf(list).map(shapeOf))
  return Array.isArray(before) && Array.isArray(after) && shape(before) === shape(after)
}

function* inField(before: Value, after: Value, spot: Spot, field?: FieldDescriptor): Generator<Difference> {
  if (before === after) return
  const at = (key: string | number): Spot => ({ ...spot, address: [...spot.address, key] })
  const areMaps = [before, after].every((value) => value === undefined || isJsonObject(value))
  const sameKeys = areMaps && Object.keys(before ?? {}).join() === Object.keys(after ?? {}).join()
  const kind = field?.kind
  // A member's own moves replace its row's, so to have any list at all, even an empty one, is the change.
  const isReplaced = field?.countsEmpty === true && (before === undefined || after === undefined)
  if (field?.key === 'moves' && !isReplaced && hasIds(before) && hasIds(after)) {
    yield* inRows(before, after, spot, { idKey: 'id', fields: field.fields, ordered: true })
  } else if (kind === 'rows' && linesUp(before, after, field)) {
    for (const [index, entry] of itemsOf(after).entries())
      yield* inObject(childOf(before, index), entry, at(index), field?.fields)
  } else if (kind === 'rowMap' && areMaps) {
    for (const key of keysOf(before, after)) {
      const [was, now] = [childOf(before, key), childOf(after, key)]
      yield* was && now ? inObject(was, now, at(key), field?.fields) : whole(was, now, at(key))
    }
  } else if ((kind === 'numberMap' && areMaps) || (kind?.endsWith('Map') && sameKeys)) {
    for (const key of keysOf(before, after))
      yield* whole(childOf(before, key), childOf(after, key), at(key), field)
  } else yield* whole(before, after, spot, field)
}

/** It is the rules in force that count. What only a change of preset brings along is part of that change. */
function* inRules(before: ProjectDocument, after: ProjectDocument): Generator<Difference> {
  const spot = { address: ['rules'], fields: [] }
  if (presetOf(before) === presetOf(after)) {
    yield* inObject(effectiveRules(before), effectiveRules(after), spot, fieldsOf('rules'))
    return
  }
  const ofPresets = [before, after].flatMap((doc) => itemsOf(presetOf(doc).rules.stats))
  const ownStats = (doc: ProjectDocument): string =>
    canonical(
      itemsOf(effectiveRules(doc).stats)
        .filter((stat) => !ofPresets.includes(stat))
        .toSorted(),
    )
  const unsplit = fieldsOf('rules').map((field): FieldDescriptor =>
    field.key === 'constants' || !/Map$|^rows$/.test(field.kind) ? field : { ...field, kind: 'text' },
  )
  for (const difference of inObject(effectiveRules(before), effectiveRules(after), spot, unsplit)) {
    if (difference.address[1] === 'stats' && ownStats(before) === ownStats(after)) continue
    const path = difference.address.slice(0, difference.address[1] === 'constants' ? 3 : 2) as string[]
    if (valueAt(before, path) !== undefined || valueAt(after, path) !== undefined) yield difference
  }
}

export function* differences(before: ProjectDocument, after: ProjectDocument): Generator<Difference> {
  const at = (key: string): Spot => ({ address: [key], fields: [] })
  yield* inRules(before, after)
  for (const key of SECTIONS) yield* inObject(before[key], after[key], at(key), fieldsOf(key))
  for (const key of LIST_NAMES)
    yield* inRows(before[key], after[key], at(key), { ordered: false, ...LISTS[key] })
  for (const key of keysOf(before, after)) {
    if (isListName(key) || ['rules', ...SECTIONS, ...BOOKKEEPING].includes(key)) continue
    const [was, now] = [childOf(before, key), childOf(after, key)]
    if (key === 'goals' && hasIds(was) && hasIds(now))
      yield* inRows(was, now, at(key), { idKey: 'id', ordered: false })
    else yield* whole(was, now, at(key))
  }
}
