/** CastleDB: JSON whose sheets say what their columns are. Choices and flags read as their names, and references lead to rows. */
import { InputError } from '../../problem'
import type { Json, JsonObject } from '../../project/document'
import { isJsonObject } from '../../project/json'
import { valueText } from '../cells/write-cell'
import { reach } from '../nested/path'
import { literal } from '../nested/spelling'
import {
  broken,
  lineAt,
  plainValue,
  type DataNode,
  type MapNode,
  type Origin,
  type ValueNode,
} from '../nested/tree'
import { addKeys, parseJsonTree } from './json'

const TYPES = {
  id: '0',
  text: '1',
  whole: '3',
  number: '4',
  choice: '5',
  reference: '6',
  list: '8',
  flags: '10',
  properties: '17',
}

interface CastleSheet {
  /** By name: the type's number, and what follows its colon. */
  readonly columns: ReadonlyMap<string, readonly [type: string, detail: string]>
  readonly lines: DataNode | undefined
}

const textAt = (node: DataNode, key: string): string => String(plainValue(reach(node, [key]).node) ?? '')
const itemsOf = (node: DataNode | undefined): readonly DataNode[] => (node?.kind === 'list' ? node.items : [])

/** A map of the sheets' rows, by the sheets' names. */
export function parseCastleTree(origin: Origin): DataNode {
  const sheets = new Map(
    itemsOf(reach(parseJsonTree(origin), ['sheets']).node).map((sheet): [string, CastleSheet] => {
      const columns = itemsOf(reach(sheet, ['columns']).node).map((column) => {
        const [type, ...detail] = textAt(column, 'typeStr').split(':')
        return [textAt(column, 'name'), [type, detail.join(':')]] as const
      })
      return [textAt(sheet, 'name'), { columns: new Map(columns), lines: reach(sheet, ['lines']).node }]
    }),
  )
  if (sheets.size === 0) throw new InputError('It is no CastleDB file: it has no sheets.')
  const rowsById = new Map<string, DataNode>()
  const columnOf = (sheet: string, key: string): readonly [type: string, detail: string] =>
    sheets.get(sheet)?.columns.get(key) ?? ['', '']

  function typedRows(node: DataNode, sheet: string): DataNode {
    if (node.kind === 'list') return { ...node, items: node.items.map((row) => typedRows(row, sheet)) }
    if (node.kind !== 'map') return node
    const entries = new Map<string, DataNode>()
    const row: MapNode = { ...node, entries, add: (added) => addKeys(storedRow(added, sheet), node) }
    for (const [key, cell] of node.entries) {
      const [type] = columnOf(sheet, key)
      if (type === TYPES.id) rowsById.set(`${sheet}\n${textAt(node, key)}`, row)
      if (cell.kind === 'value') entries.set(key, typedValue(cell, sheet, key))
      else
        entries.set(
          key,
          [TYPES.list, TYPES.properties].includes(type) ? typedRows(cell, `${sheet}@${key}`) : cell,
        )
    }
    return row
  }

  function typedValue(cell: ValueNode, sheet: string, key: string): DataNode {
    const [type, detail] = columnOf(sheet, key)
    const { value, start } = cell
    if (type === TYPES.reference && typeof value === 'string' && value !== '') {
      const missing = (): DataNode =>
        broken(
          `refers to "${value}" (line ${lineAt(origin.file.text, start)}), which the sheet ${detail} does not have`,
        )
      return { kind: 'link', label: value, target: () => rowsById.get(`${detail}\n${value}`) ?? missing() }
    }
    return {
      ...cell,
      value: typeof value === 'number' ? named(value, type, detail.split(',')) : value,
      spell: (next, old) => literal(stored(next, sheet, key), old),
    }
  }

  function storedRow(row: JsonObject, sheet: string): JsonObject {
    return Object.fromEntries(
      Object.entries(row).map(([key, value = null]) => [key, stored(value, sheet, key)]),
    )
  }

  /** A value as its column keeps it, whether or not the row has one yet. */
  function stored(value: Json, sheet: string, key: string): Json {
    const [type, detail] = columnOf(sheet, key)
    const names = detail.split(',')
    switch (type) {
      case TYPES.id:
      case TYPES.text:
        return value === null || typeof value === 'string' ? value : valueText(value, 'list')
      case TYPES.whole:
      case TYPES.number:
        if (typeof value !== 'number') throw new InputError('the game needs a number there')
        if (type === TYPES.whole && !Number.isInteger(value))
          throw new InputError('the game needs a whole number there')
        return value
      case TYPES.choice:
        return positionOf(valueText(value), names)
      case TYPES.flags:
        return [...new Set(valueText(value, 'list').match(/[^,\s][^,]*/g))].reduce(
          (bits, name) => bits | (1 << positionOf(name, names)),
          0,
        )
      case TYPES.reference:
        throw new InputError('it is a reference. Change it in the game’s own editor')
      case TYPES.properties:
        return isJsonObject(value) ? storedRow(value, `${sheet}@${key}`) : value
    }
    return value
  }

  const tables = [...sheets].flatMap(([name, { lines }]): [string, DataNode][] =>
    lines && !name.includes('@') ? [[name, typedRows(lines, name)]] : [],
  )
  return { kind: 'map', origin, start: 0, end: 0, entries: new Map(tables) }
}

function named(value: number, type: string, names: readonly string[]): ValueNode['value'] {
  if (type === TYPES.choice) return names[value] ?? value
  return type === TYPES.flags ? names.filter((_, bit) => value & (1 << bit)).join(', ') || null : value
}

function positionOf(name: string, names: readonly string[]): number {
  const position = names.findIndex((known) => known.toLowerCase() === name.toLowerCase())
  if (position < 0) throw new InputError(`the game knows only ${names.join(', ')} there`)
  return position
}
