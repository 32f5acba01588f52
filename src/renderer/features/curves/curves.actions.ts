import { Layers } from '@lucide/vue'
import type { Action } from '../../plugins/types'
import { useDialogs } from '../../stores/dialogs'
import { useProject } from '../../stores/project'

export default function curvesActions(): Action[] {
  return [
    {
      id: 'newFamily',
      title: 'New item family',
      icon: Layers,
      disabled: useProject().readOnly,
      run: () => (useDialogs().current = 'family'),
    },
  ]
}
