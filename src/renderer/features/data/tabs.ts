import { isPartyGame, usesList } from '../../../core/editing/in-use'
import { SHEET_LISTS, type SheetList } from '../../../core/editing/sheet'
import type { ProjectDocument } from '../../../core/project/document'
import { valueAt } from '../../../core/project/edits'
import { LISTS } from '../../../core/project/lists'
import type { ListGroup } from '../../../core/project/lists/definition'
import { TYPE_CHART } from '../../../core/rules-editing/type-chart'
import type { Pickable } from '../../components/types'

export type DataTab = SheetList | 'types' | 'game'

export interface TabOffer extends Pickable {
  readonly id: DataTab
  readonly group: ListGroup
  isUsed(doc: ProjectDocument): boolean
}

export const DATA_TABS: readonly TabOffer[] = [
  ...SHEET_LISTS.map((list): TabOffer => {
    const { label, help, grid } = LISTS[list]
    return {
      id: list,
      name: label,
      description: help,
      group: grid!.group,
      isUsed: (doc) => usesList(doc, list),
    }
  }),
  {
    id: 'types',
    name: 'Type chart',
    description: 'Which damage types are strong or weak against which tags.',
    group: 'The game',
    isUsed: (doc) => valueAt(doc, TYPE_CHART) !== undefined,
  },
  { id: 'game', name: 'Game', group: 'The game', isUsed: () => true },
]

export function firstTab(doc: ProjectDocument): DataTab {
  return isPartyGame(doc) ? 'heroes' : 'weapons'
}
