import type { CellMarker } from '../../../plugins/types'
import { useGoals } from './store'

/** A matchup outside its band; a whole column where the weapons' average is; a whole row for a weapon's verdict. */
const markOffenders: CellMarker = () => {
  const { notes } = useGoals()
  if (notes.size === 0) return null
  return ({ tier, weapon, enemy }) => {
    const places = [
      [weapon, enemy],
      [null, enemy],
      [weapon, null],
    ]
    return places.flatMap((place) => notes.get(JSON.stringify([tier, ...place])) ?? []).join(' ') || null
  }
}

export default markOffenders
