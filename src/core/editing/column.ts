import type { Path } from '../problem'
import type { Json } from '../project/document'
import { fieldAt, type FieldDescriptor, type FieldKind } from '../project/fields'

/** How a value is written as text. */
export type CellKind =
  | 'id'
  | 'text'
  /** A number or a formula. */
  | 'number'
  /** The same, but the engine rounds it down. */
  | 'whole'
  /** The same, shown as a percentage. */
  | 'share'
  | 'damage'
  /** A tier's number, or `all`. */
  | 'tier'
  | 'flag'
  /** A way to aim, or `best: formula` or `weight: formula`. */
  | 'aim'
  /** Ids or tags, written `a, b`. */
  | 'names'
  /** Numbers or formulas, written `1, 50%`. */
  | 'numbers'
  /** A number for each name, written `fire: 0.5, cold: 1`. */
  | 'amounts'
  /** Rows of its own, such as moves, which the inspector edits. */
  | 'rows'

/** One editable field of a row. */
export interface Column {
  /** Unique among its list's columns: `damage`, `stats.weight`. */
  readonly key: string
  readonly label: string
  readonly help: string
  readonly kind: CellKind
  /** From the row to the value. */
  readonly path: Path
  /** What the engine uses while the cell is empty. */
  readonly fallback?: Json
}

const CELL_KINDS: Partial<Record<FieldKind, CellKind>> = {
  id: 'id',
  text: 'text',
  longText: 'text',
  choice: 'text',
  aim: 'aim',
  formulaMap: 'amounts',
  damage: 'damage',
  tier: 'tier',
  boolean: 'flag',
  names: 'names',
  numbers: 'numbers',
  numberMap: 'amounts',
  rows: 'rows',
}

function numberKind({ whole, share }: FieldDescriptor): CellKind {
  return whole ? 'whole' : share ? 'share' : 'number'
}

export function columnOf(field: FieldDescriptor): Column {
  const { key, label, help } = field
  return {
    key,
    label,
    help,
    kind: CELL_KINDS[field.kind] ?? numberKind(field),
    path: [key],
    fallback: field.default,
  }
}

/** The kind of the value at a path, which may lead to a field or to one entry of it. */
export function kindAt(path: Path): CellKind {
  const field = fieldAt(path)
  if (!field) return 'text'
  if (field.kind === 'damageMap') return 'damage'
  if (CELL_KINDS[field.kind] === 'amounts' && path.at(-2) === field.key) return numberKind(field)
  if (path.at(-1) === field.key) return columnOf(field).kind
  return field.kind === 'names' ? 'text' : numberKind(field)
}

export function holdsNumber(kind: CellKind): boolean {
  return kind === 'number' || kind === 'whole' || kind === 'share' || kind === 'damage'
}
