import { memberWords } from '../../../../core/editing/lineups'
import { itemsOf } from '../../../../core/project/json'
import { LISTS, type ListName } from '../../../../core/project/lists'
import type { Pickable } from '../../../components/types'
import { useProject } from '../../../stores/project'

/** A list's rows, as a picker offers them. */
export function pickableRows(list: ListName): Pickable[] {
  const project = useProject()
  const hasTiers = (project.valueAt(['tiers', 1]) ?? null) !== null
  return [...project.rows(list).values()].map(({ id, name, index, tier, tags }) => {
    const text = project.valueAt([list, index, 'text'])
    const members = itemsOf(project.valueAt([list, index, 'members']))
    const facts = [
      ...(hasTiers && tier !== null && tier !== 'all' ? [`Tier ${tier}`] : []),
      ...members.map((member) => memberWords(member, project.nameOf)),
      ...tags,
    ]
    return {
      id,
      name,
      group: LISTS[list].label,
      description: typeof text === 'string' ? text : facts.join(', '),
    }
  })
}
