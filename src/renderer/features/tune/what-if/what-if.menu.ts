import { ChartLine, WandSparkles } from '@lucide/vue'
import { knobAt } from '../../../../core/tune/numbers/knob'
import { usualSpan } from '../../../../core/tune/numbers/span'
import type { NumberMenu } from '../../../plugins/types'
import { useProject } from '../../../stores/project'
import { useTuning } from '../search/store'
import { useWhatIf } from './store'

const numberMenu: NumberMenu = (path) => {
  const knob = knobAt(useProject().document, path)
  if (!knob) return []
  return [
    { label: 'What if…', icon: ChartLine, run: () => useWhatIf().open(path) },
    { label: 'Let Tune move this', icon: WandSparkles, run: () => useTuning().allow([usualSpan(knob)]) },
  ]
}

export default numberMenu
