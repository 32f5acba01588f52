/** Watches the files that the open project was imported from, and offers to import one again when it changes. */
import type { FSWatcher } from 'chokidar'
import { InputError } from '../core/problem'
import { savedMappings } from '../core/tables/mapping'
import { importedFileChanged } from '../ipc/commands/tables'
import { isCancelled } from '../ipc/wire'
import { readBytes } from '../storage/files'
import { followLink } from '../storage/linked-files'
import { importStep } from '../worker/table-steps'
import type { Session } from './session'
import type { Workbench } from './workbench'

/** A spreadsheet saves in several writes. */
const SETTLING = { stabilityThreshold: 400, pollInterval: 100 }

let watched:
  { readonly session: Session | null; readonly watchers: Map<string, Promise<FSWatcher | null>> } | undefined

export function followImportedFiles(workbench: Workbench): void {
  const { session } = workbench
  const links = new Set(session ? savedMappings(session.project.document).map(({ file }) => file) : [])
  const watchers = watched?.watchers ?? new Map<string, Promise<FSWatcher | null>>()
  for (const [link, watcher] of watchers) {
    if (watched?.session === session && links.has(link)) continue
    void watcher.then((started) => started?.close())
    watchers.delete(link)
  }
  watched = { session, watchers }
  for (const link of links) {
    if (session && !watchers.has(link))
      watchers.set(
        link,
        startWatching(workbench, session, link, () => watchers.delete(link)),
      )
  }
}

async function startWatching(
  workbench: Workbench,
  session: Session,
  link: string,
  giveUp: () => void,
): Promise<FSWatcher | null> {
  const path = await followLink(session.project.folder, link).catch(() => null)
  if (path === null) {
    giveUp()
    return null
  }
  const { watch } = await import('chokidar')
  const check = (): void => void offerIfChanged(workbench, session, link).catch(ignoreBadInput(workbench))
  // The first `add` catches a change that was made while the project was closed.
  return watch(path, { awaitWriteFinish: SETTLING, depth: 0 })
    .on('add', check)
    .on('change', check)
    .on('error', giveUp)
}

/** Nobody asked for this reading, so a file that cannot be read waits until the user imports it. */
function ignoreBadInput(workbench: Workbench): (error: Error) => void {
  return (error) => {
    if (!(error instanceof InputError) && !isCancelled(error)) workbench.report(error)
  }
}

async function offerIfChanged(workbench: Workbench, session: Session, link: string): Promise<void> {
  const { folder, document } = session.project
  const file = { name: link, link, bytes: await readBytes(await followLink(folder, link)) }
  for (const { list, sheet } of savedMappings(document).filter((mapping) => mapping.file === link)) {
    const run = { options: workbench.solveOptions, background: true }
    const { preview } = await workbench.runtime.runJob(
      importStep,
      [document],
      { file, choices: { list, sheet } },
      run,
    )
    if (preview.hasChanged && workbench.session === session)
      workbench.emit(importedFileChanged, { link, list, sheet })
  }
}
