/** A target is what a column holds: a field such as `health`, or one key of a field, such as `stats.speed`. */
import { fieldsOf, type FieldDescriptor, type FieldKind, type ListName } from '../project/fields'

/** A `phrase` is words, or JSON for what words cannot say: an aim, members, steps. */
export type ValueKind = 'text' | 'number' | 'tier' | 'damage' | 'list' | 'flag' | 'phrase' | 'json'

export interface TargetField extends Pick<
  FieldDescriptor,
  'default' | 'required' | 'refersTo' | 'options' | 'whole' | 'countsEmpty'
> {
  readonly kind: ValueKind
}

const VALUE_KINDS: Partial<Record<FieldKind, ValueKind>> = {
  id: 'text',
  text: 'text',
  longText: 'text',
  choice: 'text',
  number: 'number',
  formula: 'number',
  damage: 'damage',
  tier: 'tier',
  names: 'list',
  boolean: 'flag',
  aim: 'phrase',
}

export const LINEUPS = ['members', 'steps']

const NEED_DAMAGE: readonly ListName[] = ['weapons', 'ammo', 'enemies']

export const DAMAGE_ENDS = ['damage.min', 'damage.max']

export function splitTarget(target: string): [field: string, key?: string] {
  const dot = target.indexOf('.')
  return dot < 0 ? [target] : [target.slice(0, dot), target.slice(dot + 1)]
}

function descriptor(list: ListName, target: string): FieldDescriptor | undefined {
  const [field] = splitTarget(target)
  return fieldsOf(list).find(({ key }) => key === field)
}

export function isTarget(list: ListName, target: string): boolean {
  const field = descriptor(list, target)
  const [, key] = splitTarget(target)
  if (field?.kind === 'numberMap') return Boolean(key)
  if (field?.kind === 'formulaMap') return key !== ''
  return field !== undefined && (key === undefined || DAMAGE_ENDS.includes(target))
}

/** Every target of a list that needs no key of the user's own. */
export function plainTargets(list: ListName): string[] {
  return fieldsOf(list).flatMap(({ key, kind }) => {
    if (kind === 'numberMap') return []
    return key === 'damage' ? [key, ...DAMAGE_ENDS] : key
  })
}

export function targetField(list: ListName, target: string): TargetField {
  const field = descriptor(list, target)
  if (!field || target !== field.key)
    return { kind: 'number', required: field?.kind === 'damage', whole: field?.kind === 'damage' }
  const kind =
    field.key === 'tier'
      ? 'tier'
      : LINEUPS.includes(field.key)
        ? 'phrase'
        : (VALUE_KINDS[field.kind] ?? 'json')
  return { ...field, kind, required: field.required || (kind === 'damage' && NEED_DAMAGE.includes(list)) }
}

/** Whether the field is a share by its nature, whatever the rules: 1 is 100%. */
export function isShareTarget(list: ListName, target: string): boolean {
  return descriptor(list, target)?.share ?? false
}

export function targetLabel(list: ListName, target: string): string {
  const [, key] = splitTarget(target)
  const label = descriptor(list, target)?.label ?? target
  if (DAMAGE_ENDS.includes(target)) return key === 'min' ? 'Min damage' : 'Max damage'
  if (key === undefined) return label
  return `${target.startsWith('stats.') ? 'Stat' : label}: ${key}`
}
