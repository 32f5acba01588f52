/** Text that is being typed is only in the window, so whatever saves or leaves the project asks for it first. */
import { draftsWanted } from '../ipc/commands/project'
import type { Workbench } from './workbench'

/** A page that hangs must not keep the rest from being saved. */
const PATIENCE_MS = 5000

const waiting = new Map<number, () => void>()
let requests = 0

export async function collectDrafts(workbench: Workbench): Promise<void> {
  if (!workbench.session || !workbench.hasPage) return
  const request = ++requests
  let timer: NodeJS.Timeout | undefined
  await new Promise<void>((resolve) => {
    waiting.set(request, resolve)
    timer = setTimeout(resolve, PATIENCE_MS)
    workbench.emit(draftsWanted, request)
  })
  clearTimeout(timer)
  waiting.delete(request)
}

export function draftsArrived(request: number): void {
  waiting.get(request)?.()
}

export async function saveWithDrafts(workbench: Workbench): Promise<void> {
  await collectDrafts(workbench)
  await workbench.project.save()
}
