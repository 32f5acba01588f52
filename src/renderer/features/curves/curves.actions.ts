import { Layers } from '@lucide/vue'
import type { Action } from '../../plugins/types'
import { useProject } from '../../stores/project'
import { useFamilyDialog } from './store'

export default function curvesActions(): Action[] {
  return [
    {
      id: 'newFamily',
      title: 'New item family',
      icon: Layers,
      disabled: useProject().readOnly,
      run: () => (useFamilyDialog().open = true),
    },
  ]
}
