/** Finds and names the numbers of a document. */
import { literalsIn } from '../../formula/literals'
import { numbersInText, type TextNumber } from '../../formula/text-numbers'
import type { Path } from '../../problem'
import type { ProjectDocument } from '../../project/document'
import { valueAt } from '../../project/edits'
import { fieldAt, fieldsOf, isListName, LIST_NAMES, type FieldDescriptor } from '../../project/fields'
import { entriesOf, itemsOf } from '../../project/json'
import { effectiveRules } from '../../project/presets'
import { namesOf, rowId, rowName, rowsOf, textAt } from '../../project/rows'
import { idsOf } from '../../project/vocabulary'
import { knobAt, literalPaths } from './knob'

/** Offered even where the row leaves them at their default. */
const ALWAYS = new Set(['accuracy', 'rating', 'defense'])
/** In these lists, each number within a formula can be tuned on its own. */
const OPENED = ['heroes', 'skills', 'statuses']
/** A member, move or step with one of these fields is called after the row that the field names. */
const NAMED_BY = { hero: 'heroes', enemy: 'enemies', skill: 'skills', encounter: 'encounters' }
const WORDS_AROUND = 3

export function rowPath(doc: ProjectDocument, list: string, id: string): Path | null {
  const index = rowsOf(doc, list).findIndex((row) => rowId(row, list) === id)
  return index < 0 ? null : [list, index]
}

function pathsWithin(doc: ProjectDocument, owner: Path, fields: readonly FieldDescriptor[]): Path[] {
  return fields.flatMap(({ key, kind, fields: inner }): Path[] => {
    const path = [...owner, key]
    const value = valueAt(doc, path)
    if (key === 'text' && typeof value === 'string')
      return numbersInText(value).map((_, at) => [...owner, `$${at + 1}`])
    if (kind === 'rows' && inner)
      return itemsOf(value).flatMap((_, at) => pathsWithin(doc, [...path, at], inner))
    if (kind === 'numberMap') return key === 'hexes' ? [] : entriesOf(value).map(([name]) => [...path, name])
    if (kind === 'formulaMap' && isListName(owner[0]))
      return entriesOf(value).flatMap(([name, entry]) =>
        typeof entry === 'number' ? [[...path, name]] : literalPaths(doc, [...path, name]),
      )
    // Elsewhere, an effect's formula is turned through the numbers of its text.
    const isOpened = key === 'power' || OPENED.includes(String(owner[0]))
    if (kind === 'formula')
      return typeof value === 'number' ? [path] : isOpened ? literalPaths(doc, path) : []
    const isOffered = value !== undefined || (ALWAYS.has(key) && owner.length === 2)
    return (kind === 'number' || kind === 'damage') && isOffered ? [path] : []
  })
}

/** The numbers of one row, or of `['rules']`. */
export function numbersOf(doc: ProjectDocument, owner: Path): Path[] {
  const [list] = owner
  const paths = isListName(list)
    ? pathsWithin(doc, owner, fieldsOf(list))
    : pathsWithin({ rules: effectiveRules(doc) }, owner, fieldsOf('rules'))
  return paths.filter((path) => knobAt(doc, path) !== null)
}

/** Everything that holds numbers, in the order of the file. */
export function ownersIn(doc: ProjectDocument): Path[] {
  return [...LIST_NAMES.flatMap((list) => idsOf(doc, list).map((_, index) => [list, index])), ['rules']]
}

export function ownerName(doc: ProjectDocument, [list, index]: Path): string {
  if (!isListName(list)) return list === 'rules' ? 'Rules' : 'Progression'
  return rowName(valueAt(doc, [list, index]), list)
}

const SHORT_TEXT = 20

/** A number in a text is known by all of it or, if it is long, by the words around it: "have a … chance to". */
function inContext(text: string, { start, end }: TextNumber): string {
  if (text.length <= SHORT_TEXT) return `“${text.slice(0, start)}…${text.slice(end)}”`
  const before = text
    .slice(0, start)
    .trim()
    .split(/\s+/)
    .slice(-WORDS_AROUND + 1)
  const after = text.slice(end).trim().split(/\s+/).slice(0, WORDS_AROUND)
  return `“${[...before, '…', ...after].join(' ').trim()}”`
}

function entryName(doc: ProjectDocument, path: Path): string | undefined {
  const [key, list] = Object.entries(NAMED_BY).find(([one]) => textAt(valueAt(doc, path), one) !== null) ?? []
  return key && list && namesOf(doc)(list, textAt(valueAt(doc, path), key)!)
}

/** Within its row: "damage", "mastery 2 accuracy". */
function fieldName(doc: ProjectDocument, path: Path): string {
  const start = isListName(path[0]) ? 2 : 1
  const words = path.slice(start).map((key, offset) => {
    const upTo = path.slice(0, start + offset + 1)
    const text = valueAt(doc, [...upTo.slice(0, -1), 'text'])
    const [formula, next] = [valueAt(doc, upTo.slice(0, -1)), path.at(upTo.length)]
    if (typeof key === 'number') return entryName(doc, upTo) ?? String(key + 1)
    if (typeof next === 'number' && entryName(doc, [...upTo, next])) return ''
    if (/^#\d+$/.test(key) && typeof formula === 'string')
      return inContext(formula, literalsIn(formula)[Number(key.slice(1)) - 1])
    if (/^\$\d+$/.test(key) && typeof text === 'string')
      return inContext(text, numbersInText(text)[Number(key.slice(1)) - 1])
    const field = fieldAt(upTo)
    if (field?.key !== key) return key
    return key === 'stats' || key === 'constants' ? '' : field.label.toLowerCase()
  })
  return words.filter(Boolean).join(' ')
}

/** "Rebar Maul damage". */
export function numberName(doc: ProjectDocument, path: Path): string {
  return `${ownerName(doc, path)}${path[0] === 'rules' ? ':' : ''} ${fieldName(doc, path)}`
}
