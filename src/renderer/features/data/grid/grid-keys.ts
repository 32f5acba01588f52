import { stepFrom } from '../../../../core/editing/selection'
import type { GridCommands } from './grid-commands'
import type { GridModel } from './grid-model'

export interface GridKeys {
  /** A key pressed on the grid while no cell is being edited. */
  press(event: KeyboardEvent): void
  /** Moves on from the active cell as Enter, Tab or an arrow would. False where Tab should leave the grid. */
  advance(event: KeyboardEvent): boolean
}

export function useGridKeys(
  grid: GridModel,
  commands: GridCommands,
  host: { page(): number; edit(typed: string | null): void },
): GridKeys {
  /** Enter after a run of Tabs goes back to the column where the run began. */
  let run: { row: number; column: number } | null = null

  function step(key: string, toEdge: boolean, extend: boolean): boolean {
    const { active, far } = grid.selection.value
    const rows = toEdge || extend ? Math.max(1, grid.rowView.order.value.length) : grid.lineCount.value
    const size = { rows, columns: grid.columns.value.length, page: host.page() }
    const target = stepFrom(extend ? far : active, key, toEdge, size)
    if (target) grid.moveTo(target, extend)
    return target !== null
  }

  function advance({ key, shiftKey }: KeyboardEvent): boolean {
    const { row, column } = grid.wanted.value.active
    if (key === 'Tab') {
      const next = grid.selection.value.active.column + (shiftKey ? -1 : 1)
      if (next < 0 || next >= grid.columns.value.length) return false
      if (run?.row !== row) run = { row, column }
      grid.moveTo({ row, column: next })
    } else if (key === 'Enter') {
      grid.moveTo({
        row: Math.max(0, row + (shiftKey ? -1 : 1)),
        column: run?.row === row ? run.column : column,
      })
      run = null
    } else step(key, false, false)
    return true
  }

  function selectAll(rows: boolean, columns: boolean): void {
    grid.select({
      ...grid.bounds.value,
      ...(rows && { top: 0, bottom: Math.max(0, grid.rowView.order.value.length - 1) }),
      ...(columns && { left: 0, right: grid.columns.value.length - 1 }),
    })
  }

  const shortcuts = new Map<string, () => unknown>([
    ['enter', () => host.edit(null)],
    ['f2', () => host.edit(null)],
    ['escape', () => grid.moveTo(grid.selection.value.active)],
    ['delete', commands.clear],
    ['backspace', commands.clear],
    ['mod+a', () => selectAll(true, true)],
    ['mod+ ', () => selectAll(true, false)],
    ['shift+ ', () => selectAll(false, true)],
    ['mod+d', commands.fillDown],
    ['mod+shift+d', commands.duplicate],
    ['mod+enter', commands.add],
    ['mod+delete', commands.remove],
    ['mod+backspace', commands.remove],
  ])

  function handle(event: KeyboardEvent): boolean {
    const { key, shiftKey } = event
    // AltGr, which types such characters as @ on many keyboards, arrives as Ctrl and Alt together.
    const mod = (event.ctrlKey && !event.altKey) || event.metaKey
    const shortcut = shortcuts.get(`${mod ? 'mod+' : ''}${shiftKey ? 'shift+' : ''}${key.toLowerCase()}`)
    if (shortcut) shortcut()
    else if (key === 'Tab') return advance(event)
    else if ([...key].length === 1 && !mod) host.edit(key)
    else return step(key, mod, shiftKey)
    return true
  }

  return {
    advance,
    press(event) {
      if (event.key === 'Process' || event.key === 'Dead') host.edit('')
      else if (handle(event)) event.preventDefault()
    },
  }
}
