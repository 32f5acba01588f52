import { Compass } from '@lucide/vue'
import type { Action } from '../../plugins/types'
import { useGuide } from './store'

export default function guideActions(): Action[] {
  return [
    {
      id: 'tour',
      title: 'Take the tour: from a finding to a fix',
      icon: Compass,
      run: () => (useGuide().step = 0),
    },
  ]
}
