import { ChartLine, WandSparkles } from '@lucide/vue'
import { numberName } from '../../../../core/tune/numbers/catalog'
import { knobAt, literalPaths } from '../../../../core/tune/numbers/knob'
import { usualSpan } from '../../../../core/tune/numbers/span'
import type { NumberMenu } from '../../../plugins/types'
import { useProject } from '../../../stores/project'
import { useTuning } from '../search/store'
import { useWhatIf } from './store'

const MAX_LITERALS = 6

const numberMenu: NumberMenu = (path) => {
  const { document } = useProject()
  const knob = knobAt(document, path)
  if (!knob) return []
  return [
    { label: 'What if…', icon: ChartLine, run: () => useWhatIf().open(path) },
    ...literalPaths(document, path)
      .slice(0, MAX_LITERALS)
      .map((inner) => ({
        label: `What if: ${numberName(document, inner)}`,
        icon: ChartLine,
        run: () => useWhatIf().open(inner),
      })),
    { label: 'Let Tune move this', icon: WandSparkles, run: () => useTuning().allow([usualSpan(knob)]) },
  ]
}

export default numberMenu
