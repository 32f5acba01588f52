import type { GameImport } from '../../core/games/link/plan-import'
import { InputError } from '../../core/problem'
import type { Sides } from '../../core/tables/import/conflicts'
import type { GameLink, Link } from '../../core/tables/link'
import * as commands from '../../ipc/commands/games'
import { digest } from '../../storage/digest'
import { findGame } from '../../storage/game-folder'
import { followLink } from '../../storage/linked-files'
import { allLinks } from '../../storage/links'
import { gameImportStep } from '../../worker/game-steps'
import { handle, type HandlerContext } from '../handler'
import { followImportedFiles } from '../imported-files'
import { openGame } from '../open-game'

async function plan(
  sides: Sides,
  { workbench, run }: HandlerContext<never>,
): Promise<GameImport & { title: string; link: GameLink; linked: readonly Link[]; fingerprint: string }> {
  const { folder, document, links } = workbench.openSession.editable
  const saved = await links.read()
  if (!saved.game) throw new InputError('This project is not linked to a game.')
  const request = { path: await followLink(folder, saved.game.file), held: saved.game.rows, sides }
  const planned = await workbench.runtime.runJob(gameImportStep, [document], request, run)
  const link = { ...saved.game, rows: planned.held }
  return {
    ...planned,
    link,
    linked: allLinks(saved),
    fingerprint: digest(JSON.stringify([planned.changes, link])),
  }
}

export default [
  handle(commands.holdsGame, async ({ path }) => (await findGame(path)) !== null),
  handle(commands.openGame, ({ path }, context) => openGame(path, context)),

  handle(commands.previewGameImport, async (sides, context) => {
    const { added, changed, conflicts, deleted, missing, fingerprint } = await plan(sides, context)
    return { preview: { added, changed, conflicts, deleted, missing }, fingerprint }
  }),

  handle(commands.applyGameImport, async ({ fingerprint, ...sides }, context) => {
    const { workbench } = context
    const { document } = workbench.project
    const { changes, link, linked, title, ...planned } = await plan(sides, context)
    if (planned.fingerprint !== fingerprint || workbench.project.document !== document) {
      throw new InputError(
        'The game or the project changed after the preview, so nothing was imported. Check it again.',
      )
    }
    const label = `Import ${title || 'the game'}`
    await workbench.openSession.editable.importTables(label, { changes, mappings: [link] }, linked)
    followImportedFiles(workbench)
  }),
]
