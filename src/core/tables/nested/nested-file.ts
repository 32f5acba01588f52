/** A file of nested data, or a folder of such files, as a table file. */
import { memoize } from '../../memo'
import { InputError, unlessFaulty } from '../../problem'
import { firstFew } from '../../wording/lists'
import type { TextFile } from '../encoding'
import { nestedExtension, type NestedExtension } from '../formats/names'
import { PARSERS } from '../formats/parsers'
import { checkRowCount } from '../limits'
import type { SheetEdits, TableFile } from '../table'
import { editedFiles, splicesOf, type TreeEdit } from './edits'
import { findTables, plainKeys } from './find-tables'
import { Shelf, type GameFolder } from './game-folder'
import { tableSplice } from './json-rows'
import { followed, stemOf, type DataNode, type ListNode, type MapNode } from './tree'
import { TreeTable, type TreeRow } from './tree-table'

/** What engines keep beside each file, which is not worth a word. */
const COMPANION = /\.(?:meta|import|uid)$/i
const ENGINE_FORMATS: readonly NestedExtension[] = ['tres', 'asset']

export function openNested(
  file: TextFile,
  format: NestedExtension,
  game: GameFolder,
  encoding?: string,
): TableFile {
  const origin = { path: game.chosen, file }
  const root = new Shelf(game, encoding).parse(origin, PARSERS[format])
  const nodes = findTables(root)
  const isJson = format.startsWith('json')
  const isOneRow =
    root.kind === 'map' &&
    (ENGINE_FORMATS.includes(format) || (!nodes.has('') && !isJson && plainKeys(root).length > 1))
  if (nodes.size === 0 && !isOneRow) {
    throw new InputError(
      'There is no table in it. Give a list of objects, such as [{ "name": "Wolf", "hp": 55 }], or import its folder.',
    )
  }

  const tables = new Map<string, TreeTable>()
  const tableOf = (name: string): TreeTable =>
    memoize(tables, name, () => {
      if (isOneRow && name === '')
        return new TreeTable('', [{ number: 1, node: root, label: root.label || stemOf(origin.path) }])
      const node = nodes.get(name)
      if (!node) throw new InputError(`There is no table "${name}".`)
      const isGrid =
        node.kind === 'list' && node.items.every((row) => row.kind === 'list' || row.kind === 'value')
      return new TreeTable(name, rowsOf(node, isGrid), [], isGrid)
    })

  return {
    format: 'nested',
    sheetNames: [...new Set([...(isOneRow ? [''] : []), ...nodes.keys()])],
    hasFixedRows: !isJson,
    sheet: (name) => tableOf(name).sheet(),
    patch(name, edits) {
      const [node, changes] = [nodes.get(name), editsOf(tableOf(name), edits)]
      if (!node || edits.addedRows.length + edits.removedRows.size === 0) {
        const files = editedFiles(changes)
        return { bytes: files.get(origin.path) ?? file.splice([]), files }
      }
      const bytes = file.splice([
        tableSplice(node, tableOf(name), edits, splicesOf(changes).get(origin) ?? []),
      ])
      return { bytes, files: new Map([[origin.path, bytes]]) }
    },
  }
}

function rowsOf(table: ListNode | MapNode, isGrid: boolean): TreeRow[] {
  const entries =
    table.kind === 'map' ? [...table.entries] : table.items.map((item) => [undefined, item] as const)
  checkRowCount(entries.length)
  return entries.flatMap(([key, entry]: readonly [string | undefined, DataNode], index): TreeRow | [] => {
    const node = followed(entry)
    if (node.kind === 'fault') return { number: index + 1, node, label: '' }
    if (node.kind !== (isGrid ? 'list' : 'map')) return []
    const label = entry.kind === 'link' && node.kind === 'map' ? node.label || entry.label : undefined
    return { number: index + 1, node, key, label }
  })
}

/** One row for each file, those in subfolders included. A damaged file is refused, as its row would seem deleted. */
export function openFolder(game: GameFolder, encoding?: string): TableFile {
  const shelf = new Shelf(game, encoding)
  const paths = game.list(game.chosen).filter((path) => !COMPANION.test(path))
  checkRowCount(paths.filter(nestedExtension).length)
  const rows: TreeRow[] = []
  const skipped: string[] = []
  const seen = new Set<string>()
  for (const path of paths) {
    const file = game.chosen === '' ? path : path.slice(game.chosen.length + 1)
    const format = nestedExtension(path)
    const skip = (reason: string): number => skipped.push(`${file} (${reason})`)
    if (!format) skip('no data file')
    const real = format && unlessFaulty(() => game.locate(path), skip)
    if (!format || !real || seen.has(real)) continue
    seen.add(real)
    // Unity keeps lighting and terrain in binary, even where all else is text.
    if (format === 'asset' && game.read(real).at(0) === 0) {
      skip('not saved as text')
      continue
    }
    const node = followed(shelf.open(real, PARSERS[format]))
    if (node.kind === 'map')
      rows.push({ number: rows.length + 1, node, file, label: node.label || stemOf(path) })
    else skip('no single row: import it by itself')
  }
  if (rows.length === 0)
    throw new InputError(
      `No file in it is a row.${skipped.length > 0 ? ` Skipped: ${firstFew(skipped)}.` : ''}`,
    )
  const table = new TreeTable('', rows, skipped.length > 0 ? [`Skipped: ${firstFew(skipped)}.`] : [])
  return {
    format: 'nested',
    sheetNames: [''],
    hasFixedRows: true,
    sheet: () => table.sheet(),
    patch: (_, edits) => ({ bytes: new Uint8Array(), files: editedFiles(editsOf(table, edits)) }),
  }
}

function editsOf(table: TreeTable, { cells, extent: { keys } }: SheetEdits): TreeEdit[] {
  return [...cells].flatMap(([row, own]) =>
    [...own].flatMap(([column, { value }]) => table.edits(row, keys?.[column] ?? String(column), value)),
  )
}
