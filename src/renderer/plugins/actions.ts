import { useProject } from '../stores/project'
import { plugins } from './registry'
import type { Action } from './types'

/** The actions that can run right now. */
export function availableActions(): Action[] {
  const isOpen = useProject().current !== null
  return plugins.actionSources
    .flatMap((source) => source())
    .filter(({ disabled, withoutProject }) => !disabled && (isOpen || withoutProject))
}

export function findAction(id: string): Action | undefined {
  return availableActions().find((action) => action.id === id)
}

export function runAction(id: string): void {
  findAction(id)?.run()
}
