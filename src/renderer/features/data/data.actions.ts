import { Settings2, Table2, TriangleAlert } from '@lucide/vue'
import { SHEET_LISTS } from '../../../core/editing/sheet'
import { LISTS } from '../../../core/project/fields'
import { TYPE_CHART } from '../../../core/rules-editing/type-chart'
import { useEditors } from './store'
import type { Action } from '../../plugins/types'
import { useView } from '../../stores/view'

export default function dataActions(): Action[] {
  const view = useView()
  return [
    {
      id: 'problems',
      title: 'Show problems',
      icon: TriangleAlert,
      shortcut: 'Mod+Shift+M',
      run(): void {
        useEditors().side = 'problems'
        view.screen = 'data'
      },
    },
    ...SHEET_LISTS.map((list) => ({
      id: `edit:${list}`,
      title: `Edit ${LISTS[list].label.toLowerCase()}`,
      icon: Table2,
      run: (): void => view.reveal([list]),
    })),
    {
      id: 'edit:types',
      title: 'Edit the type chart',
      icon: Table2,
      run: (): void => view.reveal(TYPE_CHART),
    },
    {
      id: 'edit:game',
      title: 'Edit the name, verdict thresholds and progression',
      icon: Settings2,
      run: (): void => view.reveal(['name']),
    },
  ]
}
