import { gameRows, hasGameChanged } from '../../core/games/link/game-rows'
import { planGameImport } from '../../core/games/link/plan-import'
import { translateGame } from '../../core/games/rpg-maker/translate'
import { unlessFaultyAsync } from '../../core/problem'
import { readGame } from '../../storage/game-folder'
import { gameAt, gameStamps, planGameFiles } from '../../storage/game-link'
import { gameCheckStep, gameImportStep, gameWriteBackStep } from '../game-steps'
import { implement } from '../job'

export default [
  implement(gameImportStep, async ({ path, held, sides }, { sources: [{ document }] }) => {
    const game = translateGame(await readGame(await gameAt(path)))
    return { ...planGameImport(document, game, held, sides), title: game.title }
  }),
  implement(gameCheckStep, async ({ path, link }) => {
    const data = await gameAt(path)
    const touched = await gameStamps(data)
    const game = await unlessFaultyAsync(async () => translateGame(await readGame(data)))
    return { touched, hasChanged: game === null || hasGameChanged(link, gameRows(game)) }
  }),
  implement(gameWriteBackStep, ({ path, link, options }, { sources: [{ document }] }) =>
    planGameFiles(document, link, path, options),
  ),
]
