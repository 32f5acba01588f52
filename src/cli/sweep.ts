import { InputError } from '../core/problem'
import type { SweepScope } from '../ipc/commands/results'
import { Runtime, type SweepResult } from '../runtime/runtime'
import { threadSpawner } from '../runtime/thread-transport'
import { cacheFolder } from '../storage/cache-folder'
import { solveOptionsOf, type SweepOptions } from './options'
import { withProgress } from './output/progress'
import { printable } from './output/text'
import type { LoadedData } from '../storage/load'
import { WORKER_ENTRY } from './worker-entry'

/** Runs `work` with worker threads, which start at once and end with it. */
export async function withRuntime<T>(
  { jobs, cache }: Pick<SweepOptions, 'jobs' | 'cache'>,
  work: (runtime: Runtime) => Promise<T>,
): Promise<T> {
  const runtime = new Runtime({
    spawn: threadSpawner(WORKER_ENTRY),
    workers: jobs,
    cacheFolder: cache ? cacheFolder() : null,
  })
  runtime.warmUp()
  try {
    return await work(runtime)
  } finally {
    await runtime.close()
  }
}

/** A whole sweep under a progress bar. A tier that is refused or a cell that fails is an error. */
export async function sweepProject(
  runtime: Runtime,
  { document, file }: Pick<LoadedData, 'document' | 'file'>,
  options: SweepOptions,
  scope: SweepScope = {},
): Promise<SweepResult> {
  const refused = new AbortController()
  const faults = new Set<string>()
  const note = (message: string): void => {
    faults.add(printable(`${file}: ${message}`))
    // The sweep can no longer succeed, and its other tiers might take minutes.
    refused.abort()
  }
  const sweep = withProgress('matchups', (report) =>
    runtime.sweep(document, {
      ...scope,
      options: solveOptionsOf(options),
      signal: refused.signal,
      onUpdate({ plan = [], failures, progress }) {
        report(progress.done, progress.total)
        for (const { refusal } of plan) if (refusal !== null) note(refusal)
        for (const { row, column, message } of failures) note(`${message} (${row} against ${column})`)
      },
    }),
  )
  runtime.shareAround(document, solveOptionsOf(options))
  return sweep.finally(() => {
    if (faults.size > 0) throw new InputError([...faults].join('\n'))
  })
}
