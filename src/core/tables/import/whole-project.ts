/** Reads back an export of the whole project: its settings, and each list before those that refer to it. */
import { unlessFaulty, unlessThrown } from '../../problem'
import type { Change, Json, JsonObject, ProjectDocument } from '../../project/document'
import { valueAt } from '../../project/edits'
import { isListName, LIST_NAMES, type ListName } from '../../project/fields'
import { CURRENT_FORMAT } from '../../project/format-version'
import { entriesOf, itemsOf } from '../../project/json'
import { rowId } from '../../project/rows'
import { projectSchema } from '../../project/schema'
import { parseDocument } from '../../project/text'
import { readCell } from '../cells/read-cell'
import { valueText } from '../cells/write-cell'
import { SETTINGS_TABLE, settingsOf } from '../export/settings'
import { isSame, objectRows, withValue } from '../row-values'
import type { TableFile } from '../table'
import { isTarget, targetField } from '../targets'
import { settled, type Sides } from './conflicts'
import type { Conflict, FieldChange } from './types'

export interface SettingsPlan {
  readonly changes: readonly Change[]
  readonly changed: readonly FieldChange[]
  readonly conflicts: readonly Conflict[]
}

const REFERRED_TO: readonly ListName[] = [
  'curves',
  'tiers',
  'perks',
  'weaponClasses',
  'armorClasses',
  'terrains',
  'ammo',
]

const IMPORT_ORDER = [...new Set([...REFERRED_TO, ...LIST_NAMES])]

export interface ProjectExport {
  readonly lists: readonly ListName[]
  readonly settings: ReadonlyMap<string, Json>
  /** A list as it stands, unchecked. */
  rowsOf(list: ListName): JsonObject[]
}

/** An export as CSV or XLSX. Undefined for any other file. */
export function tableExport(file: TableFile): ProjectExport | undefined {
  const settings = file.sheetNames.includes(SETTINGS_TABLE) ? settingsIn(file) : undefined
  if (!settings?.has('format')) return undefined
  const lists = IMPORT_ORDER.filter((list) => file.sheetNames.includes(list))
  return { lists, settings, rowsOf: (list) => exportedRows(file, list) }
}

/** An export as JSON, which is a project file. Undefined for any other file. */
export function jsonExport(file: TableFile, bytes: Uint8Array): ProjectExport | undefined {
  if (file.format !== 'nested' || file.hasFixedRows) return undefined
  const document = unlessFaulty(() => parseDocument(new TextDecoder().decode(bytes), ''))
  const isOurs = (key: string): boolean => Object.hasOwn(projectSchema.shape, key)
  if (document?.format !== CURRENT_FORMAT || !Object.keys(document).every(isOurs)) return undefined
  // A game's own file may have a "format" too.
  if (document.rules === undefined && !projectSchema.safeParse(document).success) return undefined
  const rowsOf = (list: ListName): JsonObject[] => objectRows(document, list)
  const lists = IMPORT_ORDER.filter((list) => file.sheetNames.includes(list) && rowsOf(list).length > 0)
  return { lists, settings: new Map(settingsOf(document)), rowsOf }
}

function exportedRows(file: TableFile, list: ListName): JsonObject[] {
  const [header, ...rows] = file.sheet(list).rows
  const columns = (header?.cells ?? []).flatMap((cell, index) =>
    cell && isTarget(list, cell.text)
      ? { index, target: cell.text, kind: targetField(list, cell.text).kind }
      : [],
  )
  return rows.map(({ cells }) =>
    columns.reduce<JsonObject>((row, { index, target, kind }) => {
      const reading = readCell(cells[index], kind, { decimal: '.', certainty: 'known' })
      return 'value' in reading && reading.value !== null ? withValue(row, target, reading.value) : row
    }, {}),
  )
}

/** Lists refer to each other in circles, so each is checked in a project that has the rows still to come. */
export function withRowsToCome(
  document: ProjectDocument,
  toCome: readonly (readonly [ListName, readonly JsonObject[]])[],
): ProjectDocument {
  const lists = toCome.map(([list, rows]): [string, Json] => {
    const ids = new Set(objectRows(document, list).map((row) => rowId(row, list)))
    return [list, [...itemsOf(document[list]), ...rows.filter((row) => !ids.has(rowId(row, list)))]]
  })
  return { ...document, ...Object.fromEntries(lists) }
}

function settingsIn(file: TableFile): Map<string, Json> {
  const [header, ...rows] = file.sheet(SETTINGS_TABLE).rows
  const [id, value] = ['id', 'value'].map((title) => header?.cells.findIndex((cell) => cell?.text === title))
  return new Map(
    rows.flatMap(({ cells }): [string, Json][] => {
      const [key, text] = [cells[id]?.text.trim(), cells[value]?.text]
      return key && text && !isListName(key.split('.')[0])
        ? [[key, key === 'name' ? text : parsed(text)]]
        : []
    }),
  )
}

/** A formula or a word stands in its cell without quotes. */
function parsed(text: string): Json {
  const json = /^(true|false)$/i.test(text) ? text.toLowerCase() : text
  const value = unlessThrown(SyntaxError, () => JSON.parse(json) as Json)
  return value === undefined ? text : value
}

/** A project with no rows yet takes all the settings. In any other, each that differs is a conflict. */
export function planSettings(
  document: ProjectDocument,
  theirs: ProjectExport['settings'],
  sides: Sides,
): SettingsPlan {
  const isNew = entriesOf(document).every(([key, rows]) => !isListName(key) || itemsOf(rows).length === 0)
  const keys = new Set([...theirs.keys(), ...settingsOf(document).map(([key]) => key)])
  const differences = [...keys].flatMap((id) => {
    const path = /^([^.]*)\.(.*)$/s.exec(id)?.slice(1) ?? [id]
    const [before, after] = [valueAt(document, path) ?? null, theirs.get(id) ?? null]
    const isOwn = id === 'format' || id === '$schema' || (id === 'name' && !isNew)
    if (isOwn || isSame(before, after) || valueText(before) === valueText(after)) return []
    const message = `The setting ${id} is ${valueText(after) || 'not set'} in the file. The project's ${valueText(before) || 'default'} stays.`
    const change = { id, name: 'Settings', field: id, before, after }
    return [{ path, change, conflict: settled({ ...change, message }, sides) }]
  })
  const taken = differences.filter(({ conflict }) => isNew || conflict.side === 'file')
  return {
    changes: taken.map(({ path, change: { after } }) =>
      after === null ? { op: 'remove', path } : { op: 'set', path, value: after },
    ),
    changed: taken.map(({ change }) => change),
    conflicts: isNew ? [] : differences.map(({ conflict }) => conflict),
  }
}
