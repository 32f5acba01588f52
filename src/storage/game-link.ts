/** A linked game on disk: how its link names it, and the bytes that a write-back comes to. */
import { stat } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { groupBy } from '../core/collections'
import { planGameWriteBack } from '../core/games/link/plan-write-back'
import { TABLE_NAMES } from '../core/games/rpg-maker/database'
import { aboutFile, InputError } from '../core/problem'
import type { ProjectDocument } from '../core/project/document'
import { valueAt } from '../core/project/edits'
import { decodeText } from '../core/tables/encoding'
import { parseJsonTree } from '../core/tables/formats/json'
import type { GameLink } from '../core/tables/link'
import { editedFiles, setting } from '../core/tables/nested/edits'
import { reach } from '../core/tables/nested/path'
import type { WriteBackOptions } from '../core/tables/write-back/types'
import { readBytes, realPath } from './files'
import { findGame, readGame } from './game-folder'
import { stampOf } from './game-on-disk'
import { linkTo } from './linked-files'
import type { SourcePlan } from './plan-sources'
import type { FileChange } from './replace-files'

const CLOSE_THE_EDITOR =
  'Close the game in RPG Maker before you write back, or the editor’s next save puts the old numbers back.'

/** The data folder of the game at `path`. */
export async function gameAt(path: string): Promise<string> {
  const data = await findGame(path)
  if (data !== null) return data
  throw new InputError(
    `${path} holds no RPG Maker MV or MZ game. Choose the folder that has data/System.json or www/data/System.json.`,
  )
}

/** The game's own folder, whichever of its folders was chosen, and how a project's link names it. */
export async function gameLinkTo(project: string, path: string): Promise<{ path: string; link: string }> {
  const data = await realPath(await gameAt(path))
  for (const folder of [dirname(dirname(data)), dirname(data), data]) {
    const link = (await findGame(folder)) === data ? await linkTo(project, folder) : null
    if (link !== null) return { path: folder, link }
  }
  throw new InputError(
    `The game's files lie among the project's own. Keep the project in a folder of its own.`,
  )
}

/** Compares paths only, and never opens the place that the link names. */
export async function isLinkTo(project: string, { file }: GameLink, path: string): Promise<boolean> {
  return resolve(await realPath(project), file) === (await gameLinkTo(project, path)).path
}

/** The editor writes System.json at every save, so the maps need no watching. */
export function gameStamps(data: string): Promise<(readonly [path: string, stamp: string])[]> {
  const paths = [data, ...['System', ...TABLE_NAMES].map((name) => join(data, `${name}.json`))]
  return Promise.all(paths.map(async (path) => [path, await stat(path).then(stampOf, () => '')] as const))
}

/** `path` is where the link leads. Nothing is written. */
export async function planGameFiles(
  document: ProjectDocument,
  link: GameLink,
  path: string,
  { force }: WriteBackOptions,
): Promise<SourcePlan> {
  const files = await readGame(await gameAt(path))
  const { report, writes, held } = planGameWriteBack(document, files, link.rows, force)
  const changes: FileChange[] = []
  for (const [name, own] of groupBy(writes, ({ file }) => file)) {
    const file = await realPath(join(files.folder, name))
    const original = await readBytes(file)
    aboutFile(file, () => {
      const root = parseJsonTree({ path: name, file: decodeText(original) }, () => undefined)
      const edits = own.map((write) => {
        const spot = reach(root, write.path)
        const now = spot.node?.kind === 'value' ? spot.node.value : undefined
        if (now !== valueAt(files.json.get(name), write.path))
          throw new InputError('It was saved by another program meanwhile. Try again.')
        return setting(spot, write.value)
      })
      changes.push({ path: file, original, bytes: editedFiles(edits).get(name)! })
    })
  }
  return {
    report: { ...report, ...(changes.length > 0 && { advice: CLOSE_THE_EDITOR }) },
    mappings: [{ ...link, rows: held }],
    changes,
  }
}
