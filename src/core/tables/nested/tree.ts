/** Nested data of any format, as one kind of tree whose values know their places in the text. */
import { InputError } from '../../problem'
import type { Json, JsonObject } from '../../project/document'
import type { TextFile } from '../encoding'
import type { Splice } from '../table'

/** A text that nodes have their places in. */
export interface Origin {
  /** The file, from the game's root. */
  readonly path: string
  readonly file: TextFile
  /** Set for a default that the file leaves out. Once edited, its text goes in at `at`, after `lead`. */
  readonly leftOutOf?: { readonly origin: Origin; readonly at: number; readonly lead: string }
}

/** The text of a new value, in the manner of the old. Throws an `InputError` where the place cannot hold it. */
export type Spelling = (value: Json, old: string) => string

export interface Span {
  readonly origin: Origin
  readonly start: number
  readonly end: number
  /** None where the span cannot be replaced as a whole. */
  readonly spell?: Spelling
}

export interface ValueNode extends Span {
  readonly kind: 'value'
  readonly value: string | number | boolean | null
}

export interface ListNode extends Span {
  readonly kind: 'list'
  readonly items: readonly DataNode[]
}

export interface MapNode extends Span {
  readonly kind: 'map'
  readonly entries: ReadonlyMap<string, DataNode>
  /** What the engine calls it, apart from its own keys. */
  readonly label?: string
  /** The script that it is an instance of. */
  readonly type?: string
  /** Why a key that it lacks may have a value all the same. */
  readonly unknown?: string
  /** Adds keys that it lacks. */
  readonly add?: (entries: JsonObject, map: MapNode) => Splice
}

/** A reference. It is followed only when something behind it is asked for. */
export interface LinkNode {
  readonly kind: 'link'
  /** The name of the file or row that it leads to. None for a part of the same resource. */
  readonly label?: string
  target(): DataNode
}

/** Stands for a value that cannot be had: behind a broken reference, or a default that is not known. */
export interface FaultNode {
  readonly kind: 'fault'
  readonly cause: 'broken' | 'unknown'
  readonly message: string
}

export type SolidNode = ValueNode | ListNode | MapNode | FaultNode
export type DataNode = SolidNode | LinkNode

export const MAX_DEPTH = 64

export function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) throw new InputError(`It is nested over the limit of ${MAX_DEPTH} deep.`)
}

export function followed(node: DataNode): SolidNode {
  return node.kind === 'link' ? followed(node.target()) : node
}

export function broken(message: string): FaultNode {
  return { kind: 'fault', cause: 'broken', message }
}

export function plainValue(node: DataNode | undefined): ValueNode['value'] {
  return node?.kind === 'value' ? node.value : null
}

export function lineAt(text: string, offset: number): number {
  let line = 1
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++
  return line
}

export function syntaxError(format: string, text: string, offset: number, fault: string): InputError {
  if (text.includes('\r') && !text.includes('\n'))
    return new InputError('Its lines end in a carriage return alone. Save it with LF or CRLF line endings.')
  return new InputError(`Line ${lineAt(text, offset)} is not valid ${format}: ${fault.replace(/\.$/, '')}.`)
}

/** Two entries of one key would leave it open which the game reads. */
export function setOnce(entries: Map<string, DataNode>, key: string, node: DataNode, place: Span): void {
  if (entries.has(key))
    throw new InputError(
      `Line ${lineAt(place.origin.file.text, place.start)} has "${key}" twice. Delete one.`,
    )
  entries.set(key, node)
}

export function lineBreakOf({ file }: Origin): string {
  return /\r?\n/.exec(file.text)?.[0] ?? '\n'
}

/** Puts lines below the one that holds the offset `at`. */
export function linesBelow(origin: Origin, at: number, indent: string, lines: readonly string[]): Splice {
  const lineEnd = /\r?\n|$/g
  lineEnd.lastIndex = at
  const end = lineEnd.exec(origin.file.text)?.index ?? at
  return { start: end, end, text: lines.map((line) => lineBreakOf(origin) + indent + line).join('') }
}

/** The file's name, without its folder and its extension. */
export function stemOf(path: string): string {
  return path.replace(/^.*\//, '').replace(/(?<=.)\.[^.]*$/, '')
}
