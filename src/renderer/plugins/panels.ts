import { useProject } from '../stores/project'
import { plugins } from './registry'
import type { Screen } from './types'

/** The tabs beside the heatmap that the open project has a use for. */
export function panelsInUse(): Screen[] {
  const { document } = useProject()
  return plugins.panels.filter((panel) => panel.isUsed?.(document) ?? true)
}
