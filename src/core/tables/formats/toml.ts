import { ParseError, parseTOML, type AST } from 'toml-eslint-parser'
import { InputError } from '../../problem'
import type { Json, JsonObject } from '../../project/document'
import { isJsonObject } from '../../project/json'
import { checkMarkupSize, checkRowCount } from '../limits'
import { literal, refuseEmpty } from '../nested/spelling'
import { checkDepth, linesBelow, syntaxError, type DataNode, type MapNode, type Origin } from '../nested/tree'
import type { Splice } from '../table'

/** A table or a list of tables, which later lines may still add to. */
type Growing = DataNode & { entries?: Map<string, DataNode>; items?: DataNode[]; add?: MapNode['add'] }

export function parseTomlTree(origin: Origin): DataNode {
  const { text } = origin.file
  checkMarkupSize(text, 'TOML')
  const newMap = (start: number): Growing => ({ kind: 'map', origin, start, end: start, entries: new Map() })

  /** The parser has checked that no key is given twice, or used both for a value and for a table. */
  function descend(from: Growing, keys: readonly (string | number)[], start: number): Growing {
    checkDepth(keys.length)
    return keys.reduce((parent: Growing, key, index) => {
      const known = (typeof key === 'number' ? parent.items?.[key] : parent.entries?.get(key)) as
        Growing | undefined
      if (known) return known
      const isList = typeof keys[index + 1] === 'number'
      const child: Growing = isList ? { kind: 'list', origin, start, end: start, items: [] } : newMap(start)
      if (typeof key === 'number') checkRowCount(parent.items?.push(child) ?? 0)
      else parent.entries?.set(key, child)
      return child
    }, from)
  }

  function fill(table: Growing, pairs: readonly AST.TOMLKeyValue[], depth: number): Growing {
    for (const { key, value, range } of pairs) {
      const keys = key.keys.map((part) => (part.type === 'TOMLBare' ? part.name : part.value))
      descend(table, keys.slice(0, -1), range[0]).entries?.set(
        keys[keys.length - 1],
        convert(value, depth + 1),
      )
    }
    return table
  }

  function convert(node: AST.TOMLContentNode, depth: number): DataNode {
    checkDepth(depth)
    const [start, end] = node.range
    if (node.type === 'TOMLInlineTable') return fill(newMap(start), node.body, depth)
    const span = { origin, start, end, spell }
    if (node.type === 'TOMLArray')
      return { kind: 'list', ...span, items: node.elements.map((item) => convert(item, depth + 1)) }
    return { kind: 'value', ...span, value: node.value instanceof Date ? text.slice(start, end) : node.value }
  }

  const [{ body }] = parsed(text).body
  const pairs = body.filter((part) => part.type === 'TOMLKeyValue')
  const root = fill(newMap(0), pairs, 1)
  if (pairs.length > 0) root.add = addingAfter(pairs[pairs.length - 1].range)
  for (const { resolvedKey, range, body: own } of body.filter((part) => part.type === 'TOMLTable')) {
    const table = fill(descend(root, resolvedKey, range[0]), own, resolvedKey.length)
    table.add = addingAfter(own.at(-1)?.range ?? range)
  }
  return root
}

function parsed(text: string): AST.TOMLProgram {
  try {
    return parseTOML(text, { tomlVersion: 'latest' })
  } catch (error) {
    if (error instanceof RangeError) checkDepth(Infinity)
    throw error instanceof ParseError ? syntaxError('TOML', text, error.index, error.message) : error
  }
}

function spell(value: Json, old: string): string {
  refuseEmpty(value)
  if ([value].flat().some(isJsonObject))
    throw new InputError('only numbers, text and lists are written to TOML')
  const staysLiteral = typeof value === 'string' && /^'(?!')/.test(old) && !/['\p{Cc}]/u.test(value)
  return staysLiteral ? `'${value}'` : literal(value, old)
}

/** New keys go on lines of their own, below the one that holds this range. */
function addingAfter([start, end]: AST.Range): MapNode['add'] {
  return (entries, { origin }): Splice => {
    const { text } = origin.file
    const indent = /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', start) + 1, start))?.[0] ?? ''
    return linesBelow(origin, end, indent, lines(entries))
  }
}

function lines(entries: JsonObject): string[] {
  return Object.entries(entries).flatMap(([key, value = null]) => {
    const name = /^[\w-]+$/.test(key) ? key : JSON.stringify(key)
    return isJsonObject(value)
      ? lines(value).map((line) => `${name}.${line}`)
      : `${name} = ${spell(value, '')}`
  })
}
