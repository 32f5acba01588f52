/** A change in a designer's words. All of it is plain text, which whoever shows it must escape. */
import { formatNumber } from '../wording/numbers'
import type { Json } from '../project/document'
import { isListName, LISTS, type FieldDescriptor } from '../project/fields'
import { childOf, entriesOf, isJsonObject, itemsOf } from '../project/json'
import { isPresetName, PRESETS } from '../project/presets'
import { keyedRows, textAt, type NameOf } from '../project/rows'
import { aimWords } from '../tactics/aims'
import { testWords } from '../tactics/sentence'
import { isRowStep, type Address, type Step } from './address'
import { canonical } from './differences'
import { entryKindOf } from './entries'

const SECTION_NAMES = new Map([
  ['rules', 'Rules'],
  ['verdicts', 'Verdict thresholds'],
  ['progression', 'Progression'],
  ['goals', 'Goals'],
])

/** Fields that are for the team's eyes, and that patch notes never give. */
export const WORKING_FIELDS: readonly string[] = ['note', 'unmodelled', 'spare']

export function listLabel(list: string): string {
  return isListName(list) ? LISTS[list].label : (SECTION_NAMES.get(list) ?? 'Project')
}

/** "Rat", or "2 (Rat)" where the list has it twice. A step goes by its number. */
function entryName(
  key: string,
  list: Json | undefined,
  entry: Json | undefined,
  step: Step,
  nameOf: NameOf,
): string | undefined {
  const kind = key === 'steps' ? undefined : entryKindOf(key)
  if (!kind || entry === undefined) return undefined
  const nameOfOne = (one: Json): string => kind.words(isJsonObject(one) ? { ...one, count: 1 } : one, nameOf)
  const name = nameOfOne(entry)
  const isTwice = itemsOf(list).filter((one) => nameOfOne(one) === name).length > 1
  return isTwice && typeof step === 'number' ? `${step + 1} (${name})` : name
}

/** A list of moves, members or steps by their names, with the details of those that `other` lacks. */
export function entriesText(
  value: Json,
  other: Json,
  field: FieldDescriptor | undefined,
  nameOf: NameOf,
): string | undefined {
  const kind = entryKindOf(field?.key)
  if (kind && value === null && field?.countsEmpty) return 'the usual'
  if (!kind || !Array.isArray(value) || !value.every(isJsonObject)) return undefined
  const partNamed = (key: string): FieldDescriptor | undefined =>
    field?.fields?.find((one) => one.key === key)
  const unchanged = new Set(itemsOf(other).map(canonical))
  const texts = value.map((entry) => {
    const details = entriesOf(unchanged.has(canonical(entry)) ? undefined : entry)
      .filter(([key]) => !kind.told.includes(key) && !WORKING_FIELDS.includes(key))
      .map(([key, part]) =>
        key === 'moves' ? 'own tactics' : `${key} ${valueText(part, partNamed(key), nameOf)}`,
      )
    return kind.words(entry, nameOf) + (details.length > 0 ? ` (${details.join('; ')})` : '')
  })
  return texts.join(', ') || 'none'
}

/** "damage", "resist fire", "move Charge: cooldown", "effect 2: chance". `row` is what the steps start from. */
export function fieldLabel(
  steps: Address,
  fields: readonly FieldDescriptor[],
  row: Json | undefined,
  nameOf: NameOf,
): string {
  let [value, depth] = [row, 0]
  const parts: string[] = []
  for (let index = 0; index < steps.length; index += 2, depth++) {
    const [key, entry, field] = [steps[index] as string, steps.at(index + 1), fields.at(depth)]
    const list = childOf(value, key)
    const areTactics = key === 'moves' && itemsOf(list).some((move) => childOf(move, 'skill') !== undefined)
    const label = areTactics ? 'tactics' : (field?.label.replace(/^./, (first) => first.toLowerCase()) ?? key)
    if (entry === undefined) return [...parts, label].join(': ')
    value = isRowStep(entry) ? keyedRows(list, entry.idKey).get(entry.id) : childOf(list, entry)
    const level = textAt(value, 'level')
    const place = (at: number): string => (level === null ? String(at + 1) : `at level ${level}`)
    const plain = isRowStep(entry) ? entry.id : typeof entry === 'number' ? place(entry) : entry
    const name =
      entryName(key, list, value, entry, nameOf) ??
      textAt(value, 'name') ??
      (isListName(field?.refersTo) ? nameOf(field.refersTo, plain) : plain)
    parts.push(key === 'stats' ? name : `${label.replace(/ies$/, 'y').replace(/s$/, '')} ${name}`)
  }
  return parts.join(': ')
}

export function valueText(
  value: Json | undefined,
  field: FieldDescriptor | undefined,
  nameOf: NameOf,
): string {
  const text = (part: Json | undefined): string => valueText(part, undefined, nameOf)
  if (value === undefined || value === null || value === '') return 'none'
  if (field?.kind === 'aim') return aimWords(value)
  const words = (field?.key === 'when' || field?.key === 'only') && testWords(value, field.key, nameOf)
  if (words) return words
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  if (typeof value === 'number')
    return field?.share ? `${formatNumber(value * 100, 4)}%` : formatNumber(value, 6)
  if (typeof value === 'string') {
    if (field?.key === 'preset' && isPresetName(value)) return PRESETS[value].title
    if (field?.kind === 'damage') return value.replace(/^(\d+)\s*-\s*(\d+)$/, '$1–$2')
    return isListName(field?.refersTo) && field.kind !== 'tier' && field.kind !== 'numberMap'
      ? nameOf(field.refersTo, value)
      : value
  }
  if (isJsonObject(value)) {
    if (field?.kind === 'damage') return `${text(value.min)} to ${text(value.max)}`
    const naming = (key: string): FieldDescriptor | undefined =>
      field?.fields?.find((one) => one.key === key && one.refersTo !== undefined)
    return (
      entriesOf(value)
        .map(([key, entry]) => `${key} ${valueText(entry, naming(key), nameOf)}`)
        .join(', ') || 'none'
    )
  }
  if (field?.kind === 'points')
    return value.map((point) => `(${itemsOf(point).map(text).join(', ')})`).join(' ')
  const items = value.map((item) =>
    valueText(item, field?.kind === 'names' || field?.kind === 'rows' ? field : undefined, nameOf),
  )
  return items.join(value.some(isJsonObject) ? '; ' : ', ') || 'none'
}
