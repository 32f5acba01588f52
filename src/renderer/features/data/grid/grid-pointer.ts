import type { Ref } from 'vue'
import { holdInside, type Position } from '../../../../core/editing/selection'
import type { GridModel } from './grid-model'
import { ROW_HEIGHT } from './types'

export interface GridPointer {
  /** Selects the cell under the pointer, and then whatever the drag reaches. */
  press(event: MouseEvent): void
  scrollTo(position: Position): void
}

export function useGridPointer(grid: GridModel, scroller: Readonly<Ref<HTMLElement | null>>): GridPointer {
  function cellOf(element: EventTarget | null): Position | null {
    const [, row, column] = /^cell-(\d+)-(\d+)$/.exec(element instanceof Element ? element.id : '') ?? []
    return row === undefined ? null : { row: Number(row), column: Number(column) }
  }

  /** Past the edge of the grid, a drag goes on by a cell at a time. */
  function draggedTo({ target, clientX, clientY }: MouseEvent, box: DOMRect): Position {
    const { row, column } = grid.selection.value.far
    const beyond = {
      row: row + Number(clientY > box.bottom) - Number(clientY < box.top + ROW_HEIGHT),
      column: column + Number(clientX > box.right) - Number(clientX < box.left),
    }
    return (
      cellOf(target) ?? holdInside(beyond, { rows: grid.lineCount.value, columns: grid.columns.value.length })
    )
  }

  function press(event: MouseEvent): void {
    const cell = cellOf(event.target)
    const box = scroller.value?.getBoundingClientRect()
    if (!cell || !box) return
    const wasSelected = (event.target as Element).ariaSelected === 'true'
    if (event.button === 0 || !wasSelected) grid.moveTo(cell, event.shiftKey)
    if (event.button !== 0) return
    const drag = new AbortController()
    addEventListener('mousemove', (move) => grid.moveTo(draggedTo(move, box), true), drag)
    addEventListener('mouseup', () => drag.abort(), drag)
  }

  function scrollTo({ row, column }: Position): void {
    const element = scroller.value
    const columns = grid.columns.value
    if (!element) return
    const top = row * ROW_HEIGHT
    element.scrollTop = Math.min(
      top,
      Math.max(element.scrollTop, top + 2 * ROW_HEIGHT - element.clientHeight),
    )
    const { left, width, frozen } = columns[column]
    if (frozen) return
    const pinned = columns.reduce((sum, other) => sum + (other.frozen === 'right' ? other.width : 0), 0)
    const least = left + width + pinned - element.clientWidth
    element.scrollLeft = Math.min(left - columns[0].width, Math.max(element.scrollLeft, least))
  }

  return { press, scrollTo }
}
