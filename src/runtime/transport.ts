import type { FromWorker, ToWorker } from '../worker/protocol'

export interface WorkerEvents {
  readonly onMessage: (message: FromWorker) => void
  readonly onExit: (reason: string) => void
}

export interface WorkerHandle {
  send(message: ToWorker): void
  kill(): void
}

/** Starts a worker: a utility process in the app, a thread on the command line. */
export type Spawn = (events: WorkerEvents) => WorkerHandle
