import { memoize } from '../../../core/memo'
import { namesOf, type NameOf } from '../../../core/project/rows'
import type { ProjectDocument } from '../../../core/project/document'
import { useProject } from '../../stores/project'

const known = new WeakMap<ProjectDocument, NameOf>()

/** A name in the open project, tiers and goals included. */
export const nameOf: NameOf = (list, id) => {
  const { document } = useProject()
  return memoize(known, document, () => namesOf(document))(list, id)
}
