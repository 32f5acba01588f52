/** From a game's folder to an open project, with no question asked. */
import { readdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { app } from 'electron'
import { hasNoRows } from '../core/games/link/plan-import'
import { unlessFaultyAsync } from '../core/problem'
import { applyChanges } from '../core/project/edits'
import { newProject } from '../core/project/presets'
import type { GameLink } from '../core/tables/link'
import { fileNameFor } from '../storage/file-name'
import { isInside, kindOf, unusedPath } from '../storage/files'
import { gameAt, gameLinkTo, isLinkTo } from '../storage/game-link'
import { agreeTo } from '../storage/linked-files'
import { allLinks, changeLinks, readLinks } from '../storage/links'
import { createProjectFolder, projectFileAt } from '../storage/project-file'
import { gameImportStep } from '../worker/game-steps'
import type { HandlerContext } from './handler'
import { followImportedFiles } from './imported-files'
import { mayLeave, openNewProject, openProject, projectsFolder } from './projects'
import type { Workbench } from './workbench'

export async function openGame(
  path: string,
  { workbench, run }: HandlerContext<never>,
): Promise<'imported' | 'reopened' | 'current' | 'stayed'> {
  const data = await gameAt(path)
  const { session, runtime } = workbench
  const saved = await session?.project.links.read()
  if (session && saved?.game && (await isLinkTo(session.project.folder, saved.game, path))) {
    await allow(session.project.folder, path)
    return 'current'
  }
  const blank = session && !session.viewed && hasNoRows(session.project.document) ? session.project : null
  const earlier = blank ? null : await projectOf(workbench, path)
  if (earlier !== null) {
    await allow(dirname(earlier), path)
    return (await openProject(workbench, earlier)) ? 'reopened' : 'stayed'
  }

  const start = blank?.document ?? newProject('2d10', basename(dirname(data)))
  const { changes, held, title } = await runtime.runJob(
    gameImportStep,
    [start],
    { path, held: [], sides: {} },
    run,
  )
  const linkFrom = async (folder: string): Promise<GameLink> => ({
    game: 'rpg-maker',
    file: await allow(folder, path),
    rows: held,
  })
  if (blank && saved && workbench.session === session && blank.document === start) {
    const mappings = [await linkFrom(blank.folder)]
    await blank.importTables(`Import ${title || 'the game'}`, { changes, mappings }, allLinks(saved))
    followImportedFiles(workbench)
    return 'imported'
  }
  if (!(await mayLeave(workbench))) return 'stayed'
  // A game may have been unpacked straight into Documents.
  const home = isInside(dirname(data), projectsFolder())
    ? join(app.getPath('userData'), 'projects')
    : projectsFolder()
  const folder = await unusedPath(join(home, fileNameFor(title, 'game')))
  const file = await createProjectFolder(folder, applyChanges(start, changes))
  const link = await linkFrom(folder)
  await changeLinks(file, () => [link])
  return (await openNewProject(workbench, file)) ? 'imported' : 'stayed'
}

/** Choosing a game is agreeing to its use. Gives its link. */
async function allow(project: string, path: string): Promise<string> {
  const found = await gameLinkTo(project, path)
  await agreeTo(project, found.path)
  return found.link
}

/** The file of a project that was opened lately, or made by the app, and is linked to this game. */
async function projectOf({ settings }: Workbench, path: string): Promise<string | null> {
  const made = await readdir(projectsFolder()).catch((): string[] => [])
  const known = [
    ...settings.recent.map((entry) => entry.path),
    ...made.map((name) => join(projectsFolder(), name)),
  ]
  for (const project of new Set(known)) {
    const file = await projectFileAt(project)
    const isOurs = await unlessFaultyAsync(async () => {
      const { game } = await readLinks(file)
      return game && (await kindOf(file)) && isLinkTo(dirname(file), game, path)
    })
    if (isOurs) return file
  }
  return null
}
