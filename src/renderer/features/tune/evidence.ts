import type { Pair } from '../../../core/boards/gear/detail'
import { rowPath } from '../../../core/tune/numbers/catalog'
import type { Subject } from '../../../core/tune/numbers/suspects'
import { useProject } from '../../stores/project'
import { useView } from '../../stores/view'

/** Goes to the matchup where there is one, else to the row or column of the heatmap, else to the row's data. */
export function showEvidence({ list, id, tier }: Subject, matchup?: Pair): void {
  const view = useView()
  if (matchup) view.showMatchup(matchup)
  else if (list === 'weapons' || list === 'armorClasses' || list === 'enemies')
    view.showInHeatmap({ list, id }, tier)
  else view.reveal(rowPath(useProject().document, list === 'armor' ? 'armor' : 'perks', id) ?? [list])
}
