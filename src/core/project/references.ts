import { isBuiltin } from '../formula/functions'
import { isFormulaName } from '../formula/tokens'
import { InputError, type Place } from '../problem'
import type { Change, ProjectDocument } from './document'
import { valueAt } from './edits'
import { LISTS, type ListName } from './fields'
import { itemsOf, withKeyRenamed } from './json'
import { formulaPattern, type Mention } from './mentions'
import { placeOf } from './place'
import { rowId, rowsOf } from './rows'
import { quoted } from './spelling'
import { dismissalsOf, findUses } from './uses'

/** Every spot that refers to a row: what deleting it would break. */
export function usesOf(doc: ProjectDocument, list: ListName, id: string | number): Place[] {
  return findUses(doc, list, new Set([String(id)])).map(({ path }) => placeOf(doc, path))
}

/** Why no row of this list could have the id. */
export function idFault(list: string, id: string): string | undefined {
  if (id === '') return 'An id cannot be empty.'
  if (list === 'tiers' && !/^[1-9]\d{0,14}$/.test(id)) return 'A tier is a whole number from 1.'
  if (list === 'curves' && (!isFormulaName(id) || isBuiltin(id))) {
    return 'Formulas call a curve by its id. Use only letters, digits and _, start with a letter, and avoid the names of functions.'
  }
  return undefined
}

function refusal(list: ListName, id: string, otherIds: readonly string[]): string | undefined {
  const holder = otherIds.indexOf(id)
  return (
    idFault(list, id) ??
    (holder < 0 ? undefined : `Row ${holder + 1} is already ${quoted(id)}. Choose another.`)
  )
}

/** The change that makes a mention name `id` instead. */
export function retarget(
  doc: ProjectDocument,
  { referent, name, path, form }: Mention,
  id: string | number,
): Change {
  if (form === 'formula') {
    const formula = String(valueAt(doc, path))
    const value = formula.replace(formulaPattern(referent)!, (found) => (found === name ? String(id) : found))
    return { op: 'set', path, value }
  }
  if (form !== 'key') return { op: 'set', path, value: id }
  const map = path.slice(0, -1)
  return { op: 'set', path: map, value: withKeyRenamed(valueAt(doc, map), name, String(id)) }
}

/**
 * Gives a row a new id, points every reference at it and adds the old one to its `formerIds`.
 * Throws an `InputError` for an id that is empty or taken.
 */
export function renameChanges(
  doc: ProjectDocument,
  list: ListName,
  index: number,
  newId: string | number,
): Change[] {
  const { idKey } = LISTS[list]
  const ids = rowsOf(doc, list).map((row) => rowId(row, list))
  const [oldId, text] = [ids[index], String(newId).trim()]
  const path = [list, index, idKey]
  const value = list === 'tiers' ? Number(text) : text
  if (oldId === undefined) throw new InputError(`There is no row ${index + 1} in ${list}.`)
  if (value === valueAt(doc, path)) return []
  const fault = refusal(list, text, ids.with(index, ''))
  if (fault) throw InputError.at(placeOf(doc, path), fault)

  const rename: Change = { op: 'set', path, value }
  // If another row has the old id too, the references and former ids stay with that row.
  if (oldId === '' || oldId === text || ids.with(index, '').includes(oldId)) return [rename]
  const earlier = itemsOf(valueAt(doc, [list, index, 'formerIds'])).filter(
    (id) => id !== text && id !== oldId,
  )
  const uses = [...findUses(doc, list, new Set([oldId])), ...dismissalsOf(doc, list, oldId)]
  if (uses.some(({ form }) => form === 'formula') && !/^[\p{L}\p{M}\p{N}_]+$/u.test(text))
    throw InputError.at(placeOf(doc, path), 'Formulas read this id, so use only letters, digits and _.')
  return [
    rename,
    { op: 'set', path: [list, index, 'formerIds'], value: [...earlier, oldId] },
    ...uses.map((use) => retarget(doc, use, value)),
  ]
}
