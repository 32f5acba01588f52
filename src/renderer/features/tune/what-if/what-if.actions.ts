import { ChartBarDecreasing } from '@lucide/vue'
import type { Action } from '../../../plugins/types'
import { useView } from '../../../stores/view'
import { useWhatIf } from './store'

export default function whatIfActions(): Action[] {
  return [
    {
      id: 'rankNumbers',
      title: 'What if: which numbers matter most',
      icon: ChartBarDecreasing,
      run: () => useWhatIf().rank(useView().selected ?? {}),
    },
  ]
}
