/** A cell by its place on screen, after sorting and filtering. */
export interface Position {
  readonly row: number
  readonly column: number
}

/** `active` is the cell that typing goes to; `far` is the corner that Shift and dragging move. */
export interface Selection {
  readonly active: Position
  readonly far: Position
}

/** Both ends are inside. */
export interface Bounds {
  readonly top: number
  readonly bottom: number
  readonly left: number
  readonly right: number
}

export interface GridSize {
  readonly rows: number
  readonly columns: number
  /** How many rows fit on screen. */
  readonly page: number
}

export function singleCell(position: Position): Selection {
  return { active: position, far: position }
}

export function boundsOf({ active, far }: Selection): Bounds {
  return {
    top: Math.min(active.row, far.row),
    bottom: Math.max(active.row, far.row),
    left: Math.min(active.column, far.column),
    right: Math.max(active.column, far.column),
  }
}

/**
 * The same rows, after each line has gone to the one that `lines` gives for it. Where they no longer form one
 * block, only the active cell stays selected, so that no other row is drawn in.
 */
export function carrySelection(selection: Selection, lines: readonly (number | undefined)[]): Selection {
  const { active, far } = selection
  const { top, bottom } = boundsOf(selection)
  const kept = lines
    .slice(top, bottom + 1)
    .filter((line) => line !== undefined)
    .sort((a, b) => a - b)
  const row = lines[active.row] ?? kept.at(0) ?? active.row
  const [first, last] = [kept[0], kept[kept.length - 1]]
  const isBlock = last - first + 1 === kept.length && (row === first || row === last)
  return { active: { ...active, row }, far: { ...far, row: isBlock ? first + last - row : row } }
}

export function holdInside({ row, column }: Position, size: Omit<GridSize, 'page'>): Position {
  return {
    row: Math.max(0, Math.min(row, size.rows - 1)),
    column: Math.max(0, Math.min(column, size.columns - 1)),
  }
}

/** Where a navigation key leads; null for any other key. `toEdge` is Ctrl or Cmd. */
export function stepFrom(from: Position, key: string, toEdge: boolean, size: GridSize): Position | null {
  const reach = toEdge ? Infinity : 1
  const steps = new Map<string, readonly [rows: number, columns: number]>([
    ['ArrowUp', [-reach, 0]],
    ['ArrowDown', [reach, 0]],
    ['ArrowLeft', [0, -reach]],
    ['ArrowRight', [0, reach]],
    ['PageUp', [-size.page, 0]],
    ['PageDown', [size.page, 0]],
    ['Home', [toEdge ? -Infinity : 0, -Infinity]],
    ['End', [toEdge ? Infinity : 0, Infinity]],
  ])
  const step = steps.get(key)
  return step ? holdInside({ row: from.row + step[0], column: from.column + step[1] }, size) : null
}
