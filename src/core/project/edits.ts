import { InputError, type Path } from '../problem'
import type { Change, Json, JsonObject, ProjectDocument } from './document'
import { childOf, isJsonObject, setOwn } from './json'

type Container = JsonObject | Json[]

export function valueAt(doc: Json | undefined, path: Path): Json | undefined {
  return path.reduce<Json | undefined>(childOf, doc)
}

export function setOrRemove(path: Path, value: Json | undefined): Change {
  return value === undefined ? { op: 'remove', path } : { op: 'set', path, value }
}

function misfit({ path }: Change): InputError {
  return new InputError(
    `The edit at "${path.join('.')}" does not fit the project as it is now. Try it again.`,
  )
}

/** A document under change. Each container on a changed path is copied once, however many changes pass it. */
class Draft {
  private readonly copies = new Set<Json | undefined>()

  constructor(public root: ProjectDocument) {}

  apply(change: Change): void {
    const key = change.path.at(-1)
    if (key === undefined) {
      if (change.op !== 'set' || !isJsonObject(change.value)) throw misfit(change)
      this.root = change.value
      return
    }
    if (change.op === 'remove' && valueAt(this.root, change.path) === undefined) return
    const parent = this.parentFor(change)
    if (Array.isArray(parent) && change.op === 'remove') parent.splice(Number(key), 1)
    else if (change.op === 'remove') Reflect.deleteProperty(parent, key)
    else if (change.op === 'set') setOwn(parent, key, change.value)
    else if (Array.isArray(parent)) parent.splice(Number(key), 0, change.value)
    else throw misfit(change)
  }

  private parentFor(change: Change): Container {
    const { path } = change
    if (typeof path[0] !== 'string') throw misfit(change)
    this.root = this.writable(this.root, path[0]) as JsonObject
    let parent: Container = this.root
    for (let depth = 1; depth < path.length; depth++) {
      const key = path[depth]
      const child = this.writable(childOf(parent, path[depth - 1]), key)
      const fits = Array.isArray(child)
        ? Number.isInteger(key) && Number(key) >= 0 && Number(key) <= child.length
        : typeof key === 'string'
      if (!fits) throw misfit(change)
      setOwn(parent, path[depth - 1], child)
      parent = child
    }
    return parent
  }

  private writable(value: Json | undefined, nextKey: string | number): Container {
    if (this.copies.has(value)) return value as Container
    const empty: Container = typeof nextKey === 'number' ? [] : {}
    const copy = Array.isArray(value) ? [...value] : isJsonObject(value) ? { ...value } : empty
    this.copies.add(copy)
    return copy
  }
}

/** Leaves `doc` as it is, and shares with it all that did not change. An empty path sets the whole document. */
export function applyChanges(doc: ProjectDocument, changes: readonly Change[]): ProjectDocument {
  const draft = new Draft(doc)
  for (const change of changes) draft.apply(change)
  return draft.root
}
