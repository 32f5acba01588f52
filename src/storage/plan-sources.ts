/** Plans the write-back of all links together, since they may reach the same files of a game. */
import { join } from 'node:path'
import { unlessFaulty } from '../core/problem'
import type { LinkedProject } from '../core/tables/import/types'
import type { Link } from '../core/tables/link'
import { planWriteBack, stakesOf } from '../core/tables/write-back/plan-file'
import { findClashes } from '../core/tables/write-back/shared-values'
import type { FileChanges, WriteBackOptions } from '../core/tables/write-back/types'
import { openGameFolder } from './game-on-disk'
import type { FileChange } from './replace-files'

export interface LinkedSource {
  readonly link: string
  /** Real, and one that the project may use. */
  readonly path: string
  /** Empty for a folder. */
  readonly bytes: Uint8Array
}

export type SourcePlan =
  | {
      readonly report: FileChanges
      readonly mappings: readonly Link[]
      readonly changes: readonly FileChange[]
    }
  | { readonly error: string }

/** Each plan starts from the files as the plans before it leave them. */
export function planSources(
  project: LinkedProject,
  sources: readonly LinkedSource[],
  options: WriteBackOptions,
): SourcePlan[] {
  const stakes = sources.flatMap(({ link, path, bytes }) => {
    const game = unlessFaulty(() => openGameFolder(path))
    const onDisk = (slot: string): string => `${game?.root.replaceAll('\\', '/')}/${slot}`
    const own = game && unlessFaulty(() => stakesOf(project, link, bytes, options, game))
    return (own ?? []).map(({ reads, writes, ...stake }) => ({
      ...stake,
      reads: reads.map(onDisk),
      writes: new Map([...writes].map(([slot, text]) => [onDisk(slot), text])),
    }))
  })
  const clashes = findClashes(stakes)
  const written = new Map<string, Uint8Array>()

  function plan({ link, path, bytes }: LinkedSource): SourcePlan {
    const before = new Map([[path, bytes], ...written])
    const game = openGameFolder(path, before)
    const { report, mappings, files } = planWriteBack(
      project,
      link,
      before.get(path) ?? bytes,
      options,
      game,
      clashes,
    )
    const changes = [...files].map(([file, after]) => ({
      path: join(game.root, file),
      original: game.read(file),
      bytes: after,
    }))
    for (const change of changes) written.set(change.path, change.bytes)
    return { report, mappings, changes }
  }

  return sources.map((source) => {
    let error = ''
    return (
      unlessFaulty(
        () => plan(source),
        (message) => (error = message),
      ) ?? { error }
    )
  })
}
