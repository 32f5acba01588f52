import type { Path } from '../../../../core/problem'
import type { Json } from '../../../../core/project/document'
import { valueAt } from '../../../../core/project/edits'
import { inForceAt } from '../../../../core/rules-editing/rule-edits'
import { useProject } from '../../../stores/project'

/** What a form shows at a path. In the rules, what the document leaves out is the preset's. */
export function formValue(path: Path): Json | undefined {
  const project = useProject()
  return path[0] === 'rules' ? valueAt(inForceAt(project.document, path), path) : project.valueAt(path)
}
