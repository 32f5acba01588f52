/** A change in a designer's words. All of it is plain text, which whoever shows it must escape. */
import { formatNumber } from '../wording/numbers'
import type { Json } from '../project/document'
import { isListName, LISTS, type FieldDescriptor } from '../project/fields'
import { childOf, entriesOf, isJsonObject, itemsOf } from '../project/json'
import { isPresetName, PRESETS } from '../project/presets'
import { keyedRows, textAt, type NameOf } from '../project/rows'
import { isRowStep, type Address } from './address'

const SECTION_NAMES = new Map([
  ['rules', 'Rules'],
  ['verdicts', 'Verdict thresholds'],
  ['progression', 'Progression'],
  ['goals', 'Goals'],
])

export function listLabel(list: string): string {
  return isListName(list) ? LISTS[list].label : (SECTION_NAMES.get(list) ?? 'Project')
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
    const label = field?.label.replace(/^./, (first) => first.toLowerCase()) ?? key
    if (entry === undefined) return [...parts, label].join(': ')
    const list = childOf(value, key)
    value = isRowStep(entry) ? keyedRows(list, entry.idKey).get(entry.id) : childOf(list, entry)
    const level = textAt(value, 'level')
    const place = (at: number): string => (level === null ? String(at + 1) : `at level ${level}`)
    const plain = isRowStep(entry) ? entry.id : typeof entry === 'number' ? place(entry) : entry
    const name =
      textAt(value, 'name') ?? (isListName(field?.refersTo) ? nameOf(field.refersTo, plain) : plain)
    parts.push(key === 'stats' ? name : `${label.replace(/s$/, '')} ${name}`)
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
    return (
      entriesOf(value)
        .map(([key, entry]) => `${key} ${text(entry)}`)
        .join(', ') || 'none'
    )
  }
  if (field?.kind === 'points')
    return value.map((point) => `(${itemsOf(point).map(text).join(', ')})`).join(' ')
  const items = value.map((item) => valueText(item, field?.kind === 'names' ? field : undefined, nameOf))
  return items.join(value.some(isJsonObject) ? '; ' : ', ') || 'none'
}
