import { computed, type ComputedRef } from 'vue'
import { cellId } from '../../../core/boards/cell'
import { unlessSame } from '../../composables/steady'
import { useResults } from '../../stores/results'
import { useView } from '../../stores/view'

export interface TierGear {
  /** The classes that have a full set. */
  readonly armorClasses: readonly string[]
  readonly pieces: readonly string[]
}

/** The armor of the tier on screen. Only the engine knows which rows fight, so this comes from its results. */
export function useTierGear(): ComputedRef<TierGear> {
  const [results, view] = [useResults(), useView()]
  return computed((previous) => {
    const { tier, weapons, enemies } = view.tierPlan ?? { tier: 0, weapons: [], enemies: [] }
    const { pairs, pending } = results.working
    for (const enemy of enemies) {
      for (const weapon of weapons) {
        const id = cellId({ tier, weapon, enemy })
        const pair = pairs.get(id)
        if (!pair || pending.has(id)) continue
        const gear = {
          armorClasses: pair.sets.map((set) => set.armorClass),
          pieces: pair.pieces.map(({ id }) => id),
        }
        return unlessSame<TierGear>(previous, gear)
      }
    }
    return previous ?? { armorClasses: [], pieces: [] }
  })
}
