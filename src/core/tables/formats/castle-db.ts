/** CastleDB: JSON whose sheets say what their columns are. Choices read as their names, and references lead to rows. */
import { InputError } from '../../problem'
import { reach } from '../nested/path'
import { keepingType, literal } from '../nested/spelling'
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

const TYPES = { id: '0', whole: '3', number: '4', choice: '5', reference: '6', list: '8', properties: '17' }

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

  function typedRows(node: DataNode, sheet: string): DataNode {
    if (node.kind === 'list') return { ...node, items: node.items.map((row) => typedRows(row, sheet)) }
    if (node.kind !== 'map') return node
    const columns = sheets.get(sheet)?.columns
    const entries = new Map<string, DataNode>()
    const row: MapNode = { ...node, entries, add: (added) => addKeys(added, node) }
    for (const [key, cell] of node.entries) {
      const [type, detail] = columns?.get(key) ?? ['', '']
      if (type === TYPES.id) rowsById.set(`${sheet}\n${textAt(node, key)}`, row)
      if (cell.kind === 'value') entries.set(key, typedValue(cell, type, detail))
      else
        entries.set(
          key,
          [TYPES.list, TYPES.properties].includes(type) ? typedRows(cell, `${sheet}@${key}`) : cell,
        )
    }
    return row
  }

  function typedValue(cell: ValueNode, type: string, detail: string): DataNode {
    const { value, start } = cell
    if (type === TYPES.reference && typeof value === 'string' && value !== '') {
      const missing = (): DataNode =>
        broken(
          `refers to "${value}" (line ${lineAt(origin.file.text, start)}), which the sheet ${detail} does not have`,
        )
      return { kind: 'link', label: value, target: () => rowsById.get(`${detail}\n${value}`) ?? missing() }
    }
    if (type === TYPES.choice && typeof value === 'number') return choice(cell, detail.split(','), value)
    if (type === TYPES.whole) return { ...cell, spell: wholeNumber }
    return type === TYPES.number ? { ...cell, spell: keepingType(literal) } : cell
  }

  const tables = [...sheets].flatMap(([name, { lines }]): [string, DataNode][] =>
    lines && !name.includes('@') ? [[name, typedRows(lines, name)]] : [],
  )
  return { kind: 'map', origin, start: 0, end: 0, entries: new Map(tables) }
}

const wholeNumber = keepingType((value, old) => {
  if (!Number.isInteger(value)) throw new InputError('the game needs a whole number there')
  return literal(value, old)
})

function choice(cell: ValueNode, names: readonly string[], position: number): ValueNode {
  return {
    ...cell,
    value: names[position] ?? position,
    spell(value) {
      const chosen = names.findIndex(
        (name) => typeof value === 'string' && name.toLowerCase() === value.toLowerCase(),
      )
      if (chosen < 0) throw new InputError(`the game knows only ${names.join(', ')} there`)
      return String(chosen)
    },
  }
}
