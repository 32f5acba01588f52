import type { Json, JsonObject } from '../project/document'
import type { ListName } from '../project/lists/names'
import type { Origin } from './origin'

/** A game's files, already parsed. */
export interface GameFiles {
  /** The data folder, as messages name it. */
  readonly folder: string
  /** By name within that folder. */
  readonly json: ReadonlyMap<string, Json>
  /** The text of the game's list of plugins. Null where the game came without it. */
  readonly plugins: string | null
}

/** Something of the game that battles leave out or only come close to. */
export interface Omission {
  readonly list: ListName | 'rules'
  readonly id: string | null
  readonly name: string
  readonly reason: string
}

/** A whole game as a project's rules and rows. */
export interface Translation {
  readonly engine: string
  readonly title: string
  readonly rules: JsonObject
  readonly lists: ReadonlyMap<ListName, readonly JsonObject[]>
  readonly origins: readonly Origin[]
  readonly unmodelled: readonly Omission[]
}
