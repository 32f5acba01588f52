import type { Variant } from '../../../core/boards/cell'
import { GEAR, type ArmorChoice, type GearResult } from '../../../core/boards/gear/detail'
import type { NameOf } from '../../../core/project/rows'
import type { SweepView } from '../../../ipc/sweep'
import type { Choice } from '../../components/types'
import { armorLabel } from '../heatmap/gear-choices'

/** The armor that a tier of the gear board can be compared in. A chosen set stays on offer even if it is gone. */
export function armorOptions(
  { results }: SweepView,
  tier: number,
  chosen: Variant,
  nameOf: NameOf,
): Choice<Variant>[] {
  const any = [...results.values()].find(
    (result): result is GearResult => result.board === GEAR && result.tier === tier,
  )
  const sets = [...(any?.detail.sets ?? []), chosen as ArmorChoice]
  const classes = new Set(sets.flatMap((set) => ('armorClass' in set ? set.armorClass : [])))
  const choices: ArmorChoice[] = [
    ...(['best', 'average', 'worst'] as const).map((kind) => ({ kind })),
    ...Array.from(classes, (armorClass) => ({ kind: 'class' as const, armorClass })),
  ]
  return choices.map((value) => ({ value, label: armorLabel(value, nameOf) }))
}
