/** Which battles an edit to a row can reach. */
import type { SideList } from '../../combat/setup/contender'
import { memoize } from '../../memo'
import type { Project } from '../../project/resolved'
import type { Item } from '../board'
import { broughtBy } from '../brought'
import { cellId, type Cell } from '../cell'

/** Lists whose rows matter only to the battles that they take part in. */
const LOCAL = ['parties', 'encounters', 'gauntlets', 'heroes', 'enemies', 'skills']
const byCell = new WeakMap<Project, Map<string, Item[]>>()

export function mayReach(
  project: Project,
  { list, id }: Item,
  cell: Cell,
  rows: SideList,
  columns: SideList,
): boolean {
  if (!LOCAL.includes(list)) return true
  const items = memoize(
    memoize(byCell, project, () => new Map<string, Item[]>()),
    cellId(cell),
    () =>
      broughtBy(project, cell.tier, [
        [rows, [cell.row]],
        [columns, [cell.column]],
      ]),
  )
  return items.some((item) => item.list === list && item.id === id)
}
