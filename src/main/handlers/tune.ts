import { checkGoalsCommand, tuneCommand } from '../../ipc/commands/tune'
import { WORKING } from '../../ipc/schemas'
import { checkGoals, tuneGame } from '../../runtime/goals'
import { handle } from '../handler'

export default [
  handle(checkGoalsCommand, async ({ source }, { workbench, signal }) => {
    const { runtime, solveOptions: options } = workbench
    return checkGoals(runtime, await workbench.documentOf(source), { options, signal })
  }),
  handle(tuneCommand, async (request, { workbench, signal, progress: onProgress }) => {
    const { runtime, solveOptions: options } = workbench
    return tuneGame(runtime, await workbench.documentOf(WORKING), request, { options, signal, onProgress })
  }),
]
