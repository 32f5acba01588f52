/** Selections hold ids, and follow a row when it is given another. */
import { watch } from 'vue'
import { boardOf, DEFAULT_BOARD } from '../../core/boards/boards'
import type { BoardId } from '../../core/boards/cell'
import { isRowStep, type Address } from '../../core/compare/address'
import type { ProjectDocument } from '../../core/project/document'
import { useProject } from '../stores/project'
import { indexAlike, renamedId, rowsById } from '../stores/row-index'

/** The id that a row has now, given the one that it had before the last change. */
export type IdNow = (list: string, id: string) => string

function idAfter(before: ProjectDocument, after: ProjectDocument, list: string, id: string): string {
  if (indexAlike(before, after, list)) return id
  const [was, now] = [rowsById(before, list), rowsById(after, list)]
  const row = was.get(id)
  if (!row || now.has(id)) return id
  const heir = [...now.values()].find(
    (other) => !was.has(other.id) && (other.formerIds.includes(id) || row.formerIds.includes(other.id)),
  )
  return heir?.id ?? renamedId(was, now, id)
}

/** Calls `follow` after every change of the open project, before anything is drawn from it. */
export function useRenames(follow: (idNow: IdNow) => void): void {
  const project = useProject()
  watch(
    () => project.current,
    (after, before) => {
      if (!after || after.session !== before?.session || after.document === before.document) return
      follow((list, id) => idAfter(before.document, after.document, list, id))
    },
    { flush: 'sync' },
  )
}

/** The same object where neither side was renamed. */
export function withIdsNow<Held extends { board?: BoardId; row?: string | null; column?: string | null }>(
  held: Held,
  idNow: IdNow,
): Held {
  const { rows, columns } = boardOf(held.board ?? DEFAULT_BOARD)
  const row = held.row && idNow(rows, held.row)
  const column = held.column && idNow(columns, held.column)
  if (row === held.row && column === held.column) return held
  return { ...held, ...(row && { row }), ...(column && { column }) }
}

export function addressNow(address: Address, idNow: IdNow): Address {
  const [list, row] = [address[0] as string, address.at(1)]
  return isRowStep(row) ? address.with(1, { ...row, id: idNow(list, row.id) }) : address
}
