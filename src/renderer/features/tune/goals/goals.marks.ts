import type { CellMarker } from '../../../plugins/types'
import { useGoals } from './store'

/** A matchup outside its band; a whole column where the rows' average is; a whole row for its verdict. */
const markOffenders: CellMarker = () => {
  const { notes } = useGoals()
  if (notes.size === 0) return null
  return ({ board, tier, row, column }) => {
    const places = [
      [row, column],
      [null, column],
      [row, null],
    ]
    return (
      places.flatMap((place) => notes.get(JSON.stringify([board, tier, ...place])) ?? []).join(' ') || null
    )
  }
}

export default markOffenders
