import { checkGoalsCommand, tuneCommand, whatIfCommand } from '../../ipc/commands/tune'
import { WORKING } from '../../ipc/schemas'
import { checkGoals, tuneGame } from '../../runtime/goals'
import { whatIfStep } from '../../worker/tune-steps'
import { handle } from '../handler'

export default [
  handle(checkGoalsCommand, async ({ source }, { workbench, run }) =>
    checkGoals(workbench.runtime, await workbench.documentOf(source), run),
  ),
  handle(whatIfCommand, async (request, { workbench, run, progress: onProgress }) => {
    const document = await workbench.documentOf(WORKING)
    const { board, tier } = request.scope
    const { results: known } = await workbench.runtime.sweep(document, {
      ...run,
      boards: [board],
      tiers: [tier],
    })
    return workbench.runtime.runJob(whatIfStep, [document], { request, known }, { ...run, onProgress })
  }),
  handle(tuneCommand, async (request, { workbench, run, progress: onProgress }) =>
    tuneGame(workbench.runtime, await workbench.documentOf(WORKING), request, { ...run, onProgress }),
  ),
]
