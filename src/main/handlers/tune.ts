import { checkGoalsCommand, tuneCommand, whatIfCommand } from '../../ipc/commands/tune'
import { WORKING } from '../../ipc/schemas'
import { checkGoals, tuneGame } from '../../runtime/goals'
import { whatIfStep } from '../../worker/tune-steps'
import { handle } from '../handler'

export default [
  handle(checkGoalsCommand, async ({ source }, { workbench, signal }) => {
    const { runtime, solveOptions: options } = workbench
    return checkGoals(runtime, await workbench.documentOf(source), { options, signal })
  }),
  handle(whatIfCommand, async (request, { workbench, signal, progress: onProgress }) => {
    const { runtime, solveOptions: options } = workbench
    const document = await workbench.documentOf(WORKING)
    const { board, tier } = request.scope
    const { results: known } = await runtime.sweep(document, {
      options,
      signal,
      boards: [board],
      tiers: [tier],
    })
    return runtime.runJob(whatIfStep, [document], { request, known }, { options, signal, onProgress })
  }),
  handle(tuneCommand, async (request, { workbench, signal, progress: onProgress }) => {
    const { runtime, solveOptions: options } = workbench
    return tuneGame(runtime, await workbench.documentOf(WORKING), request, { options, signal, onProgress })
  }),
]
