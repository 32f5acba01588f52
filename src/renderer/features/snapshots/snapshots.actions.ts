import { Camera } from '@lucide/vue'
import type { Action } from '../../plugins/types'
import { useProject } from '../../stores/project'
import { useSnapshots } from './store'

export default function snapshotActions(): Action[] {
  return [
    {
      id: 'takeSnapshot',
      title: 'Take a snapshot…',
      icon: Camera,
      disabled: useProject().readOnly,
      run: () => (useSnapshots().naming = true),
    },
  ]
}
