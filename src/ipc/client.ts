/** The window's side of the contract. */
import { jobCommand, sweepCommand, type SweepScope } from './commands/results'
import type { AppEvent, Command, Job } from './define'
import { escapeKeys, restoreKeys } from './keys'
import type { DataSource } from './schemas'
import { applySweepUpdate, EMPTY_SWEEP, type SweepUpdate, type SweepView } from './sweep'
import { cancelled, fromWireError, type Bridge } from './wire'

export { isCancelled } from './wire'

export interface CallOptions<Progress> {
  /** Aborting rejects the call with an error that `isCancelled` knows. */
  readonly signal?: AbortSignal
  readonly onProgress?: (progress: Progress) => void
}

const progressListeners = new Map<number, (progress: unknown) => void>()
let connected: Bridge | undefined
let lastTicket = 0

function bridge(): Bridge {
  if (connected) return connected
  connected = (globalThis as unknown as { counterweight: Bridge }).counterweight
  connected.onProgress((ticket, progress) => progressListeners.get(ticket)?.(restoreKeys(progress)))
  return connected
}

/** Rejects with an `InputError` where the fault is in the user's data. */
export async function call<Input, Output, Progress>(
  command: Command<Input, Output, Progress>,
  ...[input, options]: void extends Input
    ? [input?: NoInfer<Input>, options?: CallOptions<Progress>]
    : [input: NoInfer<Input>, options?: CallOptions<Progress>]
): Promise<Output> {
  const { signal, onProgress } = options ?? {}
  if (signal?.aborted) throw cancelled()
  const ticket = ++lastTicket
  let received = 0
  let wake: (() => void) | undefined
  const cancel = (): void => {
    wake?.()
    progressListeners.delete(ticket)
    bridge().cancel(ticket)
  }
  progressListeners.set(ticket, (progress) => {
    received++
    wake?.()
    onProgress?.(progress as Progress)
  })
  signal?.addEventListener('abort', cancel)
  try {
    const reply = await bridge().commands[command.name](ticket, escapeKeys(input))
    const expected = 'value' in reply ? (reply.progressSent ?? 0) : 0
    while (received < expected && !signal?.aborted) await new Promise<void>((resolve) => (wake = resolve))
    if (signal?.aborted) throw cancelled()
    if ('error' in reply) throw fromWireError(reply.error)
    return restoreKeys(reply.value) as Output
  } finally {
    progressListeners.delete(ticket)
    signal?.removeEventListener('abort', cancel)
  }
}

/** Where a file that was dropped on the window lies on disk. */
export function pathOfFile(file: File): string {
  return bridge().pathOf(file)
}

/** Gives the function that stops listening. */
export function listen<Payload>(event: AppEvent<Payload>, listener: (payload: Payload) => void): () => void {
  // Whatever the listener returned would be copied, however large, back across the bridge.
  return bridge().events[event.name]((json) => void listener(JSON.parse(json) as Payload))
}

/** Runs a job in a worker, ahead of any sweep unless it is `background`, as one that takes seconds should be. */
export async function runJob<Input, Output, Progress>(
  job: Job<Input, Output, Progress>,
  sources: readonly DataSource[],
  input: NoInfer<Input>,
  options: CallOptions<Progress> & { readonly background?: boolean } = {},
): Promise<Output> {
  const request = { name: job.name, sources, input, background: options.background }
  return (await call(jobCommand, request, options as CallOptions<unknown>)) as Output
}

/** Sweeps any source. `onProgress` gets the results so far. */
export async function sweepSource(
  source: DataSource,
  { signal, onProgress, ...scope }: CallOptions<SweepView> & SweepScope = {},
): Promise<SweepView> {
  let view = EMPTY_SWEEP
  const fold = (update: SweepUpdate): void => {
    view = applySweepUpdate(view, update)
    onProgress?.(view)
  }
  await call(sweepCommand, { source, scope }, { signal, onProgress: fold })
  return view
}
