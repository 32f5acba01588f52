import type { CellMarker } from '../../plugins/types'
import { useGoals } from './store'

/** A matchup outside its band; a whole column where the weapons' average is; a whole row for a weapon's verdict. */
const markOffenders: CellMarker = ({ tier, weapon, enemy }) => {
  const { failed, notesOn } = useGoals()
  if (failed.length === 0) return null
  return (
    [...notesOn(tier, weapon, enemy), ...notesOn(tier, null, enemy), ...notesOn(tier, weapon, null)].join(
      ' ',
    ) || null
  )
}

export default markOffenders
