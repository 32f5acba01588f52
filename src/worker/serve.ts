import { setImmediate as nextTurn } from 'node:timers/promises'
import { resolveWithValues } from '../core/project/cell-values'
import type { ProjectDocument } from '../core/project/document'
import { cancelled, toWireError, type Reply } from '../ipc/wire'
import type { JobContext, JobImplementation, JobSource } from './job'
import type { Assignment, FromWorker, ToWorker } from './protocol'

/** How long a worker keeps at a batch before it lets more urgent work in. */
const SLICE_MS = 15

// Loaded on demand, so that no feature's libraries slow the start of a sweep.
const jobFiles = import.meta.glob<readonly JobImplementation[]>('./jobs/*.ts', { import: 'default' })
const jobs = new Map<string, JobImplementation>()

async function jobNamed(name: string): Promise<JobImplementation> {
  if (!jobs.has(name)) {
    for (const job of (await jobFiles[`./jobs/${name.split('.')[0]}.ts`]?.()) ?? []) jobs.set(job.name, job)
  }
  const job = jobs.get(name)
  if (!job) throw new Error(`No worker implements the job "${name}".`)
  return job
}

function lazySource(text: string): () => JobSource {
  let source: JobSource | undefined
  const resolve = (document: ProjectDocument): JobSource => ({ document, ...resolveWithValues(document) })
  return () => (source ??= resolve(JSON.parse(text) as ProjectDocument))
}

/** A worker, whatever carries its messages. Gives the function that takes them in. */
export function serve(send: (message: FromWorker) => void): (message: ToWorker) => void {
  const sources = new Map<string, () => JobSource>()
  let isCancelled = false
  let listenedAt = 0

  async function checkpoint(): Promise<void> {
    if (performance.now() - listenedAt > SLICE_MS) {
      await nextTurn()
      listenedAt = performance.now()
    }
    if (isCancelled) throw cancelled()
  }

  async function answer({ job, documents, options }: Assignment, input: unknown): Promise<Reply> {
    try {
      const named = documents.map(({ key }) => sources.get(key)!())
      const context: JobContext<unknown> = {
        sources: named,
        project: named[0]?.project,
        options,
        progress: (progress) => send({ type: 'progress', progress }),
        checkpoint,
      }
      return { value: await (await jobNamed(job)).run(input, context) }
    } catch (error) {
      return { error: toWireError(error) }
    }
  }

  async function run(assignment: Assignment): Promise<void> {
    for (const key of assignment.forget) sources.delete(key)
    for (const { key, text } of assignment.documents)
      if (text !== undefined) sources.set(key, lazySource(text))
    const replies: Reply[] = []
    const deadline = performance.now() + SLICE_MS
    do replies.push(await answer(assignment, assignment.inputs[replies.length]))
    while (replies.length < assignment.inputs.length && performance.now() < deadline)
    try {
      send({ type: 'done', replies })
    } catch (error) {
      // The answer held something that cannot be copied to another process.
      send({ type: 'done', replies: [{ error: toWireError(error) }] })
    }
  }

  return (message) => {
    isCancelled = message.type === 'cancel'
    if (message.type === 'run') void run(message)
  }
}
