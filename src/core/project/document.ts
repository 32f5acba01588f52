import type { Path } from '../problem'

export type Json = null | boolean | number | string | Json[] | JsonObject

export interface JsonObject {
  [key: string]: Json | undefined
}

/** `balance.json` as it was typed, bad values and unknown fields included. Edits, undo and saving act on it. */
export type ProjectDocument = JsonObject

export type Change =
  /** Makes the objects and lists on the way where they are missing. */
  | { readonly op: 'set'; readonly path: Path; readonly value: Json }
  /** The path ends in the position that the new entry takes in a list. */
  | { readonly op: 'insert'; readonly path: Path; readonly value: Json }
  /** Takes out a key, or an entry of a list. */
  | { readonly op: 'remove'; readonly path: Path }

/** One gesture, and so one undo step. Its changes apply in order. */
export interface Edit {
  /** As the menu shows it after "Undo": "Paste 12 cells". */
  readonly label: string
  readonly changes: readonly Change[]
}
