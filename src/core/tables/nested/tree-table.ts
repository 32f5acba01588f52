/** Rows of a tree as a sheet, in which each column is a path. */
import { memoize } from '../../memo'
import { InputError } from '../../problem'
import type { Json } from '../../project/document'
import { checkColumnCount, checkSheetSize } from '../limits'
import { isEmpty, NAMED_BY_FILE, type Cell, type NestedSheet, type Sheet, type SheetRow } from '../table'
import { cellSlots, writtenSlots } from './slots'
import type { TreeEdit } from './edits'
import { areMoves, asMoves } from './moves'
import { surveyPaths, type Survey } from './offers'
import { parsePath, reach, type Reached, type Step } from './path'
import { followed, type DataNode, type SolidNode } from './tree'
import { assigning, cellReader } from './values'

export interface TreeRow {
  /** From 1. */
  readonly number: number
  readonly node: SolidNode
  /** The key that it is stored under. */
  readonly key?: string
  /** What its file or the engine calls it. */
  readonly label?: string
  /** Its file, from the folder that is the table. */
  readonly file?: string
}

/** A column's paths, as `resist.fire` may be one key in one row and two in the next; or what it says of the row itself. */
type Column = readonly (readonly Step[])[] | 'key' | 'label'

export class TreeTable {
  private readonly columns = new Map<string, Column>()
  private readonly cells = new Map<string, readonly (Cell | undefined)[]>()
  private readonly byNumber: ReadonlyMap<number, TreeRow>
  private readonly read = cellReader()
  private readonly ownKeys: readonly string[]
  private survey?: Survey

  constructor(
    private readonly name: string,
    private readonly rows: readonly TreeRow[],
    private readonly notes: readonly string[] = [],
    /** The rows are lists, and the header is one of them. */
    private readonly isGrid: boolean = false,
  ) {
    this.byNumber = new Map(rows.map((row) => [row.number, row]))
    const found = new Map<string, (readonly Step[])[]>()
    for (const { node, number } of rows) {
      const own = new Set<string>()
      for (const steps of nearPaths(node)) {
        const header = steps.join('.')
        if (own.has(header)) throw new InputError(`Row ${number} has "${header}" twice. Delete one.`)
        own.add(header)
        const known = memoize(found, header, () => [])
        if (!known.some(({ length }) => length === steps.length)) known.push(steps)
        checkColumnCount(found.size)
      }
    }
    if (rows.some(({ key }) => key !== undefined))
      this.columns.set(found.has('id') ? 'stored under' : 'id', 'key')
    for (const [header, paths] of found) this.columns.set(header, paths)
    if (rows.some(({ label }) => label !== undefined)) this.columns.set(NAMED_BY_FILE, 'label')
    this.ownKeys = [...this.columns.keys()]
  }

  sheet(keys: readonly string[] = this.ownKeys): Sheet {
    checkSheetSize(this.rows.length, this.rows.length * keys.length)
    const columns = keys.map((key) => this.cellsOf(key))
    const rows = this.rows
      .map(({ number, file }, index): SheetRow => ({
        number,
        file,
        cells: columns.map((cells) => cells[index]),
      }))
      .filter(({ cells }) => !cells.every(isEmpty))
    return this.isGrid
      ? { name: this.name, rows }
      : { name: this.name, rows, keys, nested: this.nested(keys) }
  }

  /** Throws an `InputError` that says why the value cannot go there. */
  edits(row: number, key: string, value: Json): TreeEdit[] {
    return assigning(this.place(row, key, areMoves(value)), value)
  }

  /** The rows that have a value in a column, each with its path to it. */
  holdersOf(key: string): { row: DataNode; steps: readonly Step[] }[] {
    const column = this.columnOf(key)
    const paths = typeof column === 'string' ? [] : column
    return this.rows.flatMap(({ node: row }) =>
      paths.flatMap((steps) => (reach(row, steps).node ? { row, steps } : [])),
    )
  }

  private nested(keys: readonly string[]): NestedSheet {
    const survey = (): Survey => (this.survey ??= surveyPaths(this.rows.map(({ node }) => node)))
    return {
      notes: this.notes,
      offers: () => survey().offers,
      brokenReferences: () => survey().faults,
      withPaths: (paths) => {
        const held = paths.filter((path) => parsePath(path) && this.cellsOf(path).some(Boolean))
        return this.sheet([...new Set([...keys, ...held])])
      },
      movesAt: (row, column) => {
        const { node } = this.place(row, keys[column], true)
        const cell = node && this.read(node)
        return cell && cell.text !== '[]'
          ? { ...cell, refers: node !== this.place(row, keys[column]).node }
          : undefined
      },
      slotsAt: (row, column, isMoves) =>
        typeof this.columnOf(keys[column]) === 'string'
          ? []
          : cellSlots(this.place(row, keys[column], isMoves)),
      writing: (row, column, value) => writtenSlots(this.edits(row, keys[column], value)),
    }
  }

  private columnOf(key: string): Column {
    return memoize(this.columns, key, () => [parsePath(key) ?? [key]])
  }

  private place(number: number, key: string, isMoves: boolean = false): Reached {
    const [row, column] = [this.byNumber.get(number), this.columnOf(key)]
    if (!row || typeof column === 'string')
      throw new InputError('it is the row’s name in the game. Rename it there')
    const places = column.map((steps) => reach(row.node, steps))
    const place = places.find(({ node }) => node) ?? places[0]
    return isMoves && place.node ? { ...place, node: asMoves(place.node) } : place
  }

  private cellsOf(key: string): readonly (Cell | undefined)[] {
    return memoize(this.cells, key, () => {
      const column = this.columnOf(key)
      if (typeof column === 'string')
        return this.rows.map(({ node, [column]: text }) => {
          if (node.kind === 'fault') return this.read(node)
          return text === undefined ? undefined : { type: 'text', text }
        })
      const places = this.rows.map(({ number }) => this.place(number, key))
      // With its script out of reach, only other resources of that script show that one lacks a property.
      const types = new Set(
        places.flatMap(({ node, parent }) => (node && parent.kind === 'map' ? [parent.type] : [])),
      )
      return places.map(({ node, parent, rest }) => {
        if (node) return this.read(node)
        const isLeftOut = parent.kind === 'map' && parent.unknown && rest.length === 1
        if (!isLeftOut || (types.size > 0 && !types.has(parent.type))) return undefined
        return this.read({
          kind: 'fault',
          cause: 'unknown',
          message: `is unknown: the file leaves it out, and ${parent.unknown}`,
        })
      })
    })
  }
}

/** A row's own keys, and those of an object inside it, such as `resist.fire`. Other files are not looked into. */
function nearPaths(row: SolidNode): Step[][] {
  if (row.kind === 'list') return row.items.map((_, index) => [index])
  const inside = (node: DataNode): DataNode =>
    node.kind === 'link' && node.label === undefined ? followed(node) : node
  return [...(row.kind === 'map' ? row.entries : [])].flatMap(([key, node]) => {
    const value = inside(node)
    if (value.kind !== 'map') return isBlank(value) ? [] : [[key]]
    return [...value.entries].flatMap(([inner, leaf]) => (isBlank(inside(leaf)) ? [] : [[key, inner]]))
  })
}

/** A picture, a colour or the like: nothing to read, and no place to write. */
function isBlank(node: DataNode): boolean {
  return node.kind === 'value' && node.value === null && !node.spell
}
