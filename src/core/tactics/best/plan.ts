/** Tactics for a whole side, as they would be written, and the battle that they make. */
import { setUpSides, type Sides } from '../../combat/setup/set-up'
import type { BattleSetup } from '../../combat/setup/types'
import type { Member, Project } from '../../project/resolved'
import type { WrittenAim, WrittenMove } from '../../project/schema/effects'

/** Ready to be put on a member. Without an `aim` it aims as the rules say. */
export interface Tactics {
  readonly moves: readonly WrittenMove[]
  readonly aim?: WrittenAim
}

/** One for each member of ours, whatever its count. */
export type Plan = readonly Tactics[]

export function writtenPlan({ cast, ours }: Sides): Plan {
  return ours.members.map((member) => {
    const row = cast.written(member.list, member.id)
    const aim = member.writtenAim ?? row.aim
    return { moves: member.moves ?? row.moves ?? [], ...(aim !== undefined && { aim }) }
  })
}

export function setUpPlan(project: Project, { cast, ours, theirs }: Sides, plan: Plan): BattleSetup {
  const members = ours.members.map((member, index): Member => {
    const { moves, aim } = plan[index]
    const [aimed] = cast.moves(member.list, member.id, [{ id: 'aim', aim }], member.path)
    return { ...member, moves, aim: aimed.aim }
  })
  return setUpSides(project, cast, { ...ours, members }, theirs)
}
