import { boardOf } from '../../core/boards/boards'
import { excerptFor } from '../../core/boards/excerpt'
import type { ProjectDocument } from '../../core/project/document'
import * as commands from '../../ipc/commands/results'
import { gather } from '../../ipc/define'
import { handle } from '../handler'

const jobs = gather(import.meta.glob<object>('../../ipc/jobs/*.ts', { eager: true }), 'job')

export default [
  handle(commands.setFocus, (focus, { workbench }) => workbench.session?.live.setFocus(focus)),
  handle(commands.cancelSweep, (_, { workbench }) => workbench.session?.live.cancel()),
  handle(commands.resumeSweep, (_, { workbench }) => workbench.session?.live.resume()),
  handle(commands.measureTier, async ({ source, ...what }, { workbench, run, progress: onCells }) => {
    const { runtime, session } = workbench
    const priority = session?.live.priorityOf
    await runtime.measure(await workbench.documentOf(source), { ...what, ...run, priority, onCells })
  }),
  handle(commands.sweepCommand, async ({ source, scope }, { workbench, run, progress: onUpdate }) => {
    await workbench.runtime.sweep(await workbench.documentOf(source), { ...scope, ...run, onUpdate })
  }),
  handle(commands.jobCommand, async ({ name, sources, input, background }, { workbench, run, progress }) => {
    const job = jobs.get(name)
    if (!job) throw new Error(`There is no job "${name}".`)
    const documents = await Promise.all(sources.map((source) => workbench.documentOf(source)))
    const jobRun = { ...run, background, onProgress: progress }
    const asked = job.input.parse(input)
    const runOn = (read: readonly ProjectDocument[]): Promise<unknown> =>
      workbench.runtime.runJob(job, read, asked, jobRun)
    const cell = documents.length === 1 && job.cellOf?.(asked)
    // Explaining a battle takes longer than sketching it, so the job waits for the sketch.
    if (cell && boardOf(cell.board).isSketchedFirst) await workbench.session?.live.headStart
    const excerpt = cell && excerptFor(documents[0], cell)
    // On an error the job runs again on the whole game, so that the message has the right row number.
    return excerpt ? runOn([excerpt]).catch(() => runOn(documents)) : runOn(documents)
  }),
]
